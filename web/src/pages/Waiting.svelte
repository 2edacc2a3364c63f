<script lang="ts">
  import { t } from '../lib/i18n';
</script>

<p role="status">{t('finding-table')}</p>

<style>
  p {
    margin: 0;
    padding-top: 42dvh;
    font: 22px var(--display);
    text-align: center;
    /* Most tables open before this shows. */
    animation: appear 0.3s 0.4s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
