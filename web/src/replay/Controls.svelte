<!-- The slider, the buttons and the keys that move through a replay. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import GoOn from './GoOn.svelte';
  import type { Projector } from './projector.svelte';

  const { projector }: { projector: Projector } = $props();

  const SHAPES = {
    first: 'M4 5h3v14H4zM20 5v14L8 12z',
    turnBack: 'M12 5v14l-10-7zM22 5v14l-10-7z',
    back: 'M15 4l2.5 2.5L12 12l5.5 5.5L15 20l-8-8z',
    play: 'M7 4v16l14-8z',
    pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
    next: 'M9 4L6.5 6.5 12 12l-5.5 5.5L9 20l8-8z',
    turnOn: 'M2 5v14l10-7zM12 5v14l10-7z',
    last: 'M17 5h3v14h-3zM4 5v14l12-7z',
  };

  const { reel } = $derived(projector);
  const atStart = $derived(reel.moment === 0);
  const atEnd = $derived(reel.moment === reel.last);
  const position = $derived(t('replay-position', { moment: reel.moment, last: reel.last }));

  const first = () => projector.jump(0);
  const turnBack = () => projector.jump(reel.previousTurn);
  const back = () => projector.jump(reel.moment - 1);
  const toggle = () => projector.toggle();
  const next = () => projector.step();
  const turnOn = () => projector.jump(reel.nextTurn);
  const last = () => projector.jump(reel.last);

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (taken || target.matches('select') || document.querySelector('dialog[open]')) return;
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: event.shiftKey ? turnBack : back,
      ArrowRight: event.shiftKey ? turnOn : next,
      Home: first,
      End: last,
      ' ': target.matches('button, a, summary') ? undefined : toggle,
    };
    const action = keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />

<!-- Not `disabled`, which would drop the focus on reaching either end. -->
{#snippet key(shape: keyof typeof SHAPES, label: string, onclick: () => void, spent: boolean)}
  <button
    class={['button icon', { primary: onclick === toggle }]}
    aria-label={label}
    title={label}
    aria-disabled={spent}
    {onclick}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={SHAPES[shape]} /></svg>
  </button>
{/snippet}

<div class="controls" role="group" aria-label={t('replay-controls')}>
  <div class="keys">
    {@render key('first', t('replay-first'), first, atStart)}
    {@render key('turnBack', t('replay-previous-turn'), turnBack, atStart)}
    {@render key('back', t('replay-previous'), back, atStart)}
    {@render key(
      projector.playing ? 'pause' : 'play',
      t(projector.playing ? 'replay-pause' : 'replay-play'),
      toggle,
      false,
    )}
    {@render key('next', t('replay-next'), next, atEnd)}
    {@render key('turnOn', t('replay-next-turn'), turnOn, atEnd)}
    {@render key('last', t('replay-last'), last, atEnd)}
  </div>
  <div class="track">
    <input
      type="range"
      max={reel.last}
      value={reel.moment}
      aria-label={t('replay-slider')}
      aria-valuetext={position}
      oninput={(event) => projector.jump(event.currentTarget.valueAsNumber)}
    />
    <span aria-hidden="true">{reel.moment}/{reel.last}</span>
    <GoOn {projector} />
  </div>
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px 12px;
  }

  .keys {
    display: flex;
    justify-content: center;
    gap: clamp(0px, (100cqw - 320px) / 8, 6px);
  }

  svg {
    width: 20px;
    fill: currentColor;
  }

  [aria-disabled='true'] {
    cursor: default;
    filter: saturate(0.3);
    opacity: 0.6;
  }

  .track {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline: 8px 5px;
  }

  input {
    flex: 1;
    min-width: var(--tap);
    height: var(--tap);
    margin: 0;
    cursor: pointer;
  }

  span {
    min-width: 7.5ch;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }

  @container desk (width >= 640px) {
    .controls {
      grid-template-columns: auto minmax(0, 1fr);
      padding: 0 6px 4px 10px;
    }
  }
</style>
