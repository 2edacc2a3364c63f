// What this browser's player has switched off. Everything starts on.

import { load, save } from '../lib/storage';

const stored = (name: string) => load(`wants-${name}`) !== 'false';

export const wants = $state({
  sound: stored('sound'),
  shortcuts: stored('shortcuts'),
  story: stored('story'),
});

export function toggle(name: keyof typeof wants): void {
  wants[name] = !wants[name];
  save(`wants-${name}`, String(wants[name]));
}
