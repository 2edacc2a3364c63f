<!-- Who has sat down so far. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import type { LiveTable } from '../lib/table.svelte';
  import type { Sitter, TableState } from '../lib/wire';
  import Icon from '../ui/Icon.svelte';

  const { live, table }: { live: LiveTable; table: TableState } = $props();

  const SETTLE_MS = 700;

  let settledAt = 0;

  const graphemes = 'Segmenter' in Intl ? new Intl.Segmenter() : null;

  function initial(name: string): string {
    return graphemes?.segment(name).containing(0)?.segment ?? [...name][0] ?? '';
  }

  // The seats close up, so a second tap or a held key would remove whoever moved into the row.
  async function remove(event: MouseEvent, seat: number) {
    const doubled = event.detail > 1 || performance.now() < settledAt;
    settledAt = performance.now() + SETTLE_MS;
    if (!doubled && (await live.remove(seat))) settledAt = performance.now() + SETTLE_MS;
  }

  function notes(sitter: Sitter, seat: number): string {
    const you = seat === table.you?.seat;
    return [
      you && t('seat-you'),
      sitter.host && t('seat-host'),
      !you && !sitter.connected && t('seat-away'),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<ol>
  {#each table.sitters as sitter, seat (seat)}
    {#if sitter.kind === 'person'}
      {const name = $derived(sitter.name ?? t('seat', { seat: seat + 1 }))}
      <li data-testid="sitter">
        <span class="token" aria-hidden="true">{initial(name)}</span>
        <bdi class="name">{name}</bdi>
        <small>{notes(sitter, seat)}</small>
        {#if table.you?.host && seat !== table.you.seat}
          <button
            class="button icon quiet"
            aria-label={t('seat-remove', { name })}
            onclick={(event) => remove(event, seat)}
          >
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {:else}
      <li class="empty">
        <span class="token"><Icon name="bot" /></span>
        <span class="name">{t('seat-open')}</span>
        <small>{t(table.quick || table.public ? 'quick-seat-note' : 'seat-open-note')}</small>
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 48px;
    border-bottom: 1px solid #7a4a2633;
  }

  .token {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    overflow: hidden;
    border: 1px solid var(--ink);
    border-radius: 50%;
    background: var(--polish);
    font: 18px/1 var(--display);
    text-transform: uppercase;
  }

  .name {
    min-width: 0;
    font-size: 17px;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  small {
    flex: none;
    margin-inline-start: auto;
    color: var(--ink-soft);
    font-size: 13px;
  }

  .button {
    border-color: transparent;
    font-size: 18px;
  }

  .empty {
    color: var(--ink-soft);
  }

  .empty .token {
    border: 1px dashed var(--leather);
    background: none;
  }

  .empty .name {
    font-size: 16px;
    font-weight: 400;
  }
</style>
