<!-- A role that is known, or with `guess`, one that the viewer only suspects. -->
<script lang="ts">
  import type { Role } from '../../lib/wire';
  import Picture from '../../ui/Picture.svelte';
  import { getBoard } from '../board.svelte';
  import { explains } from '../hint.svelte';

  let { role, guess = false }: { role: Role; guess?: boolean } = $props();

  const board = getBoard();
</script>

<span class={{ guess }} data-role={role} {@attach !board.trio && explains(role)}>
  <Picture gallery="roles" name={role} />
  {#if guess}<b>?</b>{/if}
</span>

<style>
  span {
    position: absolute;
    bottom: -0.25em;
    left: -0.35em;
    width: 2.1em;
    height: 2.1em;
    filter: drop-shadow(0 1px 1px #000a);
  }

  /* Brass on a brass frame needs a ground of its own. */
  [data-role='sheriff'] {
    width: 2.3em;
    height: 2.3em;
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--ink) 88%, #0000 92%);
  }

  .guess {
    padding: 0.1em;
    border: 1px dashed var(--ink);
    border-radius: 50%;
    background: var(--paper-light);
  }

  b {
    position: absolute;
    right: -0.55em;
    bottom: -0.1em;
    width: 1.1em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper-light);
    font-size: max(12px, 0.75em);
    line-height: 1.1;
  }
</style>
