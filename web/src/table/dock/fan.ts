// How a hand of any size is laid out, so that a finger's width of every card stays in sight.

const ASPECT = 1.45;
const NARROWEST = 74;
const FINGER = 46;
const GAP = 5;

export interface Fan {
  cardWidth: number;
  cardHeight: number;
  columns: number;
  /** From one card's left edge to the next one's. */
  step: number;
}

export function fan(count: number, width: number, height: number): Fan {
  const spread = (cardWidth: number, cardHeight: number, columns: number): Fan => {
    const room = columns > 1 ? (width - cardWidth) / (columns - 1) : Infinity;
    const step = Math.max(FINGER, Math.min(cardWidth + GAP, room));
    return { cardWidth, cardHeight, columns, step };
  };
  const widest = Math.max(NARROWEST, height / ASPECT);
  // Cards shrink a little before they overlap, and overlap before they take a second row.
  const cardWidth = Math.max(NARROWEST, widest * 0.68, Math.min(widest, width / count - GAP));
  const row = spread(cardWidth, Math.min(height, cardWidth * ASPECT * 1.04), count);
  const half = (height - GAP) / 2;
  const pairs = Math.ceil(count / 2);
  if (row.step < NARROWEST - GAP && half >= NARROWEST + GAP) {
    return spread(Math.max(NARROWEST, half / 1.25), half, pairs);
  }
  if (row.step >= Math.max(FINGER + 2, cardWidth / 2) || half < FINGER) return row;
  return spread(Math.max(NARROWEST, half * 1.1), half, pairs);
}
