<script lang="ts">
  import { t } from '../lib/i18n';
  import { follow } from '../lib/router.svelte';
  import Rules from './Rules.svelte';
</script>

<svelte:head><title>{t('reference-title')} · {t('title')}</title></svelte:head>

<main>
  <header>
    <h1>{t('reference-title')}</h1>
    <a class="button" href="/" onclick={follow}>{t('to-first-page')}</a>
  </header>
  <div class="panel"><Rules /></div>
</main>

<style>
  main {
    max-width: 1120px;
    margin: auto;
    padding: 0 6px 24px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 14px 6px;
  }

  h1 {
    color: var(--brass-light);
    font-size: clamp(28px, 5vw, 42px);
  }

  .panel {
    min-height: 60dvh;
    padding: 1px clamp(10px, 2.4vw, 28px) 20px;
  }
</style>
