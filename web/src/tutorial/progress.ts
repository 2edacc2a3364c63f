// Whether this browser has been through the guided game.

import { load, save } from '../lib/storage';

const KEY = 'tutorial-done';

export function hasLearned(): boolean {
  return load(KEY) === 'true';
}

export function noteLearned(): void {
  save(KEY, 'true');
}
