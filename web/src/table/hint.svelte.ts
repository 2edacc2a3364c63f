// The text of whatever a mouse rests on, or the keyboard has reached.

import type { Attachment } from 'svelte/attachments';

const REST_MS = 350;

export const hint: { shown: { name: string; box: DOMRect } | null } = $state({ shown: null });

/** `name` is a card's, a character's or a role's. */
export function explains(name: string): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    let timer: number | undefined;
    const show = () => {
      clearTimeout(timer);
      // A large card already carries its text.
      if (element.querySelector('.rules')?.clientHeight) return;
      const box = () => element.getBoundingClientRect();
      timer = window.setTimeout(() => (hint.shown = { name, box: box() }), REST_MS);
    };
    const hide = () => {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      hint.shown = null;
    };
    const options = { signal: listening.signal };
    element.addEventListener('pointerenter', (e) => e.pointerType === 'mouse' && show(), options);
    element.addEventListener('focus', () => element.matches(':focus-visible') && show(), options);
    for (const type of ['pointerleave', 'click', 'blur']) {
      element.addEventListener(type, hide, options);
    }
    return () => {
      listening.abort();
      queueMicrotask(hide);
    };
  };
}
