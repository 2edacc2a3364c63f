<script lang="ts">
  import type { LiveTable } from "../lib/table.svelte";

  const { live }: { live: LiveTable } = $props();
</script>

<div data-table={live.id}></div>
