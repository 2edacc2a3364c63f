<script lang="ts">
  import { t } from '../lib/i18n';
  import Icon from '../ui/Icon.svelte';
  import { toggle, wants } from './preferences.svelte';

  let { worded = false }: { worded?: boolean } = $props();

  const label = $derived(t(wants.sound ? 'access-mute' : 'access-unmute'));
</script>

<button
  class={['button', worded ? 'quiet' : 'icon']}
  aria-label={label}
  title={worded ? undefined : label}
  onclick={() => toggle('sound')}
>
  <Icon name={wants.sound ? 'sound' : 'silent'} />{#if worded}{label}{/if}
</button>
