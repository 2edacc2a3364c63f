<!-- A titled sheet in the column beside the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Its share of the column's height, as in CSS. */
    flex: string;
    children: Snippet;
  }

  const { title, flex, children }: Props = $props();
</script>

<div class="panel" style:flex>
  <h2>{title}</h2>
  {@render children()}
</div>

<style>
  .panel {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 14px 12px 12px 16px;
  }

  h2 {
    margin-bottom: 4px;
    padding-bottom: 6px;
    border-bottom: 3px double #7a4a2670;
    font-size: 18px;
    text-align: center;
  }
</style>
