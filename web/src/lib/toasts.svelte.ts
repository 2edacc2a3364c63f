// Short notices that go away by themselves.

const SHOWN_MS = 5000;

export const toasts: string[] = $state([]);

export function toast(text: string): void {
  if (toasts.includes(text)) return;
  toasts.push(text);
  setTimeout(() => toasts.shift(), SHOWN_MS);
}
