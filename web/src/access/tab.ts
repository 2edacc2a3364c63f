import waitedFor from './waited-for.svg';

/** Marks the tab's icon. Returns the function that puts the usual one back. */
export function flagTab(): () => void {
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]')!;
  const usual = icon.href;
  icon.href = waitedFor;
  return () => (icon.href = usual);
}
