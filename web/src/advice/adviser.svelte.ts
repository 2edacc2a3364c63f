// The server's hint for the game as it stands, and whether the player wants to see it.

import { explain, tableApi } from '../lib/api';
import { loadMessages, t } from '../lib/i18n';
import { toast } from '../lib/toasts.svelte';
import type { Choice, Hint, Origin } from '../lib/wire';
import type { Board } from '../table/board.svelte';

export class Adviser {
  /** The last one fetched, which may be for an earlier moment. */
  hint: Hint | null = $state.raw(null);
  thinking = $state(false);

  readonly #board: Board;
  /** The version of the game at which the player asked for a move. */
  #askedAt: number | null = $state(null);

  constructor(board: Board) {
    this.#board = board;
  }

  get available(): boolean {
    return this.#board.state.you?.hints === true && !this.#board.over;
  }

  /** The suggested move, from when it is asked for until the game moves on. */
  get choice(): Choice | null {
    const { hint } = this;
    const { version } = this.#board.state;
    if (hint?.version !== version || this.#askedAt !== version) return null;
    return this.#board.words.choices.find(({ move }) => move === hint.move) ?? null;
  }

  /** These three give a value for `data-suggested`. */
  card(origin: Origin, card: string): '' | undefined {
    return flag(this.choice?.origin === origin && this.choice.card === card);
  }

  seat(seat: number): '' | undefined {
    return flag(this.choice?.target === seat);
  }

  laid(seat: number, card: string): '' | undefined {
    const taken = flag(this.choice?.target === seat && this.choice.target_card === card);
    return taken ?? (seat === this.#board.me ? this.card('table', card) : undefined);
  }

  /** Shows or hides the move. With no decision to make, there are only the roles. */
  async toggle(): Promise<void> {
    if (!this.#board.asked) return this.showRoles();
    if (this.choice) return this.dismiss();
    this.#askedAt = this.#board.state.version;
    this.#board.intent.clear();
    await this.refresh();
  }

  async showRoles(): Promise<void> {
    if (await this.refresh()) this.#board.sheet = { kind: 'roles' };
  }

  dismiss(): void {
    this.#askedAt = null;
  }

  /** Says whether there is a hint to show. A failure becomes a toast. */
  async refresh(): Promise<boolean> {
    if (this.hint?.version === this.#board.state.version) return true;
    if (this.thinking) return false;
    const { id, token } = this.#board.live;
    this.thinking = true;
    try {
      const words = loadMessages('advice').then(
        () => true,
        () => false,
      );
      const hint = await tableApi(id, token).hint();
      if (await words) this.hint = hint;
      else toast(t('error-offline'));
      return await words;
    } catch (error) {
      toast(explain(error));
      return false;
    } finally {
      this.thinking = false;
    }
  }
}

function flag(on: boolean): '' | undefined {
  return on ? '' : undefined;
}
