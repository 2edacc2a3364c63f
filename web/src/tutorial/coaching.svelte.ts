// The guided game as the page follows it. The server's lesson says what is wanted.

import { explain, refusedWith, tableApi } from '../lib/api';
import { toast } from '../lib/toasts.svelte';
import type { Choice, Lesson } from '../lib/wire';
import type { Board } from '../table/board.svelte';
import type { Guide } from '../table/intent.svelte';

/** A wrong tap, or with a `seat` a wrong call. */
export interface Slip {
  step: number;
  seat?: number;
}

export class Coaching implements Guide {
  slip: Slip | null = $state.raw(null);

  readonly #board: Board;
  #answered = -1;

  constructor(board: Board) {
    this.#board = board;
  }

  get lesson(): Lesson {
    return this.#board.state.lesson!;
  }

  /** A selector for the next thing to tap on the table, if the lesson has one. */
  get target(): string | null {
    const { task, moves, card, seat } = this.lesson;
    if (task !== 'move' && task !== 'try') return null;
    const { intent, words } = this.#board;
    const button = intent.buttons.find(({ move }) => moves.includes(move));
    if (button) return `[data-testid=prompt] [data-move="${button.move}"]`;
    if (this.#holdsCard && seat !== null) return `[data-seat="${seat}"]`;
    const origin = words.choices.find(({ move }) => moves.includes(move))?.origin;
    if (origin === 'table') return '[data-testid=near-table]';
    // Without a card, the wanted button comes back once the one in hand is put down.
    return card ? `[data-hand-card^="${card}:"]` : '[data-held]';
  }

  /** A selector for what the sentence is about. */
  get sight(): string | null {
    const { sight, seat } = this.lesson;
    if (sight === 'seat') return `[data-seat="${seat}"]`;
    return sight && { role: '[data-testid=role]', discard: '[data-anchor=discard]' }[sight];
  }

  allowsChoice(choice: Choice): boolean {
    return this.lesson.moves.includes(choice.move) || this.#nudge();
  }

  allowsSeat(seat: number): boolean {
    const { task, seat: wanted } = this.lesson;
    if (task === 'call') {
      void this.answer(seat);
      return false;
    }
    // The table then gives its own reason why the shot cannot be made.
    if (task === 'try' && seat === wanted && this.#holdsCard) void this.answer();
    return true;
  }

  async answer(seat?: number): Promise<void> {
    const { step } = this.lesson;
    if (this.#answered === step) return;
    this.#answered = step;
    const { id, token } = this.#board.live;
    try {
      if ((await tableApi(id, token).answer({ step, seat })).right) return;
      this.slip = { step, seat };
    } catch (error) {
      // Another tab has gone on, and its step is on the way here.
      if (!refusedWith(error, 'stale')) toast(explain(error));
    }
    this.#answered = -1;
  }

  get #holdsCard(): boolean {
    return this.#board.intent.held?.card?.startsWith(`${this.lesson.card}:`) ?? false;
  }

  #nudge(): false {
    this.slip = { step: this.lesson.step };
    this.#board.intent.clear();
    return false;
  }
}
