<!-- Fetches the coach and its sentences, which only a guided game needs. -->
<script lang="ts">
  import { loadMessages, t } from '../lib/i18n';

  const loading = Promise.all([import('./Coach.svelte'), loadMessages('tutorial')]);
</script>

<div>
  {#await loading then [{ default: Coach }]}
    <Coach />
  {:catch}
    <p class="panel" role="alert">
      {t('tutorial-unloaded')}
      <button class="button" onclick={() => location.reload()}>{t('tutorial-reload')}</button>
    </p>
  {/await}
</div>

<style>
  /* As high as the longest sentence, so that the table stays still. */
  div {
    position: sticky;
    top: 0;
    z-index: 11;
    display: grid;
    grid-area: coach;
    min-height: 106px;
    padding: 4px 4px 2px;
  }

  p {
    margin: 0;
  }
</style>
