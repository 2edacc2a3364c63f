<!-- The move that led to this moment, and what came of it, in words. -->
<script lang="ts">
  import { say, t } from '../lib/i18n';
  import { getBoard } from '../table/board.svelte';
  import type { Projector } from './projector.svelte';

  const { projector }: { projector: Projector } = $props();

  const board = getBoard();

  const { reel } = $derived(projector);
  const told = $derived(reel.story.slice(reel.eventsBefore).flatMap((p) => (p ? [say(p)] : [])));
  const lines = $derived.by(() => {
    const { made } = reel.frame;
    if (!made) return [t('replay-dealt'), ...told.slice(-2)];
    if (board.over) return [say(board.words.prompt), ...told];
    const name = board.nameOf(made.seat);
    if (made.label) return [t('replay-move', { name, move: made.label }), ...told];
    return told.length ? told : [t('replay-unseen-move', { name })];
  });
  const cutShort = $derived(reel.moment === reel.last && !board.over);
</script>

<p data-testid="move" aria-live={projector.playing ? 'off' : 'polite'} aria-atomic="true">
  <b>{lines[0]}</b>
  <span>{cutShort ? t('replay-cut-short') : lines.slice(1).join(' ')}</span>
</p>

<style>
  p {
    display: grid;
    align-content: center;
    height: 3.6em;
    margin: 0 8px;
    overflow: hidden;
    font-size: 13px;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  b,
  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  span {
    color: var(--ink-soft);
  }

  p:has(span:not(:empty)) b {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }

  @container desk (width >= 640px) {
    p {
      font-size: 16px;
    }
  }
</style>
