<script lang="ts">
  import { toasts } from "../lib/toasts.svelte";
</script>

<div role="alert">
  {#each toasts as text (text)}
    <p class="panel" data-testid="toast">{text}</p>
  {/each}
</div>
