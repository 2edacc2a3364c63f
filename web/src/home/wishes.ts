// The options chosen on the first page, which are remembered for the next visit.

import { load, save } from '../lib/storage';
import type { Info, NewTable } from '../lib/wire';
import { CLOCKS, namesIn, PACES } from '../options/choices';

const DEFAULTS = { players: 5, bot: 'normal', bot_delay: 1 };

export function loadWishes(): NewTable {
  try {
    return { ...DEFAULTS, ...JSON.parse(load('options') ?? '{}') };
  } catch {
    return DEFAULTS;
  }
}

export function saveWishes(wishes: NewTable): void {
  save('options', JSON.stringify(wishes));
}

/** The wishes without what is not on offer: they may be from another version, or another size. */
export function offered(wishes: NewTable, info: Info | null): NewTable {
  if (!info) return DEFAULTS;
  const among = <Value>(value: Value, choices: unknown[]) =>
    choices.includes(value) ? value : undefined;
  const players = among(wishes.players, Object.keys(info.roles).map(Number)) ?? DEFAULTS.players;
  const wanted = Array.isArray(wishes.sets) ? wishes.sets : [];
  const sets = info.sets.filter((set, index) => index === 0 || wanted.includes(set));
  return {
    players,
    bot: among(wishes.bot, info.bots) ?? DEFAULTS.bot,
    bot_delay:
      among(
        wishes.bot_delay,
        PACES.map((pace) => pace.delay),
      ) ?? DEFAULTS.bot_delay,
    clock: among(wishes.clock, [null, ...CLOCKS]),
    sets,
    role: among(wishes.role, info.roles[players]),
    character: among(wishes.character, namesIn(info.characters, sets)),
  };
}
