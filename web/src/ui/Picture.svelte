<!-- A picture that fills its parent. With no name, a star. -->
<script lang="ts">
  import { pictureOf, type Gallery } from './art';
  import Icon from './Icon.svelte';

  let { gallery, name }: { gallery: Gallery; name: string } = $props();

  const src = $derived(pictureOf(gallery, name));
</script>

{#if src}
  <img {src} alt="" draggable="false" />
{:else}
  <span><Icon name="star" /></span>
{/if}

<style>
  img,
  span {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  span {
    color: var(--leather);
    font-size: 1.5em;
  }
</style>
