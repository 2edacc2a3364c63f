<!-- What the public moves suggest about each hidden role. It keeps up as the game goes on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { say, t } from '../lib/i18n';
  import { getBoard } from '../table/board.svelte';
  import Picture from '../ui/Picture.svelte';
  import Portrait from '../ui/Portrait.svelte';

  /** Slower than the server's limit on hints, however fast the bots play. */
  const REFRESH_MS = 1500;

  const board = getBoard();
  const { adviser } = board;

  const readings = $derived(
    (adviser.hint?.roles ?? []).filter(({ seat }) => !board.view.seats[seat].role),
  );

  onMount(() => {
    let tried = adviser.hint?.version;
    const timer = setInterval(() => {
      if (tried === board.state.version) return;
      tried = board.state.version;
      void adviser.refresh();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<p class="muted">{t(readings.length ? 'advice-roles-help' : 'advice-roles-none')}</p>
{#each readings as { seat, role, verdict, grounds } (seat)}
  <section data-reading={seat}>
    <span class="face"><Portrait character={board.view.seats[seat].character} /></span>
    <div>
      <h3><bdi>{board.nameOf(seat)}</bdi></h3>
      <strong>{say(verdict)}</strong>
      <p>{grounds.map(say).join(' ')}</p>
    </div>
    <span class="role"><Picture gallery="roles" name={role} /></span>
  </section>
{/each}

<style>
  p {
    margin: 0;
    font-size: 14px;
    line-height: 1.25;
  }

  section {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr) 36px;
    gap: 10px;
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid #7a4a2645;
  }

  h3 {
    font-size: 17px;
  }

  strong {
    color: var(--blood);
    font-size: 15px;
  }

  .face {
    height: 48px;
  }

  .role {
    height: 36px;
  }
</style>
