// What the options offer, and their summary.

import { has, t } from '../lib/i18n';
import type { OptionChanges } from '../lib/wire';

export type OnChange = (changes: OptionChanges) => void | Promise<boolean>;

export const PACES = [
  { name: 'slow', delay: 2 },
  { name: 'steady', delay: 1 },
  { name: 'fast', delay: 0.5 },
];

export const CLOCKS = [30, 60, 120];

/** A level or set that the catalogue lacks goes by the server's name for it. */
export function botName(level: string): string {
  return has(`bot-${level}`) ? t(`bot-${level}`) : level;
}

export function setName(set: string): string {
  return has(`set-${set}`) ? t(`set-${set}`) : set;
}

export function summarise({ players, bot, clock }: OptionChanges): string[] {
  const parts = [];
  if (players) parts.push(t('summary-seats', { count: players }));
  if (bot) parts.push(t('summary-bots', { level: botName(bot) }));
  if (clock) parts.push(t('summary-clock', { seconds: clock }));
  return parts;
}
