<!-- Table talk. It fills its container, and takes its colour from it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { has, t } from '../lib/i18n';
  import { serverInfo } from '../lib/info.svelte';
  import type { LiveTable } from '../lib/table.svelte';

  const { live }: { live: LiveTable } = $props();

  let draft = $state('');
  let log: HTMLElement | undefined = $state();
  /** Someone who has scrolled back to read is left where they are. */
  let following = true;

  $effect(() => {
    if (live.chat.length && following) tick().then(() => log?.scrollTo(0, log.scrollHeight));
  });

  /** Someone without a name is stored under their character's English one. */
  function speaker(name: string): string {
    const sitters = live.state?.sitters ?? [];
    const unnamed = sitters.some((sitter) => sitter.kind === 'person' && !sitter.name);
    if (!unnamed || sitters.some((sitter) => sitter.name === name)) return name;
    const plain = name.normalize('NFD').replace(/[^\w ]/g, '');
    const character = plain.toLowerCase().replaceAll(' ', '-');
    return has(`name-${character}`) ? t(`name-${character}`) : name;
  }

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    draft = '';
    following = true;
    if (!(await live.say(text))) draft ||= text;
  }
</script>

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that a keyboard can scroll it) -->
  <div
    class="log"
    role="log"
    tabindex="0"
    aria-label={t('chat')}
    data-testid="chat"
    bind:this={log}
    onscroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
      (following = scrollHeight - scrollTop - clientHeight < 40)}
  >
    {#each live.chat as line, index (index)}
      <p><bdi class="speaker">{speaker(line.name)}</bdi> <bdi>{line.text}</bdi></p>
    {:else}
      <p class="aside">{t('chat-empty')}</p>
    {/each}
  </div>
  {#if live.state?.you}
    <form class="field-row" onsubmit={send}>
      <input
        bind:value={draft}
        aria-label={t('chat-message')}
        placeholder={t('chat-placeholder')}
        maxlength={serverInfo()?.chat_limit}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
      />
      <button class="button">{t('chat-send')}</button>
    </form>
  {:else}
    <p class="aside">{t('chat-watching')}</p>
  {/if}
</div>

<style>
  .chat {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    min-height: 0;
  }

  .log {
    flex: 1;
    min-height: var(--tap);
    overflow: hidden auto;
  }

  p {
    margin: 0;
    padding: 3px 0;
    overflow: hidden;
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  bdi {
    white-space: pre-wrap;
  }

  .speaker {
    margin-inline-end: 3px;
    color: color-mix(in srgb, currentColor 35%, var(--rust));
    font-weight: 700;
  }

  .aside {
    font-size: 14px;
    opacity: 0.8;
  }
</style>
