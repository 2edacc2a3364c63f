<script lang="ts">
  import { t } from '../lib/i18n';
  import Icon from '../ui/Icon.svelte';
</script>

<div
  popover="manual"
  role="alert"
  data-testid="link-lost"
  {@attach (banner) => banner.showPopover?.()}
>
  <Icon name="away" />
  <span><b>{t('link-lost')}</b> {t('link-lost-help')}</span>
</div>

<style>
  div {
    position: fixed;
    inset: 0 0 auto;
    z-index: 100;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    width: auto;
    min-height: var(--tap);
    margin: 0;
    padding: max(6px, env(safe-area-inset-top)) 12px 6px;
    border: 0;
    background: var(--grain), var(--blood);
    box-shadow: var(--shadow);
    color: var(--paper-light);
    font-size: 15px;
    pointer-events: none;
    /* A link that mends at once needs no announcement. */
    animation: drop 0.2s 0.5s backwards;
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -100%;
    }
  }
</style>
