<!-- A frame round one thing on the screen, with an arrow if it is to be tapped. It takes no taps. -->
<script lang="ts">
  interface Props {
    selector: string;
    tap: boolean;
  }

  let { selector, tap }: Props = $props();

  // Above a button of the prompt, the arrow would cover the question.
  const below = $derived(selector.includes('data-move'));

  let box: { x: number; y: number; width: number; height: number } | null = $state(null);

  // Cards slide and seats move with the window, and neither says so.
  $effect(() => {
    const wanted = selector;
    let frame = requestAnimationFrame(function follow() {
      const found = document.querySelector(wanted)?.getBoundingClientRect();
      const { x = 0, y = 0, width = 0, height = 0 } = found ?? {};
      if (!found) box = null;
      else if (box) Object.assign(box, { x, y, width, height });
      else box = { x, y, width, height };
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if box}
  <div
    class={{ tap, below }}
    aria-hidden="true"
    data-testid={tap ? 'pointer' : 'spotlight'}
    style:left="{box.x}px"
    style:top="{box.y}px"
    style:width="{box.width}px"
    style:height="{box.height}px"
  >
    {#if tap}<svg viewBox="0 0 28 28"><path d="M9 2h10v10h7L14 26 2 12h7z" /></svg>{/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: -1;
    border-radius: 8px;
    outline: 3px dashed #fff;
    outline-offset: 3px;
    box-shadow:
      0 0 0 7px var(--ink),
      0 0 22px 10px #ffd56a99;
    pointer-events: none;
  }

  .tap {
    outline: 3px solid #fff;
    outline-offset: 1px;
    box-shadow:
      0 0 0 5px var(--ink),
      0 0 18px 8px #ffd56acc;
  }

  svg {
    position: absolute;
    bottom: calc(100% - 8px);
    left: calc(50% - 14px);
    width: 28px;
    fill: var(--brass-light);
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2.5;
    animation: beckon 0.6s ease-in-out 8 alternate;
  }

  .below svg {
    bottom: -24px;
    rotate: 180deg;
  }

  @keyframes beckon {
    to {
      translate: 0 -7px;
    }
  }
</style>
