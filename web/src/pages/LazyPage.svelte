<!-- A page that is left out of the first load: its code and its words are fetched together. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import { loadMessages, t } from '../lib/i18n';
  import Notice from './Notice.svelte';

  interface Wanted {
    code: () => Promise<{ default: Component<Props> }>;
    words: string;
    props: Props;
  }

  const { code, words, props }: Wanted = $props();

  const arriving = untrack(() => Promise.all([code(), loadMessages(words)]));
</script>

{#await arriving then [{ default: Page }]}
  <Page {...props} />
{:catch}
  <Notice title={t('page-unfetched')} text={t('error-offline')}>
    <!-- A browser remembers a failed import until the page loads afresh. -->
    <button class="button primary" onclick={() => location.reload()}>{t('page-retry')}</button>
  </Notice>
{/await}
