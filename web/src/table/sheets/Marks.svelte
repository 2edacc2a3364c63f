<!-- A private note of the role that one suspects. A second tap rubs it out. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import type { Role } from '../../lib/wire';
  import Picture from '../../ui/Picture.svelte';
  import { getBoard } from '../board.svelte';

  const HIDDEN_ROLES: Role[] = ['deputy', 'outlaw', 'renegade'];

  let { seat }: { seat: number } = $props();

  const board = getBoard();

  const mark = $derived(board.markOf(seat));
</script>

<div role="group" aria-label={t('table-suspect')}>
  {#each HIDDEN_ROLES as role (role)}
    <button
      class="button {mark === role ? 'primary' : 'quiet'}"
      aria-pressed={mark === role}
      onclick={() => board.live.mark(seat, mark === role ? null : role)}
    >
      <span><Picture gallery="roles" name={role} /></span>
      {t(`name-${role}`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
  }

  .button {
    flex: 1;
    gap: 4px;
    padding: 4px;
    font-size: 14px;
  }

  span {
    width: 26px;
    height: 26px;
  }
</style>
