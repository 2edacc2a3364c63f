<!-- `/r/ID`: fetches the replay, or says why there is none. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain, refusedWith } from '../lib/api';
  import { t } from '../lib/i18n';
  import { follow, revisit } from '../lib/router.svelte';
  import { toast } from '../lib/toasts.svelte';
  import Notice from '../pages/Notice.svelte';
  import Waiting from '../pages/Waiting.svelte';
  import { placeInAddress } from './address';
  import { download, getReplay } from './api';
  import ReplayScreen from './ReplayScreen.svelte';

  const { id }: { id: string } = $props();

  const { seat, moment } = placeInAddress();
  const arriving = untrack(() =>
    getReplay(id, seat).catch((error) => {
      // The address names a seat that this table does not have.
      if (seat !== null && refusedWith(error, 'bad-input')) return getReplay(id, null);
      throw error;
    }),
  );
</script>

<svelte:head><title>{t('replay-title')}</title></svelte:head>

{#await arriving}
  <Waiting />
{:then film}
  <svelte:boundary onerror={(error) => console.error(error)}>
    <ReplayScreen {film} {moment} />
    {#snippet failed()}
      <Notice title={t('replay-failed')} text={t('replay-crashed')}>
        <button class="button primary" onclick={revisit}>{t('replay-retry')}</button>
      </Notice>
    {/snippet}
  </svelte:boundary>
{:catch error}
  {#if refusedWith(error, 'no-table', 'not-found')}
    <Notice title={t('gone-table')} text={t('gone-table-help')}>
      <a class="button primary" href="/games" onclick={follow}>{t('games-link')}</a>
    </Notice>
  {:else if refusedWith(error, 'not-over')}
    <Notice title={t('replay-not-over')} text={t('replay-not-over-help')}>
      <a class="button primary" href="/t/{id}" onclick={follow}>{t('replay-to-table')}</a>
    </Notice>
  {:else if refusedWith(error, 'cannot-replay')}
    <Notice title={t('replay-failed')} text={explain(error)}>
      <button
        class="button primary"
        onclick={() => download(id).catch((failure) => toast(explain(failure)))}
      >
        {t('replay-download')}
      </button>
    </Notice>
  {:else}
    <Notice title={t('replay-failed')} text={explain(error)}>
      <button class="button primary" onclick={revisit}>{t('replay-retry')}</button>
    </Notice>
  {/if}
{/await}
