// Where the seats stand. A place is a pair of fractions of the room that a seat has to move in.

export type Place = readonly [x: number, y: number];

const BOTTOM: Place = [0.5, 1];

/** By the number of seats: the places up the left side. One at x = 0.5 is the head of the table. */
// prettier-ignore
const TALL: Record<number, Place[]> = {
  3: [[0.04, 0.14]],
  4: [[0, 0.44], [0.5, 0.02]],
  5: [[0, 0.52], [0.14, 0.06]],
  6: [[0, 0.64], [0, 0.29], [0.5, 0]],
  7: [[0, 0.665], [0, 0.333], [0.2, 0]],
  8: [[0, 0.665], [0, 0.333], [0, 0], [0.5, 0]],
};

// prettier-ignore
const WIDE: Record<number, Place[]> = {
  3: [[0.08, 0.12]],
  4: [[0.02, 0.42], [0.5, 0]],
  5: [[0.01, 0.52], [0.25, 0]],
  6: [[0.02, 0.62], [0.1, 0.1], [0.5, 0]],
  7: [[0.02, 0.64], [0.01, 0.2], [0.335, 0]],
  8: [[0.01, 0.66], [0, 0.33], [0.17, 0], [0.5, 0]],
};

/** Clockwise from the bottom: up the left, and down the right. */
export function placesFor(seats: number, wide: boolean): Place[] {
  const left = (wide ? WIDE : TALL)[seats];
  const right = left.filter(([x]) => x < 0.5).map(([x, y]): Place => [1 - x, y]);
  return [BOTTOM, ...left, ...right.reverse()];
}

/** The ring is drawn in em. This is the largest em at which it fits, and never too small to read. */
export function unitFor(width: number, height: number, wide: boolean): number {
  const fit = wide ? Math.min(width / 54, height / 29) : Math.min(width / 31.5, height / 33);
  return Math.max(12, Math.min(24, fit));
}
