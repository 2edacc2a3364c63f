<!-- The middle of the table: the deck and the discard pile, or the cards someone picks from. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import Card from '../../ui/Card.svelte';
  import { cardName, parseCard } from '../../ui/cards.svelte';
  import Named from '../../ui/Named.svelte';
  import { getBoard } from '../board.svelte';
  import Caption from '../Caption.svelte';
  import { explains } from '../hint.svelte';
  import { keyed } from '../intent.svelte';

  let { wide, low, caption }: { wide: boolean; low: boolean; caption: boolean } = $props();

  const board = getBoard();

  const { deck_size, discard, aside } = $derived(board.view);
  const top = $derived(board.director.discardTop);
  const topName = $derived(top && parseCard(top).name);
  const offered = $derived(aside.length > 0 && !board.asked);
</script>

<div class={['centre', { wide, low }]} data-anchor="centre">
  <div class={['piles', { hidden: offered }]}>
    <div
      class="deck"
      role="img"
      aria-label={t('table-deck', { count: deck_size })}
      data-anchor="deck"
    >
      <Card />
      <b>{deck_size}</b>
    </div>
    <button
      class={['discard', { deep: discard.length > 1 }]}
      data-anchor="discard"
      onclick={() => (board.sheet = { kind: 'discard' })}
      {@attach topName && explains(topName)}
    >
      <Named
        name={t('table-discard-button', {
          count: discard.length,
          card: top ? cardName(top) : '',
        })}
      >
        {#if top}<Card card={top} rules={false} />{:else}<span class="empty">
            {t('table-discards')}
          </span>{/if}
      </Named>
    </button>
  </div>
  {#if offered}
    <button
      class={['aside', { many: aside.length > 6 }]}
      onclick={() => (board.sheet = { kind: 'aside' })}
    >
      <Named name={t('table-on-offer')}>
        {#each keyed(aside, 'aside') as { card, key } (key)}<Card {card} rules={false} />{/each}
      </Named>
    </button>
  {/if}
  {#if caption}<p><Caption /></p>{/if}
</div>

<style>
  .centre {
    --card-width: max(74px, 6em);
    position: absolute;
    top: 52%;
    left: 50%;
    display: grid;
    place-items: center;
    translate: -50% -50%;
  }

  .piles {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 1;
    align-items: center;
    gap: 1em;
  }

  .low .deck {
    --card-width: 2.8em;
  }

  .hidden {
    visibility: hidden;
  }

  .deck {
    --card-width: 3.5em;
    position: relative;
    border-radius: 0.3em;
    box-shadow:
      0.1em 0.12em 0 var(--paper),
      0.14em 0.18em 0 var(--ink),
      0.24em 0.3em 0 var(--sand),
      0.3em 0.45em 0.4em #000a;
  }

  b {
    position: absolute;
    bottom: -0.5em;
    left: 50%;
    padding: 0 0.5em;
    border: 1px solid var(--brass);
    border-radius: 1em;
    background: var(--ink);
    font-size: max(12px, 0.72em);
    line-height: 1.3;
    translate: -50%;
  }

  .discard {
    position: relative;
    isolation: isolate;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: 0.45em;
    background: #0002;
    box-shadow: inset 0 0 0 1.5px #f3e4c250;
  }

  .empty {
    font-size: max(12px, 0.75em);
  }

  .deep::before,
  .deep::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    border: 0.22em solid var(--denim);
    border-radius: inherit;
    background: var(--paper);
    box-shadow: 0 1px 3px #000a;
    rotate: -7deg;
  }

  .deep::after {
    border-color: var(--leather);
    rotate: 5deg;
  }

  .aside {
    --card-width: 4em;
    position: absolute;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    width: 9.6em;
  }

  .many {
    --card-width: 2.9em;
  }

  .wide {
    --card-width: 5.2em;
    top: 54%;
  }

  .wide .piles {
    flex-direction: row;
    gap: 1.4em;
  }

  .wide .deck {
    --card-width: inherit;
  }

  .wide .aside {
    --card-width: 3.7em;
    top: 1em;
    width: 28em;
  }

  p {
    width: 25em;
    max-width: 50cqw;
    height: 2.4em;
    margin: 0.9em 0 0;
    color: var(--paper-light);
    font-size: max(14px, 0.95em);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-shadow: 0 1px 3px #000c;
  }
</style>
