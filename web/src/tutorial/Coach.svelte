<!-- The guided game's sentence. It has a row of its own, so it never covers what it points at. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../lib/i18n';
  import { go } from '../lib/router.svelte';
  import { unlist } from '../lib/seats';
  import { getBoard } from '../table/board.svelte';
  import { focusFirst } from '../table/keyboard';
  import Picture from '../ui/Picture.svelte';
  import { Coaching } from './coaching.svelte';
  import Pointer from './Pointer.svelte';
  import { noteLearned } from './progress';

  const board = getBoard();
  const coaching = new Coaching(board);

  // The sentence waits for the effects, so that it never tells what is yet to be seen.
  let shown = $state.raw(coaching.lesson);
  $effect.pre(() => {
    if (!board.director.busy && board.state.lesson) shown = coaching.lesson;
  });
  const step = $derived(shown.step);
  const task = $derived(shown.task);
  const current = $derived(step === board.state.lesson?.step);
  const target = $derived(current ? coaching.target : null);
  const sight = $derived(current ? coaching.sight : null);

  const nudge = $derived.by(() => {
    const { slip } = coaching;
    if (slip?.step !== step) return '';
    if (slip.seat !== undefined) return t(`tutorial-wrong-${shown.name}`, { seat: slip.seat });
    return t(`tutorial-nudge-${task === 'read' || task === 'call' ? task : 'move'}`);
  });

  onMount(() => {
    board.intent.guide = coaching;
    return () => (board.intent.guide = null);
  });

  $effect(() => {
    if (task !== 'done') return;
    noteLearned();
    untrack(() => unlist(board.live.id));
  });

  // The keys follow the arrow. A frame later, so as to come after the table's own choice of focus.
  $effect(() => {
    void [step, coaching.slip];
    const own = { read: '[data-testid=coach-next]', call: '#coach-words' };
    const wanted = task === 'read' || task === 'call' ? own[task] : target;
    if (!wanted) return;
    const frame = requestAnimationFrame(() => {
      void focusFirst(wanted);
      // Where the screen is too low for the whole table, as when zoomed in.
      document.querySelector(target ?? sight ?? wanted)?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  });

  function next(event: MouseEvent): void {
    // The second half of a double tap would skip a sentence.
    if (!current || event.detail > 1) return;
    board.intent.clear();
    void coaching.answer();
  }

  function leave(): void {
    unlist(board.live.id);
    go('/');
  }
</script>

<section class="panel" aria-labelledby="coach-title" data-testid="coach" data-step={step}>
  <h2 id="coach-title" class="visually-hidden">{t('tutorial-title')}</h2>
  <span class="badge"><Picture gallery="roles" name="sheriff" /></span>
  <div id="coach-words" tabindex="-1" aria-live="polite">
    {#key shown.name}<p>{t(`tutorial-step-${shown.name}`)}</p>{/key}
    {#key coaching.slip}{#if nudge}<p class="nudge">{nudge}</p>{/if}{/key}
  </div>
  <div class="buttons">
    <button class="button quiet" onclick={leave}>{t('tutorial-leave')}</button>
    {#if task === 'read'}
      <button
        class="button primary"
        data-testid="coach-next"
        aria-describedby="coach-words"
        onclick={next}
      >
        {t('tutorial-next')}
      </button>
    {/if}
  </div>
  <progress
    value={step + 1}
    max={shown.steps}
    aria-label={t('tutorial-progress', { step: step + 1, steps: shown.steps })}
  ></progress>
</section>
{#if target}{#key target}<Pointer selector={target} tap />{/key}{/if}
{#if sight}<Pointer selector={sight} tap={false} />{/if}

<style>
  section {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    max-width: 880px;
    margin: 0 auto;
    padding: 3px 4px 5px 12px;
    overflow: hidden;
    box-shadow:
      inset 5px 0 var(--denim),
      var(--shadow);
  }

  :global(html:has([data-testid='coach'])) {
    scroll-padding-block: 130px 26px;
  }

  .badge {
    display: none;
  }

  #coach-words {
    flex: 1;
    min-width: 0;
    outline: none;
    font-size: 15px;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  p {
    margin: 0;
    animation: arrive 0.25s;
  }

  .nudge {
    color: var(--blood);
    font-size: 0.87em;
    font-style: italic;
  }

  .buttons {
    display: flex;
    flex-direction: column;
    align-self: stretch;
    justify-content: space-between;
    gap: 2px;
    min-width: 68px;
  }

  .button {
    padding-inline: 8px;
  }

  .quiet {
    border-color: transparent;
    color: var(--ink-soft);
    font-size: 14px;
    font-weight: 400;
    text-decoration: underline;
  }

  progress {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 4px;
    border: 0;
    background: #7a4a2640;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--denim);
  }

  progress::-moz-progress-bar {
    background: var(--denim);
  }

  @media (min-width: 700px) and (min-height: 521px) {
    section {
      gap: 16px;
      padding-inline: 20px 14px;
    }

    .badge {
      display: block;
      flex: none;
      width: 56px;
      height: 56px;
    }

    #coach-words {
      font-size: 20px;
    }

    .buttons {
      flex-direction: row-reverse;
      align-items: center;
      justify-content: end;
      gap: 8px;
    }

    .primary {
      min-width: 110px;
      min-height: 52px;
      font-size: 18px;
    }
  }

  @keyframes arrive {
    from {
      translate: 0 5px;
      opacity: 0;
    }
  }
</style>
