<!-- The sentence for what the table is showing just now. -->
<script lang="ts">
  import { say } from '../lib/i18n';
  import { getBoard } from './board.svelte';

  const { live, director } = getBoard();

  const index = $derived(
    live.story.findLastIndex((phrase, index) => phrase !== null && index < director.shown),
  );
  const phrase = $derived(live.story[index]);
</script>

{#key index}
  <span>{phrase ? say(phrase) : ''}</span>
{/key}

<style>
  span {
    display: -webkit-box;
    overflow: hidden;
    animation: appear 0.2s;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow-wrap: anywhere;
  }

  @keyframes appear {
    from {
      opacity: 0.65;
    }
  }
</style>
