<!-- One field and one button. The name is remembered for next time. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import { serverInfo } from '../lib/info.svelte';
  import { load, save } from '../lib/storage';

  const { action, onname }: { action: string; onname: (name: string) => void } = $props();

  const id = $props.id();
  let name = $state(load('name') ?? '');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    save('name', name.trim());
    onname(name.trim());
  }
</script>

<form class="field" onsubmit={submit}>
  <label class="caption" for={id}>{t('your-name')}</label>
  <div class="field-row">
    <!-- svelte-ignore a11y_autofocus (typing a name is all that there is to do here) -->
    <input
      {id}
      bind:value={name}
      required
      pattern=".*\S.*"
      maxlength={serverInfo()?.name_limit}
      autocomplete="nickname"
      enterkeyhint="go"
      dir="auto"
      spellcheck="false"
      autofocus
    />
    <button class="button primary">{action}</button>
  </div>
</form>
