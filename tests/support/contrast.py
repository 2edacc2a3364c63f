"""The contrast of text on wood, felt and paper, which axe-core cannot judge: by the pixels."""

import base64

BLANK = """(blank) => {
    for (const node of document.querySelectorAll("body *")) {
        node.style.webkitTextFillColor = blank ? "transparent" : "";
        node.style.textShadow = blank ? "none" : "";
    }
}"""
MEASURE = """async (png) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const linear = (c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4);
    const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
    const faint = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { parentElement: parent, data } = texts.currentNode;
        const range = new Range();
        range.selectNode(texts.currentNode);
        const { x, y, width, height } = range.getClientRects()[0] ?? {};
        if (!data.trim() || !(width >= 1) || parent.closest(":disabled")) continue;
        if (!parent.contains(document.elementFromPoint(x + width / 2, y + height / 2))) continue;
        const { color, fontSize, fontWeight } = getComputedStyle(parent);
        const ink = light(color.match(/[\\d.]+/g));
        const pixels = canvas.getImageData(x, y, width, height).data;
        const ratios = [];
        for (let at = 0; at < pixels.length; at += 4) {
            const ground = light(pixels.subarray(at, at + 3));
            ratios.push((Math.max(ink, ground) + 0.05) / (Math.min(ink, ground) + 0.05));
        }
        // Three quarters of the box must do: the rest may be an edge, or above the letters.
        const ratio = ratios.sort((a, b) => a - b)[ratios.length >> 2];
        const large = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
        if (ratio < (large ? 3 : 4.5)) faint.push(`${ratio.toFixed(1)}: ${data.trim()}`);
    }
    return faint;
}"""


def faint_text(page):
    """The text in sight whose contrast is under WCAG's AA."""
    page.evaluate(BLANK, True)
    ground = base64.b64encode(page.screenshot(animations="disabled")).decode()
    page.evaluate(BLANK, False)
    return page.evaluate(MEASURE, ground)
