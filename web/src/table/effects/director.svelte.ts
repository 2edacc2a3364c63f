// Plays a push's events one after another. The state is already there: this never holds up input.

import { prefersReducedMotion } from 'svelte/motion';
import type { LiveTable } from '../../lib/table.svelte';
import type { EventData } from '../../lib/wire';
import { discarded, lengthOf, spritesFor } from './beats';
import type { Sprite } from './sprites';

/** A backlog is hurried so as to be over in about two bots' moves, within these bounds. */
const LAG_MS = { least: 1100, most: 2400 };
/** Anything longer, as after skipping to the end, is not played at all. */
const LONGEST_QUEUE = 40;

export class Director {
  sprites: Sprite[] = $state.raw([]);
  busy = $state(false);

  readonly #live: LiveTable;
  #queue: EventData[] = $state.raw([]);
  #top: string | undefined = $state();
  #lastTop: string | undefined;
  #haste = 1;
  #timer: number | undefined;

  constructor(live: LiveTable) {
    this.#live = live;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.#lastTop = this.#trueTop;
    const stop = this.#live.onEvents((events) => this.#add(events));
    return () => {
      stop();
      clearTimeout(this.#timer);
    };
  }

  /** How many of the game's events have been shown. */
  get shown(): number {
    return this.#live.events.length - this.#queue.length;
  }

  /** The pile's top card, without giving away one that is still in the air. */
  get discardTop(): string | undefined {
    return this.busy ? this.#top : this.#trueTop;
  }

  /** The life that a seat still shows, because its loss or gain has not been played yet. */
  lifeOwed(seat: number): number {
    const signs: Record<string, number> = { hurt: 1, heal: -1 };
    return this.#queue
      .filter((event) => event.seat === seat)
      .reduce((sum, { kind, amount = 0 }) => sum + (signs[kind] ?? 0) * amount, 0);
  }

  /** Whose turn is being shown, which may not yet be the latest. */
  get turn(): number | undefined {
    const { events, state } = this.#live;
    if (!this.#queue.some(({ kind }) => kind === 'turn')) return state?.view?.turn;
    return events.slice(0, this.shown).findLast(({ kind }) => kind === 'turn')?.seat;
  }

  yetToFall(seat: number): boolean {
    return this.#queue.some((event) => event.kind === 'eliminated' && event.seat === seat);
  }

  remove(sprite: Sprite): void {
    this.sprites = this.sprites.filter((other) => other !== sprite);
  }

  /** Drops whatever is still to be played, as when a replay jumps. */
  cut(): void {
    this.#settle();
    this.sprites = [];
    this.#lastTop = this.#trueTop;
  }

  get #trueTop(): string | undefined {
    return this.#live.state?.view?.discard[0];
  }

  #add(events: EventData[]): void {
    const before = this.#lastTop;
    this.#lastTop = this.#trueTop;
    const { you, options } = this.#live.state!;
    // Someone who has just moved wants to see that move, and not what led up to it.
    const mine = events[0].seat === you?.seat;
    if (mine) clearTimeout(this.#timer);
    const queue = mine ? events : [...this.#queue, ...events];
    if (prefersReducedMotion.current || document.hidden || queue.length > LONGEST_QUEUE) {
      return this.#settle();
    }
    this.#queue = queue;
    const lag = queue.reduce((sum, event) => sum + lengthOf(event), 0);
    const allowed = Math.max(LAG_MS.least, Math.min(LAG_MS.most, options.bot_delay * 2000));
    this.#haste = Math.max(1, lag / allowed);
    if (this.busy && !mine) return;
    this.#top = before;
    this.busy = true;
    this.#next();
  }

  #next(): void {
    const [event, ...rest] = this.#queue;
    const view = this.#live.state?.view;
    if (!event || !view) return this.#settle();
    this.#queue = rest;
    // Sprites are hurried less than the queue, and overlap, so that they can still be made out.
    const haste = Math.min(this.#haste, event.kind === 'event' ? 1 : 1.7);
    const fresh = spritesFor(event, view).map((sprite) => ({
      ...sprite,
      ms: sprite.ms / haste,
      delay: (sprite.delay ?? 0) / haste,
    }));
    this.sprites = [...this.sprites, ...fresh];
    this.#timer = window.setTimeout(
      () => {
        this.#top = discarded(event) ?? this.#top;
        this.#next();
      },
      lengthOf(event) / this.#haste,
    );
  }

  #settle(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.busy = false;
  }
}
