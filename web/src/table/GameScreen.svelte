<script lang="ts">
  import { say } from '../lib/i18n';
  import type { LiveTable } from '../lib/table.svelte';

  let { live }: { live: LiveTable } = $props();

  const words = $derived(live.state?.words);
</script>

{#if words}
  <section class="panel" data-testid={live.state?.status === 'over' ? 'ending' : 'prompt'}>
    <p>{say(words.prompt)}</p>
    {#each words.choices as choice (choice.move)}
      <button class="button" data-move={choice.move} onclick={() => live.play(choice.move)}>
        {say(choice.label)}
      </button>
    {/each}
  </section>
{/if}
