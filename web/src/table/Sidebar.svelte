<script lang="ts">
  import { t } from '../lib/i18n';
  import Chat from '../social/Chat.svelte';
  import { getBoard } from './board.svelte';
  import Log from './Log.svelte';
  import EventList from './sheets/EventList.svelte';
  import TopBar from './TopBar.svelte';

  const board = getBoard();
</script>

<aside>
  <TopBar />
  {#if board.hasEvents}<div class="panel events"><EventList /></div>{/if}
  <div class="panel log">
    <h2>{t('table-log')}</h2>
    <div><Log /></div>
  </div>
  {#if board.company}
    <div class="panel chat">
      <h2>{t('table-chat')}</h2>
      <div><Chat live={board.live} /></div>
    </div>
  {/if}
</aside>

<style>
  aside {
    contain: size;
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 8px;
    padding: 8px 12px 12px;
    border-left: 1px solid #000;
    background: #140a0480;
    box-shadow: -1px 0 #ffffff14;
  }

  .panel {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 14px 12px 12px 16px;
  }

  .events {
    display: block;
    flex: none;
  }

  .log {
    flex: 3;
  }

  .chat {
    flex: 2;
  }

  h2 {
    margin-bottom: 4px;
    padding-bottom: 6px;
    border-bottom: 3px double #7a4a2670;
    font-size: 18px;
    text-align: center;
  }
</style>
