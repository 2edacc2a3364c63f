<script lang="ts">
  const SHAPES: Record<string, string> = {
    H: 'M10 19C4 13 1 10 1 6.2 1 1 8 0 10 5c2-5 9-4 9 1.2C19 10 16 13 10 19z',
    D: 'M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z',
    S: 'M10 0c4 5 9 7.5 9 11.5 0 4.5-6 5-8 2 0 3 1 4.5 3 6H6c2-1.5 3-3 3-6-2 3-8 2.5-8-2C1 7.5 6 5 10 0z',
    C: 'M7 8a4.3 4.3 0 116 0 4.3 4.3 0 11-2 6c0 3 1 4 3 5.5H6C8 18 9 17 9 14a4.3 4.3 0 11-2-6z',
  };

  let { suit }: { suit: string } = $props();
</script>

<svg viewBox="0 0 20 20" aria-hidden="true"><path d={SHAPES[suit]} /></svg>

<style>
  svg {
    display: block;
    width: 0.92em;
    height: 0.92em;
    fill: currentColor;
  }
</style>
