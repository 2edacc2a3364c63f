<!--
  The inside of a button that shows pictures and bare numbers, with a sentence to say for them.
  An `aria-label` would have to repeat every scrap of the visible text, in its order.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { name, children }: { name: string; children: Snippet } = $props();
</script>

<span class="visually-hidden">{name}</span>
<span class="seen" aria-hidden="true">{@render children()}</span>

<style>
  .seen {
    display: contents;
  }
</style>
