<!-- Fetches the reference, which is no part of the first load. -->
<script lang="ts">
  import { getInfo } from '../lib/api';
  import { loadMessages, t } from '../lib/i18n';

  let { inPlay }: { inPlay?: string[] } = $props();

  const fetchAll = () =>
    Promise.all([import('./Reference.svelte'), getInfo(), loadMessages('reference')]);
</script>

{#await fetchAll()}
  <p role="status">{t('reference-loading')}</p>
{:then [{ default: Reference }, info]}
  <Reference {info} {inPlay} />
{:catch}
  <p role="alert">{t('error-offline')}</p>
  <!-- A browser remembers a module that failed until the page is loaded again. -->
  <button class="button primary" onclick={() => location.reload()}>{t('stopped-retry')}</button>
{/await}
