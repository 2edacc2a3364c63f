<!-- Everyone's hand, face up. A tap opens that seat's sheet, where the cards can be read. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import { getBoard } from '../table/board.svelte';
  import Card from '../ui/Card.svelte';

  const board = getBoard();

  let row: HTMLElement;

  const mover = $derived(board.view.decision?.seat);
  const hands = $derived(
    board.view.seats.flatMap(({ alive, hand }, seat) => (alive ? [{ seat, cards: hand! }] : [])),
  );

  /** The cards overlap as far as they must, but each keeps its corner in sight. */
  function columnsFor(count: number): string {
    const covered = 'minmax(22px, var(--card-width)) '.repeat(Math.max(0, count - 1));
    return count ? `${covered}var(--card-width)` : 'auto';
  }

  // Where the hands do not all fit, the one that is about to be played from comes into sight.
  $effect(() => {
    const hand = row.querySelector<HTMLElement>(`[data-open-hand="${mover}"]`);
    if (hand) row.scrollLeft = hand.offsetLeft - (row.clientWidth - hand.offsetWidth) / 2;
  });
</script>

<section bind:this={row} aria-label={t('replay-hands')}>
  {#each hands as { seat, cards } (seat)}
    <button
      class={{ asked: seat === mover }}
      data-open-hand={seat}
      onclick={() => (board.sheet = { kind: 'seat', seat })}
    >
      <bdi>{board.nameOf(seat)}</bdi>
      <span class="cards" style:grid-template-columns={columnsFor(cards.length)}>
        {#each cards as card, index (index)}
          <span><Card {card} rules={false} /></span>
        {:else}
          <i>{t('replay-no-cards')}</i>
        {/each}
      </span>
    </button>
  {/each}
</section>

<style>
  section {
    --card-width: min(62px, (var(--hand-height) - 36px) / 1.5);
    position: relative;
    display: flex;
    align-items: center;
    justify-content: safe center;
    gap: 6px;
    padding: 4px 6px;
    overflow: auto hidden;
    scrollbar-color: var(--brass-dark) transparent;
    scrollbar-width: thin;
  }

  button {
    display: grid;
    justify-items: center;
    min-width: min-content;
    padding: 1px 5px 4px;
    border: 1px solid #c9972f50;
    border-radius: 7px;
    outline-offset: -2px;
    background: #140a0480;
  }

  .asked {
    border-color: var(--brass-light);
    box-shadow: 0 0 0 1px var(--brass-light);
  }

  bdi {
    contain: inline-size;
    width: 100%;
    overflow: hidden;
    font-size: 12px;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .cards {
    display: grid;
    justify-content: center;
    min-width: 64px;
    min-height: calc(var(--card-width) * 1.4);
  }

  .cards span {
    display: flex;
  }

  i {
    align-self: center;
    color: var(--sand);
    font-size: 12px;
  }
</style>
