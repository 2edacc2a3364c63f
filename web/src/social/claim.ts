// Moving a seat between devices. The code rides in the fragment, which no request carries.

import { explain, tableApi } from '../lib/api';
import { sitDown } from '../lib/router.svelte';
import { toast } from '../lib/toasts.svelte';

let claiming = false;

export function claimLink(tableUrl: string, code: string): string {
  return `${tableUrl}#${new URLSearchParams({ move: code })}`;
}

/** The code in the page's address, which is then rubbed out of the address and the history. */
export function takeCodeFromAddress(): string | null {
  const code = new URLSearchParams(location.hash.slice(1)).get('move');
  if (code) history.replaceState(null, '', location.pathname);
  return code;
}

export async function claimSeat(table: string, code: string): Promise<void> {
  if (claiming) return;
  claiming = true;
  try {
    sitDown(await tableApi(table, null).claim({ code }));
  } catch (error) {
    toast(explain(error));
  } finally {
    claiming = false;
  }
}
