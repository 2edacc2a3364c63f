// This browser's seats. Each has keys of its own, so that two tabs never overwrite each other.

import { t } from "./i18n";
import { erase, keysUnder, load, save } from "./storage";
import { toast } from "./toasts.svelte";
import type { Seated } from "./wire";

export function tokenFor(table: string): string | null {
  return load(`token:${table}`);
}

export function keepSeat({ table, token }: Seated): void {
  if (!save(`token:${table}`, token)) toast(t("storage-refused"));
  noteVisit(table);
}

export function noteVisit(table: string): void {
  save(`visit:${table}`, String(Date.now()));
}

export function forgetSeat(table: string): void {
  erase(`token:${table}`);
  erase(`visit:${table}`);
}

/** The tables where this browser has a seat, last visited first. */
export function myTables(): string[] {
  const visited = (table: string) => Number(load(`visit:${table}`));
  return keysUnder("token:").sort((a, b) => visited(b) - visited(a));
}
