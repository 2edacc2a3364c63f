// A control that vanishes would drop the focus at the top of the page, without a word.

/** Where the focus goes instead: the first of these that the page has. */
const HAVENS = ['dialog[open] button', '[data-testid=ending]', '[data-testid=prompt]', 'h1'];

/** The page scrolls only for someone at the keys, who has to see where they are. */
export function moveFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  if (element.matches(':focus-visible')) element.scrollIntoView({ block: 'nearest' });
}

export function keepFocus(): void {
  let last: Element | null = null;
  const lost = () => last?.isConnected === false && document.activeElement === document.body;

  function rescue(): void {
    if (!lost()) return;
    const haven = HAVENS.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean);
    if (!haven) return;
    if (haven.tabIndex < 0) haven.tabIndex = -1;
    moveFocus(haven);
  }

  addEventListener('focusin', () => (last = document.activeElement));
  // After a moment, since a screen that knows a better place has the first say.
  new MutationObserver(() => lost() && setTimeout(rescue)).observe(document.body, {
    childList: true,
    subtree: true,
  });
}
