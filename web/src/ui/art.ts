/** Pictures by name. They are separate files, so a page fetches only the ones that it shows. */

const files = import.meta.glob<string>('../art/**/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export type Gallery = 'cards' | 'characters' | 'roles';

export function pictureOf(gallery: Gallery, name: string): string | undefined {
  return files[`../art/${gallery}/${name}.svg`];
}

export const cardBack: string | undefined = files['../art/back.svg'];

/** Fetches a gallery ahead of need, so that a card is never blank the first time it is played. */
export function preload(gallery: Gallery): void {
  for (const [path, url] of Object.entries(files)) {
    if (path.startsWith(`../art/${gallery}/`)) {
      Object.assign(new Image(), { fetchPriority: 'low', src: url });
    }
  }
}
