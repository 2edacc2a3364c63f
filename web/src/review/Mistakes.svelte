<!-- One seat's costliest moves, each a button that goes to its moment. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import type { ReviewMistake } from '../lib/wire';
  import { percent } from './course';

  interface Props {
    mistakes: ReviewMistake[];
    moment: number;
    onjump: (moment: number) => void;
  }
  let { mistakes, moment, onjump }: Props = $props();
</script>

<ol>
  {#each mistakes as mistake, rank (mistake.moment)}
    <li>
      <button aria-current={mistake.moment === moment} onclick={() => onjump(mistake.moment)}>
        <span class="number" aria-hidden="true">{rank + 1}</span>
        <span class="small muted">{t('review-turn', { turn: mistake.turn })}</span>
        <span>{t('review-played', { move: mistake.played.label })}</span>
        <b>
          {mistake.better
            ? t('review-better', { move: mistake.better.label })
            : t('review-better-unplayed')}
        </b>
        <span class="small cost">{t('review-cost', { points: percent(mistake.cost) })}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    position: relative;
    display: grid;
    width: 100%;
    padding: 8px 10px 8px 46px;
    border: 1px solid #7a4a2666;
    border-radius: 6px;
    background: var(--paper-light);
    font-size: 15px;
    text-align: start;
    overflow-wrap: anywhere;
  }

  button:hover,
  button[aria-current='true'] {
    border-color: var(--brass-dark);
  }

  button[aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--brass-dark);
  }

  .number {
    position: absolute;
    top: 10px;
    left: 10px;
    width: 26px;
    border: 1px solid var(--ink);
    border-radius: 50%;
    background: var(--brass-light);
    font-weight: 700;
    line-height: 24px;
    text-align: center;
  }

  .small {
    font-size: 13px;
  }

  .cost {
    color: var(--blood);
  }
</style>
