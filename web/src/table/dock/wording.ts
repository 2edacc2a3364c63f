import { say, t } from '../../lib/i18n';
import { cardName, parseCard } from '../../ui/cards.svelte';
import type { Board } from '../board.svelte';

export interface Wording {
  heading?: string;
  /** What to do next, beside the heading. */
  step?: string;
  /** Why something cannot be done. */
  refusal?: string | null;
  text?: string;
}

/** What the prompt says: about the held card if there is one, or else the question. */
export function wording(board: Board): Wording {
  const { intent, words, view } = board;
  const { held, refusal } = intent;
  if (held) {
    const about = { heading: cardName(held.card), text: t(`help-${parseCard(held.card).name}`) };
    if (refusal) return { ...about, refusal };
    if (intent.victim !== null) return { ...about, step: t('table-step-loot') };
    if (intent.aiming) return { ...about, step: t('table-step-target') };
    if (intent.options.length) return about;
    return { ...about, refusal: intent.obstacle(held.card, null) };
  }
  const text = say(words.prompt);
  if (!board.asked) return { text };
  const step = intent.aiming ? t('table-step-steal') : undefined;
  const heading = t('table-your-turn');
  if (view.decision?.kind !== 'play' && view.decision?.kind !== 'draw') return { text, refusal };
  // These questions open with the heading's own words, for the terminal's sake.
  const rest = text.startsWith(heading)
    ? text.slice(heading.length).replace(/^\p{P}\s*/u, '')
    : text;
  return { heading, step, refusal, text: rest };
}
