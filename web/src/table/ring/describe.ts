import { join, t } from '../../lib/i18n';
import { cardName } from '../../ui/cards.svelte';
import type { Board } from '../board.svelte';

/** Everything that a seat shows, as words for a screen reader. */
export function describe(board: Board, seat: number): string {
  const { character, alive, life, max_life, hand_size, table, distance } = board.view.seats[seat];
  const sitter = board.state.sitters[seat];
  const role = board.roleOf(seat);
  const mark = board.markOf(seat);
  const parts = [
    board.nameOf(seat),
    seat === board.me && t('table-you'),
    sitter.name && t(`name-${character}`),
    role && t(`name-${role}`),
    mark && t('table-suspected', { role: t(`name-${mark}`) }),
    alive ? t('table-life', { life: Math.max(0, life), most: max_life }) : t('table-out'),
    alive && t('table-hand-size', { count: hand_size }),
    distance && t('table-distance', { distance }),
    table.length && t('table-in-play-list', { cards: join(table.map(cardName)) }),
    !board.over && board.view.turn === seat && t('table-has-turn'),
    absence(board, seat) && t(`table-${absence(board, seat)}`),
  ];
  return parts.filter(Boolean).join('. ');
}

/** Why a person is not playing their own seat just now. */
export function absence(board: Board, seat: number): 'bot' | 'away' | null {
  const { kind, covered, connected } = board.state.sitters[seat];
  if (kind !== 'person' || board.over) return null;
  return covered ? 'bot' : connected ? null : 'away';
}
