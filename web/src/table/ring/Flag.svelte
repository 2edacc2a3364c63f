<!-- The tab on a seat that says whose turn it is, or that the table waits for this seat. -->
<script lang="ts">
  import { getBoard } from '../board.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../lib/i18n';

  let { seat }: { seat: number } = $props();

  const board = getBoard();

  const waited = $derived(board.pending?.seat === seat);
  const turn = $derived(board.turn === seat);
</script>

{#if board.view.winners.includes(seat)}
  <span class="turn"><Icon name="star" />{t('table-winner')}</span>
{:else if turn}
  <span class="turn">{t('table-flag-turn')}</span>
{:else if waited}
  <span class="dots"><i></i><i></i><i></i></span>
{/if}

<style>
  span {
    position: absolute;
    top: -0.75em;
    right: 0.3em;
    display: flex;
    align-items: center;
    gap: 0.2em;
    height: 1.15em;
    padding: 0 0.45em;
    border-radius: 0.6em;
    background: var(--blood);
    box-shadow: 0 0 0 1px var(--ink);
    color: var(--paper-light);
    font-size: max(12px, 0.75em);
    font-weight: 700;
    line-height: 1;
  }

  .dots {
    background: var(--paper-light);
  }

  i {
    width: 0.4em;
    height: 0.4em;
    border-radius: 50%;
    background: var(--blood);
    animation: think 1s infinite;
  }

  i:nth-child(2) {
    animation-delay: 0.15s;
  }

  i:nth-child(3) {
    animation-delay: 0.3s;
  }

  @keyframes think {
    40% {
      opacity: 0.25;
    }
  }
</style>
