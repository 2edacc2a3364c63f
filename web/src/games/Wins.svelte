<!-- Wins by role, in the finished games that count. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import type { Listed } from '../lib/wire';
  import Picture from '../ui/Picture.svelte';

  const { games }: { games: Listed[] } = $props();

  const ROLES = ['sheriff', 'deputy', 'outlaw', 'renegade'];

  const counted = $derived(games.filter(({ counts, status }) => counts && status === 'over'));
  const tally = (some: Listed[]) => ({ won: some.filter((g) => g.won).length, count: some.length });
</script>

<section class="panel" aria-labelledby="wins">
  <h2 id="wins">{t('games-wins')}</h2>
  <ul>
    {#each ROLES as role (role)}
      {const { won, count } = $derived(tally(counted.filter((game) => game.role === role)))}
      <li>
        <span class="badge"><Picture gallery="roles" name={role} /></span>
        <b>{t(`name-${role}`)}</b>
        <span>{t('games-tally', { won, count })}</span>
        <span class="bar"><span style:width="{count && (100 * won) / count}%"></span></span>
      </li>
    {/each}
  </ul>
  <p class="muted">{t('games-total', tally(counted))} {t('games-uncounted')}</p>
</section>

<style>
  section {
    text-align: center;
  }

  h2 {
    font-size: 22px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: 14px 20px;
    margin: 12px 0;
    padding: 0;
  }

  li {
    display: grid;
    align-content: start;
    justify-items: center;
    font-size: 14px;
  }

  b {
    font: 17px/1.4 var(--display);
  }

  .badge {
    width: 48px;
    height: 48px;
  }

  .bar {
    display: flex;
    width: 100%;
    height: 8px;
    margin-top: 4px;
    overflow: hidden;
    border: 1px solid var(--leather);
    border-radius: 4px;
  }

  .bar span {
    background: var(--rust);
  }

  p {
    margin: 0;
    font-size: 14px;
  }

  @media (width >= 560px) {
    ul {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
