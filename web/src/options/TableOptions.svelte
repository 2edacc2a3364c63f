<!-- Every option of a table that has not started. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import type { Info, OptionChanges } from '../lib/wire';
  import { botName, type OnChange } from './choices';
  import Segments from './Segments.svelte';
  import Sets from './Sets.svelte';
  import Timing from './Timing.svelte';

  interface Props {
    info: Info;
    options: OptionChanges;
    onchange: OnChange;
    automatic?: boolean;
  }

  const { info, options, onchange, automatic }: Props = $props();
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
<Sets {info} chosen={options.sets ?? []} onchange={(sets) => onchange({ sets })} />
<Timing {options} {onchange} {automatic} />
