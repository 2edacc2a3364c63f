<!-- Cards, each with its text beside it. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import Card from '../../ui/Card.svelte';
  import { cardName, parseCard } from '../../ui/cards.svelte';

  /** The `waiting` cards cannot be used yet. */
  let { cards, waiting = [] }: { cards: string[]; waiting?: string[] } = $props();
</script>

<ul>
  {#each cards as card, index (index)}
    <li>
      <Card {card} />
      <p>
        <b>{cardName(card)}</b>{t(`help-${parseCard(card).name}`)}
        {#if waiting.includes(card)}<em>{t('table-waiting-help')}</em>{/if}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --card-width: 54px;
    --card-height: 66px;
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  p {
    margin: 0;
    font-size: 14px;
    line-height: 1.22;
  }

  em {
    display: block;
    color: var(--blood);
  }

  b {
    display: block;
    font-size: 15px;
  }
</style>
