<!-- A section that is folded away behind its title and a summary of what is in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    title: string;
    summary?: string[];
    children: Snippet;
  }

  const { title, summary = [], children }: Props = $props();
</script>

<details>
  <summary>
    <b>{title}</b>
    <span class="summary">{summary.join(' · ')}</span>
    <span class="arrow"><Icon name="slow" /></span>
  </summary>
  <div class="stack inside">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--tap);
    padding: 0 4px;
    border-radius: 6px;
    cursor: pointer;
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .summary {
    flex: 1;
    font-size: 14px;
    line-height: 1.2;
    text-align: end;
    opacity: 0.8;
  }

  .inside {
    padding: 4px 4px 14px;
  }

  .arrow {
    display: flex;
    rotate: 90deg;
    transition: rotate 0.15s;
  }

  [open] .arrow {
    rotate: -90deg;
  }
</style>
