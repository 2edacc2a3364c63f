<!-- The wait before a quick match starts. -->
<script lang="ts">
  import { t } from '../lib/i18n';

  /** `seconds` is what the server last said was left. */
  const { seconds }: { seconds: number } = $props();

  const TICK_MS = 250;

  let left = $derived(Math.ceil(seconds));

  $effect(() => {
    const end = performance.now() + seconds * 1000;
    const tick = () => (left = Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="countdown">
  <span class="dial" aria-hidden="true">{left}</span>
  <div>
    <h2>{t('quick-waiting')}</h2>
    <p role="timer">{t('quick-countdown', { seconds: left })}</p>
  </div>
</div>

<style>
  .countdown {
    display: flex;
    align-items: center;
    gap: 14px;
  }

  .dial {
    display: grid;
    flex: none;
    place-items: center;
    width: 64px;
    height: 64px;
    border-radius: 50%;
    background: var(--polish);
    box-shadow:
      0 0 0 1px var(--ink),
      inset 0 0 0 4px #7d5a1760;
    font: 28px/1 var(--display);
  }

  h2 {
    font-size: 21px;
  }

  p {
    margin: 2px 0 0;
  }
</style>
