<!-- Shown when not even the words could be fetched, with the few that travel with the code. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import Notice from './Notice.svelte';
</script>

<Notice title={t('unreachable')} text={t('error-offline')} home={false}>
  <button class="button primary" onclick={() => location.reload()}>{t('stopped-retry')}</button>
</Notice>
