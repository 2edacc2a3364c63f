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
      .slice(-LINES)
      .reverse(),
  );
</script>

<div aria-hidden="true">
  {#each lines as phrase (phrase)}<p>{say(phrase)}</p>{/each}
</div>

<style>
  /* The newest is lowest. An older one that does not fit whole wraps out of sight. */
  div {
    display: flex;
    flex-flow: column-reverse wrap;
    height: 45px;
    margin-bottom: 2px;
    overflow: hidden;
    color: #cdb88f;
    font-size: 13px;
    line-height: 15px;
  }

  p {
    width: 100%;
    max-height: 100%;
    margin: 0;
  }

  p:first-child {
    color: var(--paper-light);
  }

  @container dock (width >= 680px) {
    div {
      display: none;
    }
  }
</style>
