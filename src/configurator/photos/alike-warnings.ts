/** Warns of dropped pictures that a player must tell apart, and hardly can. */
import { splitUrls } from '../../core/parse.js';
import { labelOf } from '../controls/labels.js';
import { droppedName } from '../model/dropped.js';
import { valuesOf, type Project } from '../model/index.js';
import type { ProjectStore } from '../project-store.js';
import { readPixels } from './canvas.js';
import { alikePairs, appearanceOf, type Appearance } from './likeness.js';

const PIECES = /^(candy[A-Z][a-z]+|food|goldenFood|trash|bonus|trap|speedUp|speedDown)Image$/;
const SAMPLE_SIDE = 40;

const appearances = new Map<string, Promise<Appearance>>();

export function readAppearance(url: string): Promise<Appearance> {
  if (!appearances.has(url)) appearances.set(url, readPixels(url, SAMPLE_SIDE).then(appearanceOf));
  return appearances.get(url)!;
}

export async function alikeWarningsOf(project: Project, store: ProjectStore): Promise<string[]> {
  const { settings } = project;
  const hasTiles = 'pieceTiles' in valuesOf(project) && (settings.pieceTiles ?? settings.look === 'plain');
  if (hasTiles) return [];
  // The preview already warns of a picture that cannot be read.
  const pieces = await Promise.all(
    Object.keys(settings)
      .filter((name) => PIECES.test(name))
      .flatMap((name) => splitUrls(String(settings[name])).map((path) => ({ name, path })))
      .filter(({ path }) => store.bytesOf(path))
      .map(async (piece) => ({ ...piece, appearance: await readAppearance(store.resolve(piece.path)) })),
  ).catch(() => []);
  return alikePairs(pieces)
    .filter(([one, other]) => one.name !== other.name)
    .map((pair) => {
      const names = pair.map(({ name, path }) => `“${droppedName(path)}” (${labelOf(name)})`).join(' and ');
      const remedy = pair[0].name.startsWith('candy') ? `, or turn on “${labelOf('pieceTiles')}”` : '';
      return `${names} are hard to tell apart in play. Use a picture of another colour or shape${remedy}.`;
    });
}
