<!-- The expansions, each with a line on what it adds. -->
<script lang="ts">
  import { has, t } from '../lib/i18n';
  import type { Info } from '../lib/wire';
  import { setName } from './choices';

  interface Props {
    info: Info;
    chosen: string[];
    /** If it answers false, the choice goes back to `chosen`. */
    onchange: (sets: string[]) => void | Promise<boolean>;
  }

  const { info, chosen, onchange }: Props = $props();

  // The first set is the game itself, and the others add to it.
  const [base, ...expansions] = $derived(info.sets);
  let shown = $derived(chosen);

  async function toggle(set: string) {
    shown = [base, ...expansions.filter((each) => shown.includes(each) !== (each === set))];
    if ((await onchange(shown)) === false) shown = chosen;
  }

  function about(set: string): string {
    if (has(`option-set-${set}`)) return t(`option-set-${set}`);
    const count = (things: { set: string }[]) => things.filter((each) => each.set === set).length;
    const { cards, characters, events } = info;
    return t('option-outside-set', {
      cards: count(cards),
      characters: count(characters),
      events: count(events),
    });
  }
</script>

<fieldset class="field">
  <legend class="caption">{t('option-sets')}</legend>
  <div>
    {#each expansions as set (set)}
      <label>
        <input
          class="covering"
          type="checkbox"
          checked={shown.includes(set)}
          onchange={() => toggle(set)}
        />
        <i></i>
        <span><b>{setName(set)}</b>{about(set)}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    border: 1px solid var(--leather);
    border-radius: 7px;
    background: var(--paper-light);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--tap);
    padding: 6px 10px;
    font-size: 13px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  label + label {
    border-top: 1px solid #7a4a2655;
  }

  label:has(:checked) {
    background: #e2b54d44;
  }

  b {
    display: block;
    font-size: 15px;
  }

  i {
    display: grid;
    flex: none;
    place-content: center;
    width: 22px;
    height: 22px;
    border: 2px solid var(--leather);
    border-radius: 5px;
  }

  :checked + i {
    background: var(--leather);
  }

  :checked + i::after {
    content: '';
    width: 7px;
    height: 13px;
    margin-top: -3px;
    border: solid var(--paper-light);
    border-width: 0 2.5px 2.5px 0;
    rotate: 45deg;
  }
</style>
