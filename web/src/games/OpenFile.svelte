<!-- Opens a saved game as a replay. The file may be chosen, or dropped anywhere on the page. -->
<script lang="ts">
  import { explain, refusedWith } from '../lib/api';
  import { t } from '../lib/i18n';
  import { go } from '../lib/router.svelte';
  import { keepSeat, unlist } from '../lib/seats';
  import { replayPath } from '../replay/address';
  import { upload, UPLOAD_MIB } from '../replay/api';

  let input: HTMLInputElement;
  let opening = $state(false);
  let failure: { file: string; error: unknown } | null = $state.raw(null);

  async function open(file: File | undefined): Promise<void> {
    if (!file || opening) return;
    [opening, failure] = [true, null];
    try {
      const seat = await upload(file);
      keepSeat(seat);
      unlist(seat.table);
      go(replayPath(seat.table, null));
    } catch (error) {
      failure = { file: file.name, error };
      input.value = ''; // so that the same file can be chosen again
      input.parentElement?.scrollIntoView();
    } finally {
      opening = false;
    }
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<section class="panel stack" aria-labelledby="open-file">
  <h2 id="open-file">{t('games-file')}</h2>
  <p>{t('games-file-help', { size: UPLOAD_MIB })}</p>
  {#if failure}
    <p role="alert">
      <b><bdi>{failure.file}</bdi></b>
      {refusedWith(failure.error, 'too-large')
        ? t('games-file-too-large', { size: UPLOAD_MIB })
        : explain(failure.error)}
    </p>
  {/if}
  <input bind:this={input} type="file" hidden onchange={() => open(input.files?.[0])} />
  <button class="button primary" aria-busy={opening} onclick={() => input.click()}>
    {t(opening ? 'games-file-opening' : 'games-file-choose')}
  </button>
</section>

<style>
  h2 {
    font-size: 22px;
  }

  [role='alert'] {
    padding-left: 10px;
    border-left: 4px solid var(--blood);
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    color: var(--blood);
  }
</style>
