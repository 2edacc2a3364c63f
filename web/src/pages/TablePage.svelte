<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { LiveTable } from "../lib/table.svelte";
  import GameScreen from "../table/GameScreen.svelte";

  const { id }: { id: string } = $props();
  const live = new LiveTable(untrack(() => id));
  onDestroy(() => live.close());
</script>

{#if live.state?.view}
  <GameScreen {live} />
{/if}
