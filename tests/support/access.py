"""axe-core's verdict on a page, at WCAG 2.2 AA with no rule left out."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Nobody is asked to read half-faded text, so entrances are skipped to their end.
RUN = """async (values) => {
    for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    const { violations } = await axe.run(document, {
        runOnly: { type: "tag", values }, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, help, nodes }) => nodes.map(({ html, failureSummary }) =>
        `${id}: ${help}\\n  ${html.slice(0, 200)}\\n  ${failureSummary}`));
}"""


def assert_accessible(page):
    """Check what `page` shows at this moment: wait for your screen first."""
    if not AXE.exists():
        pytest.skip("install axe-core: run `npm ci` in web/")
    if not page.evaluate("'axe' in window"):
        # The page's Content-Security-Policy would refuse a script tag, but not the debugger.
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')}\n}}")
    violations = page.evaluate(RUN, TAGS)
    assert not violations, f"{page.url} at {page.viewport_size}:\n" + "\n".join(violations)
