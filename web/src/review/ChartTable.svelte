<!-- The chart in words and figures. -->
<script lang="ts">
  import { join, t } from '../lib/i18n';
  import type { Review } from '../lib/wire';
  import { percent, when } from './course';

  let { review }: { review: Review } = $props();
  let open = $state(false);

  /** Who went out between a point and the next. */
  function fallen(index: number): string {
    const from = review.points[index].moment;
    const to = review.points[index + 1]?.moment ?? from;
    const outs = review.eliminations.filter((out) => from < out.moment && out.moment <= to);
    return join(outs.map((out) => review.players[out.seat].name));
  }
</script>

<details bind:open>
  <summary>{t('review-as-table')}</summary>
  {#if open}
    <table>
      <thead>
        <tr>
          <th scope="col">{t('review-column-when')}</th>
          {#each review.sides as side (side)}
            <th scope="col">{t(`side-${side}`)}</th>
          {/each}
          <th scope="col">{t('review-column-out')}</th>
        </tr>
      </thead>
      <tbody>
        {#each review.points as point, index (point.moment)}
          <tr>
            <th scope="row">{when(review.points, index)}</th>
            {#each point.chances as chance, place (place)}
              <td>{t('review-percent', { percent: percent(chance) })}</td>
            {/each}
            <td>{fallen(index)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</details>

<style>
  summary {
    min-height: var(--tap);
    padding-block: 12px;
    font-size: 14px;
    cursor: pointer;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 12px;
    table-layout: fixed;
  }

  th,
  td {
    padding: 3px 1px;
    border-bottom: 1px solid #7a4a2640;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
