<!-- A character in a round brass frame, as wide as its parent. -->
<script lang="ts">
  import Picture from './Picture.svelte';

  let { character }: { character: string } = $props();
</script>

<span><Picture gallery="characters" name={character} /></span>

<style>
  span {
    display: block;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: max(2px, 0.13em) solid var(--brass);
    border-radius: 50%;
    background: var(--sand);
    box-shadow:
      0 0 0 1px var(--ink),
      0 1px 3px #0008;
  }
</style>
