// Moving through a replay: steps, jumps, playing by itself, and changing the viewpoint.

import { explain } from '../lib/api';
import { toast } from '../lib/toasts.svelte';
import type { Replay } from '../lib/wire';
import { lengthOf } from '../table/effects/beats';
import type { Director } from '../table/effects/director.svelte';
import { getReplay } from './api';
import type { Reel } from './reel.svelte';

/** While playing, a move stays up for its effects and a little reading, within these bounds. */
const MOVE_MS = { reading: 700, most: 2800 };

export class Projector {
  playing = $state(false);
  /** The viewpoint asked for, which the reel has once its film has arrived. */
  seat: number | null;

  readonly reel: Reel;
  readonly #director: Director;
  readonly #films: Record<string, Replay | undefined> = {};
  #timer: number | undefined;

  constructor(reel: Reel, director: Director) {
    this.reel = reel;
    this.#director = director;
    this.seat = $state(reel.film.seat);
    this.#films[String(reel.film.seat)] = reel.film;
  }

  jump(moment: number): void {
    this.pause();
    this.reel.show(moment);
    this.#director.cut();
  }

  step(): void {
    this.pause();
    this.#advance();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  toggle(): void {
    if (this.playing) return this.pause();
    if (this.reel.moment === this.reel.last) this.jump(0);
    this.playing = true;
    this.#playOn();
  }

  async lookFrom(seat: number | null): Promise<void> {
    this.seat = seat;
    try {
      const film = (this.#films[String(seat)] ??= await getReplay(this.reel.id, seat));
      if (this.seat !== seat) return;
      this.reel.show(this.reel.moment, film);
      this.#director.cut();
    } catch (error) {
      if (this.seat === seat) this.seat = this.reel.film.seat;
      toast(explain(error));
    }
  }

  #advance(): void {
    if (this.reel.moment === this.reel.last) return;
    this.#director.cut();
    this.reel.advance();
  }

  #playOn(): void {
    const { reel } = this;
    this.#advance();
    if (reel.moment === reel.last) return this.pause();
    const effects = reel.events.slice(reel.eventsBefore).reduce((ms, e) => ms + lengthOf(e), 0);
    const wait = Math.min(MOVE_MS.most, effects + MOVE_MS.reading);
    this.#timer = window.setTimeout(() => this.#playOn(), wait);
  }
}
