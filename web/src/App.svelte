<script lang="ts">
  import HomePage from './home/HomePage.svelte';
  import { route } from './lib/router.svelte';
  import LazyPage from './pages/LazyPage.svelte';
  import TablePage from './pages/TablePage.svelte';
  import Toasts from './pages/Toasts.svelte';
  import RulesPage from './rules/RulesPage.svelte';
</script>

{#key route.visit}
  {#if route.table}
    <TablePage id={route.table} />
  {:else if location.pathname === '/rules'}
    <RulesPage />
  {:else if route.replay}
    <LazyPage
      code={() => import('./replay/ReplayPage.svelte')}
      words="replay"
      props={{ id: route.replay }}
    />
  {:else if route.games}
    <LazyPage code={() => import('./games/GamesPage.svelte')} words="replay" props={{}} />
  {:else}
    <HomePage />
  {/if}
{/key}
<Toasts />
