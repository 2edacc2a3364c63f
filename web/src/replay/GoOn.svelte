<!-- The way from this moment to a practice table: a seat, and how well the bots play. -->
<script lang="ts">
  import { explain } from '../lib/api';
  import { t } from '../lib/i18n';
  import { serverInfo } from '../lib/info.svelte';
  import { sitDown } from '../lib/router.svelte';
  import { botName } from '../options/choices';
  import { getBoard } from '../table/board.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { goOn } from './api';
  import type { Projector } from './projector.svelte';

  const { projector }: { projector: Projector } = $props();

  const board = getBoard();

  let open = $state(false);
  let seat = $state(0);
  let bot = $state('');
  let failure: unknown = $state.raw(null);
  let opening = false;

  const { reel } = $derived(projector);
  const living = $derived([...board.view.seats.keys()].filter((at) => board.view.seats[at].alive));

  function ask(): void {
    projector.jump(reel.moment - Number(board.over));
    seat = [board.me, board.view.decision?.seat].find((at) => living.includes(at!)) ?? living[0];
    bot = reel.film.bot;
    failure = null;
    open = true;
  }

  async function begin(): Promise<void> {
    if (opening) return;
    opening = true;
    try {
      sitDown(await goOn(reel.id, { moment: reel.moment, seat, bot }));
    } catch (error) {
      failure = error;
    } finally {
      opening = false;
    }
  }

  function nameAt(at: number): string {
    const [name, role] = [board.nameOf(at), board.roleOf(at)];
    return role ? t('replay-seat-with-role', { name, role: t(`name-${role}`) }) : name;
  }
</script>

{#if reel.last || !board.over}
  <button class="button ask" onclick={ask}>{t('replay-go-on')}</button>
{/if}

{#if open}
  <Dialog title={t('replay-go-on')} onclose={() => (open = false)}>
    <div class="stack">
      <p>{t('replay-go-on-help', { moment: reel.moment })}</p>
      <label class="field">
        <span class="caption">{t('replay-go-on-seat')}</span>
        <select bind:value={seat}>
          {#each living as at (at)}<option value={at}>{nameAt(at)}</option>{/each}
        </select>
      </label>
      <label class="field">
        <span class="caption">{t('option-bots')}</span>
        <select bind:value={bot}>
          {#each serverInfo()?.bots ?? [bot] as level (level)}
            <option value={level}>{botName(level)}</option>
          {/each}
        </select>
      </label>
      {#if failure}<p role="alert"><b>{explain(failure)}</b></p>{/if}
      <button class="button primary" onclick={begin}>{t('replay-go-on-begin')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .ask {
    max-width: 45%;
    padding-inline: 12px;
    font-size: 14px;
  }
</style>
