<!-- A seat's table cards, in small: under its plaque, or beside the one at the bottom. -->
<script lang="ts">
  import { kindOf, parseCard } from '../../ui/cards.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { explains } from '../hint.svelte';

  let { cards, beside }: { cards: string[]; beside: boolean } = $props();
</script>

<span class={['laid', { beside, crowded: cards.length > 3 }]}>
  {#each cards as card (card)}
    {const { name, border, range } = $derived(kindOf(parseCard(card).name))}
    <span class="slot">
      <span class="chip {border}" data-laid={card} {@attach explains(name)}>
        <Picture gallery="cards" {name} />
        {#if range !== null}<b>{range}</b>{/if}
      </span>
    </span>
  {/each}
</span>

<style>
  .laid {
    --size: var(--chip, 2.6em);
    position: absolute;
    top: calc(100% - 0.15em);
    right: 0;
    left: 0;
    display: flex;
    justify-content: center;
    gap: 0.15em;
  }

  /* Slots shrink and cards do not, so a crowded table overlaps like real cards. */
  .slot {
    flex: 0 1 var(--size);
    min-width: 0;
  }

  .slot:last-child {
    flex: none;
  }

  .chip {
    position: relative;
    display: block;
    width: var(--size);
    height: var(--size);
    border: 0.16em solid #3f74a6;
    border-radius: 0.35em;
    background: var(--paper-light);
    box-shadow:
      0 0 0 1px var(--ink),
      0 2px 4px #0008;
    animation: lay 0.3s ease-out;
  }

  .green {
    border-color: var(--sage);
  }

  .crowded {
    --size: var(--chip, 2.3em);
  }

  b {
    position: absolute;
    bottom: -0.2em;
    left: -0.2em;
    padding: 0 0.25em;
    border-radius: 0 0.4em 0 0.3em;
    background: var(--denim);
    color: #fff;
    font-size: max(12px, 0.75em);
    line-height: 1.1;
  }

  .beside {
    --size: 3.1em;
    inset: 0 calc(100% + 0.55em) 0 auto;
    flex-wrap: wrap;
    place-content: center end;
    width: max-content;
    max-width: calc(50cqw - var(--seat-width) / 2 - 0.55em);
    gap: 0.2em;
  }

  @container ring (width < 50em) {
    .beside.crowded {
      --size: var(--chip, 2.5em);
    }
  }

  @keyframes lay {
    from {
      opacity: 0;
      scale: 1.5;
    }
  }
</style>
