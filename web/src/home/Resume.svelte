<!-- This browser's unfinished games. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { refusedWith, tableApi } from '../lib/api';
  import { ago, t } from '../lib/i18n';
  import { follow } from '../lib/router.svelte';
  import { listedTables, tokenFor, unlist } from '../lib/seats';
  import type { Summary } from '../lib/wire';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';

  const AT_A_TIME = 4;

  let unread = $state.raw(listedTables());
  let games: Summary[] = $state.raw([]);

  async function unfinished(table: string): Promise<Summary[]> {
    try {
      const game = await tableApi(table, tokenFor(table)).summary();
      if (game.status !== 'over') return [game];
      unlist(table);
    } catch (error) {
      if (refusedWith(error, 'no-table', 'no-token', 'bad-token')) unlist(table);
    }
    return [];
  }

  async function readMore() {
    const tables = unread.slice(0, AT_A_TIME);
    unread = unread.slice(AT_A_TIME);
    const found = (await Promise.all(tables.map(unfinished))).flat();
    games = [...games, ...found];
  }

  function hide({ table }: Summary) {
    unlist(table);
    games = games.filter((game) => game.table !== table);
  }

  function details({ names, players, updated }: Summary): string {
    const company =
      names.length > 1 ? t('resume-people', { names }) : t('summary-seats', { count: players });
    return `${company} · ${ago(updated)}`;
  }

  onMount(readMore);
</script>

{#if games.length}
  <section aria-labelledby="resume">
    <h2 id="resume">{t('resume')}</h2>
    <ul>
      {#each games as game (game.table)}
        {const title = $derived(game.character ? t(`name-${game.character}`) : t('resume-lobby'))}
        <li>
          <a href="/t/{game.table}" onclick={follow}>
            <span class="portrait">
              <Picture gallery="characters" name={game.character ?? ''} />
            </span>
            <span class="words">
              <b>{title}</b>
              <small>{details(game)}</small>
            </span>
            {#if game.asked}<span class="asked">{t('resume-asked')}</span>{/if}
          </a>
          <button
            class="button icon quiet"
            aria-label={t('resume-hide', { title })}
            onclick={() => hide(game)}
          >
            <Icon name="close" />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if unread.length}
  <button class="button quiet" onclick={readMore}>{t('resume-more')}</button>
{/if}
<a class="button quiet" href="/games" onclick={follow}>{t('games-link')}</a>

<style>
  h2 {
    margin: 0 4px 8px;
    color: var(--brass-light);
    font-size: 18px;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    border: 1px solid #c9972f50;
    border-radius: 8px;
    background: #3d241490;
  }

  li:hover {
    border-color: var(--brass);
  }

  li .button {
    border-color: transparent;
    font-size: 16px;
  }

  li a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    padding: 6px 0 6px 8px;
    border-radius: 8px;
    text-decoration: none;
  }

  .portrait {
    flex: none;
    width: 44px;
    height: 44px;
    overflow: hidden;
    border-radius: 50%;
    background: var(--paper);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  .words > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--sand);
    font-size: 13px;
  }

  .asked {
    padding: 2px 8px;
    border-radius: 12px;
    background: var(--polish);
    color: var(--ink);
    font-size: 12px;
    font-weight: 700;
  }
</style>
