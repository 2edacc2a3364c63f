<!-- Taking a seat over from another device, by the code that it shows. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import { claimSeat } from './claim';

  const { table }: { table: string } = $props();

  const id = $props.id();
  let code = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    claimSeat(table, code.trim());
  }
</script>

<form class="field" onsubmit={submit}>
  <label class="caption" for={id}>{t('claim-code')}</label>
  <div class="field-row">
    <input
      {id}
      bind:value={code}
      required
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
    />
    <button class="button">{t('claim-take')}</button>
  </div>
  <p class="hint">{t('claim-help')}</p>
</form>
