<!-- The choice of language, each in its own name. -->
<script lang="ts">
  import { explain } from '../lib/api';
  import { t } from '../lib/i18n';
  import { language, languages, ownName, switchLanguage } from '../lib/language.svelte';
  import { toast } from '../lib/toasts.svelte';

  async function choose(select: HTMLSelectElement) {
    try {
      await switchLanguage(select.value);
    } catch (error) {
      select.value = language();
      toast(explain(error));
    }
  }
</script>

<span class="language">
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="9" />
    <ellipse cx="12" cy="12" rx="4" ry="9" />
    <path d="M3.5 9h17M3.5 15h17" />
  </svg>
  <select
    aria-label={t('language')}
    data-testid="language"
    value={language()}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each languages as code (code)}
      <option value={code} lang={code}>{ownName(code)}</option>
    {/each}
  </select>
</span>

<style>
  .language {
    position: relative;
    display: inline-grid;
    align-items: center;
    place-self: center;
    color: var(--paper-light);
  }

  svg {
    position: absolute;
    left: 12px;
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    pointer-events: none;
  }

  .language select {
    width: auto;
    min-height: var(--tap);
    padding: 0 14px 0 36px;
    border: 1px solid var(--brass);
    border-radius: 22px;
    background: var(--night);
    box-shadow: none;
    color: inherit;
    /* Under 16 px, iOS zooms in on it. */
    font-size: 16px;
    appearance: none;
    cursor: pointer;
  }
</style>
