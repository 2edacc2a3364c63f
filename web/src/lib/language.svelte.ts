// The player's language, and its messages, which are fetched when they are needed.

import { FluentBundle, FluentResource } from '@fluent/bundle';
import catalogues from 'virtual:catalogues';
import { load, save } from './storage';

const PATIENCE_MS = 20_000;

export const languages = Object.keys(catalogues);

/** A part of a catalogue did not arrive. */
export class Unfetched extends Error {}

/** The parts of the catalogue that this page has needed so far. */
const needed = ['main'];
const fetched: Record<string, Promise<FluentResource> | undefined> = {};
let wanted = preferred();
let bundle = $state.raw(emergencyBundle(wanted));

/** Reactive: whatever is worded with it is worded again when the language changes. */
export function messages(): FluentBundle {
  return bundle;
}

/** The code of the language in use, for `Intl`. Reactive. */
export function language(): string {
  return bundle.locales[0];
}

/** A language's name for itself. */
export function ownName(code: string): string {
  const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** Fetches `web-lazy-FEATURE.ftl`, here and after every switch. Rejects if it cannot be had. */
export async function loadMessages(feature: string): Promise<void> {
  if (!needed.includes(feature)) needed.push(feature);
  for (let into: FluentBundle | null = null; into !== bundle;) {
    into = bundle;
    into.addResource(await part(into.locales[0], feature), { allowOverrides: true });
  }
}

/** Changes language and remembers it. Rejects, changing nothing, if it cannot be fetched. */
export async function switchLanguage(code: string): Promise<void> {
  wanted = code;
  const next = emergencyBundle(code);
  // A feature may join `needed` while these are on their way.
  for (let done = 0; done < needed.length;) {
    const resources = await Promise.all(needed.slice(done).map((name) => part(code, name)));
    for (const resource of resources) next.addResource(resource, { allowOverrides: true });
    done += resources.length;
  }
  if (wanted !== code) return;
  bundle = next;
  document.documentElement.lang = code;
  save('language', code);
}

/** The one chosen here before, or the first of the browser's that there is, or English. */
function preferred(): string {
  const find = (tag: string) => languages.find((code) => code.toLowerCase() === tag.toLowerCase());
  for (const tag of [load('language') ?? '', ...navigator.languages]) {
    const code = find(tag) ?? find(tag.split('-')[0]);
    if (code) return code;
  }
  return 'en';
}

function emergencyBundle(code: string): FluentBundle {
  const made = new FluentBundle(code, { useIsolating: false });
  made.addResource(new FluentResource(catalogues[code].emergency));
  return made;
}

/** Asked for once; a failure is not remembered. */
function part(code: string, name: string): Promise<FluentResource> {
  const address = catalogues[code].parts[name];
  if (!address) throw new Error(`No such catalogue: web-lazy-${name}.ftl`);
  return (fetched[address] ??= fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (response) => {
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      return new FluentResource(await response.text());
    })
    .catch((cause) => {
      fetched[address] = undefined;
      throw new Unfetched(address, { cause });
    }));
}
