// Reading the chart's points, and how each side's line looks.

import { join, t } from '../lib/i18n';
import type { Review, ReviewPoint } from '../lib/wire';

/** By a side's place in the review. The dashes tell the lines apart without colour. */
export const LINES = [
  { colour: 'var(--denim)', dashes: 'none' },
  { colour: 'var(--blood)', dashes: '8 5' },
  { colour: '#3f5a2c', dashes: '0.1 6' },
];

/** The index of the last point at or before a moment. */
export function indexAt(points: ReviewPoint[], moment: number): number {
  const after = points.findIndex((point) => point.moment > moment);
  return after < 0 ? points.length - 1 : Math.max(after - 1, 0);
}

/** Where a side's line passes at a moment, which may lie between two points. */
export function heightAt(points: ReviewPoint[], side: number, moment: number): number {
  const index = indexAt(points, moment);
  const from = points[index];
  const to = points[index + 1] ?? from;
  const share = to === from ? 0 : (moment - from.moment) / (to.moment - from.moment);
  return from.chances[side] + share * (to.chances[side] - from.chances[side]);
}

export function percent(chance: number): number {
  return Math.round(chance * 100);
}

export function when(points: ReviewPoint[], index: number): string {
  return index === points.length - 1
    ? t('review-end')
    : t('review-turn', { turn: points[index].turn });
}

/** One point in words. */
export function reading({ points, sides }: Review, index: number): string {
  const chances = sides.map((side, place) =>
    t('review-chance', { side: t(`side-${side}`), percent: percent(points[index].chances[place]) }),
  );
  return t('review-reading', { when: when(points, index), chances: join(chances) });
}
