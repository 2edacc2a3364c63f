<!-- Every option of a table that has not started. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import type { Info, OptionChanges } from '../lib/wire';
  import { botName, setName, type OnChange } from './choices';
  import Segments from './Segments.svelte';
  import Timing from './Timing.svelte';

  interface Props {
    info: Info;
    options: OptionChanges;
    onchange: OnChange;
    automatic?: boolean;
  }

  const { info, options, onchange, automatic }: Props = $props();

  // The first set is the game itself, and the others add to it.
  const sets = $derived(options.sets ?? info.sets.slice(0, 1));

  function toggle(set: string) {
    onchange({ sets: info.sets.filter((each) => sets.includes(each) !== (each === set)) });
  }
</script>

<Segments
  legend={t('option-seats')}
  choices={Object.keys(info.roles).map((count) => ({ value: Number(count), label: count }))}
  value={options.players}
  onchange={(players) => onchange({ players })}
/>
<Segments
  legend={t('option-bots')}
  choices={info.bots.map((level) => ({ value: level, label: botName(level) }))}
  value={options.bot}
  onchange={(bot) => onchange({ bot })}
/>
{#if info.sets.length > 1}
  <fieldset class="field">
    <legend class="caption">{t('option-sets')}</legend>
    <div class="segments">
      {#each info.sets as set, index (set)}
        <label>
          <input
            type="checkbox"
            checked={sets.includes(set)}
            disabled={index === 0}
            onchange={() => toggle(set)}
          />
          {setName(set)}
        </label>
      {/each}
    </div>
  </fieldset>
{/if}
<Timing {options} {onchange} {automatic} />
