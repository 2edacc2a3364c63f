<!-- The prompt's buttons. -->
<script lang="ts">
  import { say, t } from '../../lib/i18n';
  import type { Choice } from '../../lib/wire';
  import Icon from '../../ui/Icon.svelte';
  import { getBoard } from '../board.svelte';

  let { covered, onresults }: { covered: boolean; onresults: (() => void) | null } = $props();

  const board = getBoard();
  const { intent, live } = board;

  const buttons = $derived(covered ? [] : intent.buttons);

  function isPrimary(choice: Choice): boolean {
    if (choice.warning || choice.verb === 'pass') return false;
    // Among several picks, none is the recommended one.
    if (choice.verb === 'pick') return buttons.length === 1;
    if (choice.verb === 'end') return board.words.choices.every((c) => c === choice || c.warning);
    return choice.verb !== 'ability' || board.view.decision?.kind !== 'play';
  }
</script>

<div class={{ several: buttons.length > 1 || board.over }}>
  {#each buttons as choice (choice.move)}
    <button
      class={['button', { primary: isPrimary(choice), danger: choice.verb === 'pass' }]}
      data-move={choice.move}
      onclick={() => intent.choose(choice)}
    >
      {say(choice.label)}
    </button>
  {/each}
  {#if covered}
    <button class="button primary" onclick={() => live.comeBack()}>{t('table-back')}</button>
  {:else if intent.held && !buttons.length}
    <button
      class="button icon quiet"
      aria-label={t('table-put-back')}
      onclick={() => intent.clear()}
    >
      <Icon name="close" />
    </button>
  {:else if onresults}
    <button class="button" onclick={onresults}>{t('table-results')}</button>
    {#if board.state.you}
      <button class="button primary" onclick={() => live.again()}>{t('table-again')}</button>
    {/if}
  {:else if board.state.you?.may_skip}
    <button class="button primary" onclick={() => live.skip()}>{t('table-skip')}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 5px;
  }

  .button:not(.icon) {
    max-width: 114px;
    padding: 2px 12px 4px;
    font-size: 15px;
  }

  @container dock (width < 680px) {
    .several .button {
      flex: 1 1 auto;
      max-width: none;
      padding-inline: 6px;
      font-size: 13.5px;
    }
  }

  @container dock (width >= 680px) {
    .button:not(.icon) {
      max-width: 220px;
      min-height: 48px;
      padding-inline: 18px;
      font-size: 16px;
    }

    .several {
      max-width: 54%;
    }

    .several .button {
      min-width: min-content;
      padding-inline: 12px;
      font-size: 15px;
    }
  }
</style>
