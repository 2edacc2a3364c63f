<!-- The story and the question, for a screen reader. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { say } from '../lib/i18n';
  import { getBoard } from './board.svelte';

  const board = getBoard();

  let told = $state('');

  onMount(() =>
    board.live.onEvents((events) => {
      const phrases = board.live.story.slice(-events.length).filter((phrase) => phrase !== null);
      if (phrases.length) told = phrases.map(say).join(' ');
    }),
  );
</script>

<div class="visually-hidden" aria-live="polite">
  <p>{told}</p>
  <p>{board.asked ? say(board.words.prompt) : ''}</p>
</div>
