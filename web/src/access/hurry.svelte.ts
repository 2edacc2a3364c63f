import type { Board } from '../table/board.svelte';

/** The first leaves the 20 seconds that WCAG 2.2.1 asks for. */
const WARNINGS_MS = [20_000, 8_000];

/** Calls back as the viewer's own clock runs low. Call it while a component is set up. */
export function whenTimeIsShort(board: Board, warn: () => void): void {
  $effect(() => {
    const { deadline } = board.live;
    if (deadline === null || !board.asked) return;
    const waits = WARNINGS_MS.map((ms) => deadline - ms - performance.now());
    const timers = waits.filter((wait) => wait > 0).map((wait) => setTimeout(warn, wait));
    return () => timers.forEach(clearTimeout);
  });
}
