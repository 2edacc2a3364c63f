<script lang="ts">
  import HomePage from './home/HomePage.svelte';
  import { route } from './lib/router.svelte';
  import TablePage from './pages/TablePage.svelte';
  import Toasts from './pages/Toasts.svelte';
  import RulesPage from './rules/RulesPage.svelte';
</script>

{#key route.visit}
  {#if route.table}
    <TablePage id={route.table} />
  {:else if location.pathname === '/rules'}
    <RulesPage />
  {:else}
    <HomePage />
  {/if}
{/key}
<Toasts />
