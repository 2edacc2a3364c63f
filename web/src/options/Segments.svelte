<!-- One choice of a few, as a row of keys. -->
<script lang="ts" generics="Value">
  interface Props {
    legend: string;
    choices: { value: Value; label: string }[];
    value: Value;
    /** If it answers false, the choice goes back to `value`. */
    onchange: (value: Value) => void | Promise<boolean>;
    hint?: string;
  }

  const { legend, choices, value, onchange, hint }: Props = $props();
  const name = $props.id();
  let shown = $derived(value);

  async function choose(choice: Value) {
    shown = choice;
    if ((await onchange(choice)) === false) shown = value;
  }
</script>

<fieldset class="field" aria-describedby={hint && `${name}-hint`}>
  <legend class="caption">{legend}</legend>
  <div class="segments">
    {#each choices as choice (choice.value)}
      <label>
        <input
          class="covering"
          type="radio"
          {name}
          checked={choice.value === shown}
          onchange={() => choose(choice.value)}
        />
        {choice.label}
      </label>
    {/each}
  </div>
  {#if hint}<p class="hint" id="{name}-hint">{hint}</p>{/if}
</fieldset>
