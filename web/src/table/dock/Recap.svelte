<!-- On a small screen, the last few sentences: the caption alone goes by too fast to read. -->
<script lang="ts">
  import { say } from '../../lib/i18n';
  import { getBoard } from '../board.svelte';

  const LINES = 3;

  const { live, director } = getBoard();

  const lines = $derived(
    live.story
      .slice(0, director.shown)
      .filter((phrase) => phrase !== null)
      .slice(-LINES),
  );
</script>

<div aria-hidden="true">
  {#each lines as phrase (phrase)}<p>{say(phrase)}</p>{/each}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: 45px;
    margin-bottom: 2px;
    overflow: hidden;
    color: #cdb88f;
    font-size: 13px;
    line-height: 15px;
  }

  p {
    margin: 0;
  }

  p:last-child {
    color: var(--paper-light);
  }

  @container dock (width >= 680px) {
    div {
      display: none;
    }
  }
</style>
