import { t } from '../lib/i18n';
import { cardName } from '../ui/cards.svelte';
import type { Board } from './board.svelte';

/** What the event has laid on this turn in particular, if anything. */
export function termsOf({ view, over }: Board): string | null {
  if (over) return null;
  if (view.suit) return t('table-named-suit', { suit: t(`table-suit-${view.suit}`) });
  if (view.duty) return t('table-duty', { card: cardName(view.duty) });
  return view.extra_turn ? t('table-extra-turn') : null;
}
