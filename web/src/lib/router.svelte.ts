// Two addresses: the first page at `/`, and a table at `/t/ID`.

import { keepSeat } from './seats';
import type { Seated } from './wire';

/** `visit` changes whenever the page should start afresh, even at the same address. */
export const route = $state({ table: tableInAddress(), visit: 0 });

function tableInAddress(): string | null {
  return /^\/t\/([^/]+)/.exec(location.pathname)?.[1] ?? null;
}

export function revisit(): void {
  route.table = tableInAddress();
  route.visit++;
}

export function go(path: string): void {
  if (path !== location.pathname) history.pushState(null, '', path);
  revisit();
  scrollTo(0, 0);
}

export function sitDown(seat: Seated): void {
  keepSeat(seat);
  go(`/t/${seat.table}`);
}

/** The click handler for a link within the app. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(event.currentTarget.pathname);
}

addEventListener('popstate', revisit);
