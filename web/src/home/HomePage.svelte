<script lang="ts">
  import { createTable } from "../lib/api";
  import { t } from "../lib/i18n";
  import { sitDown } from "../lib/router.svelte";
</script>

<button
  class="button primary"
  onclick={async () => sitDown(await createTable({ players: 5, start: true }))}
>
  {t("home-play-now")}
</button>
