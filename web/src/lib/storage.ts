// localStorage, which may be forbidden or full. What it refuses lasts until the page closes.

const PREFIX = 'bang:';
const unsaved = new Map<string, string>();

export function load(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Whether the value will outlast a reload. */
export function save(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

export function erase(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then it was never stored.
  }
}

/** The rest of every key that begins with `start`. */
export function keysUnder(start: string): string[] {
  const keys = new Set([...unsaved.keys()].map((key) => PREFIX + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Only the unsaved ones, then.
  }
  const whole = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}
