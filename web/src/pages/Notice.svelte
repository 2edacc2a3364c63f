<!-- A whole page that says one thing, with the way back to the first page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sunset from '../home/Sunset.svelte';
  import { t } from '../lib/i18n';
  import { follow } from '../lib/router.svelte';
  import Language from '../options/Language.svelte';

  const {
    title,
    text,
    home = true,
    children,
  }: { title: string; text: string; home?: boolean; children?: Snippet } = $props();
</script>

<main>
  <Sunset />
  <div class="panel stack">
    <h1>{title}</h1>
    <p>{text}</p>
    {@render children?.()}
    {#if home}
      <a class={['button', { primary: !children }]} href="/" onclick={follow}>
        {t('to-first-page')}
      </a>
    {/if}
    {#if home}<Language />{/if}
  </div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 16px 16px 14vh;
    overflow: hidden;
  }

  .panel {
    position: relative;
    width: min(100%, 420px);
    padding: 28px 24px;
    text-align: center;
    text-wrap: balance;
  }

  h1 {
    font-size: 28px;
  }
</style>
