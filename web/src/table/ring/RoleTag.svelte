<!-- Your role and goal. A tap turns it face down, for when someone sits next to you. -->
<script lang="ts">
  import { has, say, t } from '../../lib/i18n';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { getBoard } from '../board.svelte';

  let { seat, large }: { seat: number; large: boolean } = $props();

  const board = getBoard();

  const role = $derived(board.roleCovered ? null : board.view.seats[seat].role);
  const goal = $derived.by(() => {
    const whole = board.words.goal;
    if (!role || !whole) return '';
    if (large) return say(whole);
    return has(`table-${whole.id}`) ? t(`table-${whole.id}`) : t(`table-goal-${role}`);
  });
</script>

<button class={{ covered: !role, large }} data-testid="role" onclick={() => board.toggleCover()}>
  {#if role}
    <span class="badge"><Picture gallery="roles" name={role} /></span>
    <b>{t(`name-${role}`)}</b>
    <span class="goal">{goal}</span>
    <i title={t('table-cover')}><Icon name="covered" /></i>
    <span class="visually-hidden">{t('table-cover')}</span>
  {:else}
    <Icon name="eye" />
    <span>{t('table-uncover')}</span>
  {/if}
</button>

<style>
  button {
    position: absolute;
    bottom: 0;
    left: calc(50% + var(--seat-width) / 2 + 0.55em);
    display: grid;
    grid-template: auto auto / auto 1fr auto;
    place-content: center stretch;
    align-items: center;
    gap: 0.1em 0.2em;
    width: min(12em, 50cqw - var(--seat-width) / 2 - 0.55em);
    min-height: var(--seat-height);
    padding: 0.2em 0.45em;
    border-radius: 0.5em;
    background: var(--sheet);
    box-shadow:
      inset 0 0 0 0.14em var(--paper),
      inset 0 0 0 calc(0.14em + 1px) #7a4a2666,
      0 0 0 1px var(--ink),
      var(--shadow);
    color: var(--ink);
    line-height: 1.1;
    text-align: left;
  }

  .badge {
    width: 1.8em;
    height: 1.8em;
  }

  b {
    min-width: 0;
    font: 1.04em var(--display);
  }

  .goal {
    grid-column: 1 / -1;
    padding-left: 0.15em;
    font-size: max(12px, 0.72em);
  }

  i {
    display: flex;
    grid-area: 1 / 3;
    color: var(--ink-soft);
  }

  .large {
    padding-inline: 0.6em;
  }

  .covered {
    display: flex;
    flex-direction: column;
    justify-content: center;
    background:
      repeating-linear-gradient(45deg, #0002 0 1px, #0000 1px 8px),
      repeating-linear-gradient(-45deg, #0002 0 1px, #0000 1px 8px), #7d2620;
    color: var(--paper-light);
    font-weight: 700;
  }

  .covered :global(svg) {
    font-size: 1.6em;
  }

  .covered span {
    font-size: max(12px, 0.8em);
  }
</style>
