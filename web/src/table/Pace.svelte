<!-- The host's button for how long the bots take. Each tap goes to the next pace. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import { PACES } from '../options/choices';
  import Icon from '../ui/Icon.svelte';
  import Named from '../ui/Named.svelte';
  import { getBoard } from './board.svelte';

  let { worded }: { worded: boolean } = $props();

  const board = getBoard();

  const index = $derived(PACES.findIndex(({ delay }) => board.state.options.bot_delay >= delay));
  const pace = $derived(PACES.at(index)!.name);
  const next = $derived(PACES[(index + 1) % PACES.length]);
  const label = $derived(t('table-pace', { pace: t(`pace-${pace}`) }));
</script>

<button
  class={['button', { icon: !worded }]}
  title={worded ? undefined : label}
  onclick={() => board.live.setOptions({ bot_delay: next.delay })}
>
  <Named name={label}>
    {#if worded}<Icon name="pace" />{label}{:else}<span>
        {t('table-pace-short', { pace })}
      </span>{/if}
  </Named>
</button>

<style>
  span {
    font-size: 16px;
  }
</style>
