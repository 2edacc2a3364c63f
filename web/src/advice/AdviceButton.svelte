<script lang="ts">
  import { t } from '../lib/i18n';
  import { getBoard } from '../table/board.svelte';
  import Icon from '../ui/Icon.svelte';
  import './suggested.css';

  let { worded }: { worded: boolean } = $props();

  const board = getBoard();
  const { adviser } = board;

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) adviser.dismiss();
  }
</script>

<svelte:window {onkeydown} />

<button
  class={['button', { icon: !worded, primary: adviser.choice, thinking: adviser.thinking }]}
  data-testid="ask-hint"
  aria-label={t(board.asked ? 'advice-button-move' : 'advice-button-roles')}
  title={t(board.asked ? 'advice-button-move' : 'advice-button-roles')}
  aria-keyshortcuts="I"
  aria-busy={adviser.thinking}
  onclick={() => adviser.toggle()}
>
  <Icon name={adviser.thinking ? 'wait' : 'bulb'} />
  {#if worded}{t('advice-button')}{/if}
</button>

<style>
  .button:not(.icon) {
    gap: 4px;
    padding-inline: 8px;
    font-size: 15px;
  }

  .thinking {
    cursor: progress;
  }
</style>
