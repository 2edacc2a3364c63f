// Taps on their way to becoming a move. The server's choices and obstacles are the only rules.

import { say } from '../lib/i18n';
import type { Choice } from '../lib/wire';
import type { Board } from './board.svelte';

/** A card on screen. Two copies can share rank and suit, so `key` tells them apart. */
export interface Held {
  card: string;
  key: string;
}

export function keyed(cards: string[], place: string): Held[] {
  return cards.map((card, index) => {
    const copy = cards.slice(0, index).filter((other) => other === card).length;
    return { card, key: `${place} ${card} ${copy}` };
  });
}

/** More card choices than this are made from the cards alone, without a button each. */
const MOST_BUTTONS = 3;

export class Intent {
  held: Held | null = $state.raw(null);
  /** The seat whose cards are on offer, after a card that takes one was aimed at it. */
  victim: number | null = $state(null);
  /** Why the seat that was just tapped is no target. */
  refusal: string | null = $state(null);
  /** A choice with a warning, which waits for a yes. */
  doubted: Choice | null = $state.raw(null);

  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
  }

  /** What the held card can do; with none held, the moves that need no card. */
  get options(): Choice[] {
    return this.choicesOf(this.held?.card ?? null);
  }

  get aiming(): boolean {
    return this.options.some((choice) => choice.target !== null);
  }

  /** The moves that get a button of their own. */
  get buttons(): Choice[] {
    if (this.held) return this.options.filter((choice) => choice.target === null);
    const { words, view } = this.#board;
    const plain = words.choices.filter((choice) => choice.target === null);
    const spends = (choice: Choice) => choice.card !== null && choice.verb !== 'use';
    const labels = plain.map((choice) => say(choice.label));
    const cards = plain.filter(
      (choice, index) => spends(choice) && labels.indexOf(labels[index]) === index,
    );
    const free = view.decision?.kind === 'play' || cards[0]?.verb === 'discard';
    const others = plain.filter((choice) => !spends(choice));
    const yields = (choice: Choice) => choice.verb === 'pass' || choice.verb === 'end';
    return [
      ...others.filter((choice) => !yields(choice)),
      ...(free || cards.length > MOST_BUTTONS ? [] : cards),
      ...others.filter(yields),
    ];
  }

  choicesOf(card: string | null): Choice[] {
    return this.#board.words.choices.filter(
      (choice) => choice.card === card && choice.verb !== 'use',
    );
  }

  choicesAt(seat: number): Choice[] {
    return this.options.filter((choice) => choice.target === seat);
  }

  obstacle(card: string | null, target: number | null): string | null {
    const found = this.#board.words.obstacles.find(
      (obstacle) => obstacle.card === card && obstacle.target === target,
    );
    return found ? say(found.reason) : null;
  }

  /** The first tap only picks a card up, so that reading it never plays it. */
  tapCard(held: Held): void {
    const again = this.held?.key === held.key;
    if (again && this.options.length === 1 && !this.aiming) return this.choose(this.options[0]);
    this.clear();
    if (!again) this.held = held;
  }

  tapSeat(seat: number): void {
    const choices = this.choicesAt(seat);
    this.refusal = this.victim = null;
    if (choices.some((choice) => choice.target_card !== null) || choices.length > 1) {
      this.victim = seat;
    } else if (choices.length) {
      this.choose(choices[0]);
    } else {
      if (this.held || this.aiming) this.refusal = this.obstacle(this.held?.card ?? null, seat);
      if (this.refusal) return;
      if (this.aiming && this.held) return this.clear();
      this.clear();
      this.#board.sheet = { kind: 'seat', seat };
    }
  }

  choose(choice: Choice): void {
    if (choice.warning) this.doubted = choice;
    else this.commit(choice);
  }

  commit(choice: Choice): void {
    void this.#board.live.play(choice.move);
    this.clear();
  }

  clear(): void {
    this.held = this.victim = this.refusal = this.doubted = null;
  }
}
