<!-- Beside the table: the events, the review and the story so far. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import { getBoard } from '../table/board.svelte';
  import Events from '../table/Events.svelte';
  import Log from '../table/Log.svelte';
  import type { Projector } from './projector.svelte';
  import ReviewSlot from './ReviewSlot.svelte';

  const { projector }: { projector: Projector } = $props();

  const board = getBoard();
</script>

<div class="side">
  {#if board.hasEvents}<Events />{/if}
  {#if projector.reel.finished}
    <div class="panel review">
      <h2>{t('replay-review')}</h2>
      <div><ReviewSlot {projector} /></div>
    </div>
  {/if}
  <div class="panel log">
    <h2>{t('table-log')}</h2>
    <div><Log /></div>
  </div>
</div>

<style>
  .side {
    contain: size;
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 8px;
    padding: 6px 12px 12px;
    border-left: 1px solid #000;
    background: #140a0480;
  }

  .panel {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 14px 12px 12px 16px;
  }

  .review {
    flex: 0 1 auto;
  }

  .review div {
    padding: 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .log {
    flex: 1 0 28%;
  }

  h2 {
    margin-bottom: 4px;
    padding-bottom: 6px;
    border-bottom: 3px double #7a4a2670;
    font-size: 18px;
    text-align: center;
  }
</style>
