<!-- The suggested move and its reason, laid over the prompt. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { say, t } from '../lib/i18n';
  import type { Choice } from '../lib/wire';
  import { getBoard } from '../table/board.svelte';
  import { focusFirst } from '../table/keyboard';
  import Icon from '../ui/Icon.svelte';

  let { choice }: { choice: Choice } = $props();

  const { adviser, intent } = getBoard();

  let play: HTMLButtonElement;
  onMount(() => play.focus({ preventScroll: true }));

  function close(): void {
    adviser.dismiss();
    void focusFirst('[data-testid=prompt]');
  }
</script>

<section class="panel" data-testid="suggestion" aria-label={t('advice-button')}>
  <p id="advice-why">
    <b><Icon name="bulb" />{t('advice-button')}</b>
    {adviser.hint?.why.map(say).join(' ')}
  </p>
  <div>
    <button
      bind:this={play}
      class="button primary"
      data-testid="play-hint"
      aria-describedby="advice-why"
      onclick={() => intent.choose(choice)}
    >
      {say(choice.label)}
    </button>
    {#if adviser.hint?.roles.length}
      <button class="button" aria-keyshortcuts="R" onclick={() => adviser.showRoles()}>
        {t('advice-roles-button')}
      </button>
    {/if}
    <button class="button icon quiet" aria-label={t('advice-close')} onclick={close}>
      <Icon name="close" />
    </button>
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    align-content: space-between;
    gap: 4px 14px;
    max-width: 880px;
    min-height: 100%;
    margin: auto;
    padding: 6px 8px 6px 10px;
    box-shadow:
      inset 0 0 0 2px var(--denim),
      var(--shadow);
    font-size: 13.5px;
    line-height: 1.18;
  }

  p {
    margin: 0;
    overflow-wrap: anywhere;
  }

  b {
    margin-right: 2px;
    color: var(--denim);
  }

  b :global(svg) {
    margin-right: 2px;
    vertical-align: -0.12em;
  }

  div {
    display: flex;
    gap: 5px;
  }

  .button:not(.icon) {
    padding: 2px 10px 4px;
  }

  .primary {
    flex: 1;
  }

  @container dock (width >= 680px) {
    section {
      grid-template-columns: minmax(0, 1fr) fit-content(46%);
      align-content: center;
      align-items: center;
      padding: 7px 14px 7px 18px;
      font-size: 15px;
    }
  }
</style>
