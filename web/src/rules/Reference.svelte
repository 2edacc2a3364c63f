<!-- The rules, to browse or search. With `inPlay`, it is a sheet at a table that has those sets. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { t } from '../lib/i18n';
  import type { Info } from '../lib/wire';
  import { chapters, search } from './entries';
  import RuleEntry from './RuleEntry.svelte';

  let { info, inPlay }: { info: Info; inPlay?: string[] } = $props();

  let query = $state('');
  let current = $state('');

  const atTable = $derived(inPlay !== undefined);
  const top = $derived(atTable ? 3 : 2);
  const book = $derived(chapters(info, inPlay ?? []));
  const searching = $derived(query.trim() !== '');
  const found = $derived(search(book, query));

  async function show(id: string): Promise<void> {
    current = id;
    if (!atTable) history.replaceState(null, '', `#${id}`);
    await tick();
    const place = document.getElementById(`rule-${id}`);
    place?.scrollIntoView();
    place?.focus({ preventScroll: true });
  }

  let reference: HTMLElement;

  /** Results start at the top, however far down the reader was. */
  function oninput(): void {
    (reference.closest('.body') ?? document.documentElement).scrollTop = 0;
  }

  onMount(() => {
    const id = location.hash.slice(1).toLowerCase();
    // The lines above it settle only once their type has come.
    if (id && !atTable) void document.fonts.ready.then(() => show(id));
  });
</script>

<div bind:this={reference} class={{ sheet: atTable }}>
  <search>
    <input
      type="search"
      bind:value={query}
      {oninput}
      maxlength="100"
      aria-label={t('reference-search')}
      placeholder={t('reference-search')}
    />
  </search>
  <p role="status">
    {#if searching}{t('reference-found', { count: found.length, query: query.trim() })}{/if}
  </p>
  {#if searching}
    <div class="entries">
      {#each found as { entry, chapter } (entry.gallery + entry.id)}
        <RuleEntry
          {entry}
          {chapter}
          {atTable}
          level={top}
          current={entry.id === current}
          onpick={show}
        />
      {/each}
    </div>
  {:else}
    <nav aria-label={t('reference-contents')}>
      {#each book as { id, title } (id)}
        <button class="button quiet" onclick={() => show(id)}>{title}</button>
      {/each}
    </nav>
    {#each book as { id, title, parts } (id)}
      <section>
        <svelte:element this={`h${top}`} id="rule-{id}" class="chapter" tabindex="-1">
          {title}
          {#if inPlay?.some((set) => id === `set-${set}`)}
            <small>{t('reference-in-play')}</small>
          {/if}
        </svelte:element>
        {#each parts.filter(({ entries }) => entries.length) as part, index (index)}
          <svelte:element this={`h${top + 1}`} class="part">{part.title}</svelte:element>
          <div class="entries">
            {#each part.entries as entry (entry.id)}
              <RuleEntry
                {entry}
                {atTable}
                level={top + 2}
                current={entry.id === current}
                onpick={show}
              />
            {/each}
          </div>
        {/each}
      </section>
    {/each}
  {/if}
</div>

<style>
  /* The sheet keeps its height as results come and go. */
  .sheet {
    min-height: calc(100dvh - 110px);
  }

  search {
    position: sticky;
    top: 0;
    z-index: 1;
    display: block;
    padding: 8px;
    border-radius: 0 0 8px 8px;
    background: var(--grain), var(--leather);
    box-shadow: 0 2px 4px #0005;
    --focus: #fff;
  }

  .sheet search {
    top: -12px;
    margin-top: -12px;
  }

  input {
    width: 100%;
  }

  p {
    margin: 10px 6px;
    overflow-wrap: anywhere;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  nav .button {
    flex: 1 1 auto;
    padding-inline: 10px;
    font-size: 14px;
  }

  .chapter {
    margin: 26px 0 0;
    padding-bottom: 4px;
    border-bottom: 3px double #7a4a2670;
    color: var(--blood);
    font: 26px/1.15 var(--display);
    scroll-margin-top: 76px;
  }

  small {
    color: var(--ink-soft);
    font: 700 13px var(--text);
    white-space: nowrap;
  }

  .part {
    margin: 16px 6px 6px;
    color: var(--ink-soft);
    font: 700 13px var(--text);
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }

  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(310px, 100%), 1fr));
    gap: 0 18px;
  }
</style>
