<script lang="ts">
  import { innerWidth } from 'svelte/reactivity/window';
  import { t } from '../lib/i18n';
  import { hint } from './hint.svelte';

  const WIDTH = 260;
  const GAP = 10;

  let height = $state(0);
  let panel: HTMLElement | undefined = $state();

  // By its place, since it lets clicks through to what it covers.
  function onpointermove({ x, y }: PointerEvent): void {
    const box = panel?.getBoundingClientRect();
    const over = !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (hint.read && !over) hint.shown = null;
    hint.read = over;
  }
</script>

<svelte:window
  {onpointermove}
  onpointerdown={() => (hint.shown = null)}
  onkeydown={({ key }) => key === 'Escape' && (hint.shown = null)}
/>

{#if hint.shown}
  {const { name, box } = $derived(hint.shown)}
  {const rightmost = $derived((innerWidth.current ?? 0) - WIDTH - GAP)}
  <div
    class="panel"
    role="tooltip"
    bind:this={panel}
    bind:offsetHeight={height}
    style:width="{WIDTH}px"
    style:left="{Math.max(GAP, Math.min(rightmost, box.x + (box.width - WIDTH) / 2))}px"
    style:top="{box.top > height + 2 * GAP ? box.top - height - GAP : box.bottom + GAP}px"
  >
    <h3>{t(`name-${name}`)}</h3>
    {t(`help-${name}`)}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 30;
    padding: 12px 16px;
    font-size: 14px;
    line-height: 1.3;
    pointer-events: none;
  }

  h3 {
    margin-bottom: 3px;
    font-size: 17px;
  }
</style>
