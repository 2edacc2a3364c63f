<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  const code = $derived(encode(text, { ecc: 'L', border: 3 }));
  const squares = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}><path d={squares} /></svg>

<style>
  svg {
    flex: none;
    width: 148px;
    height: 148px;
    border: 1px solid var(--leather);
    border-radius: 6px;
    background: #fffdf6;
    fill: var(--ink);
    shape-rendering: crispEdges;
  }
</style>
