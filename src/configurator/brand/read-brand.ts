/** Reads a brand's dropped pictures, and makes the files that its proposals need. */
import { droppedFile, droppedName } from '../model/dropped.js';
import type { Brand } from '../model/index.js';
import { readAppearance } from '../photos/alike-warnings.js';
import { encode, loadImage, newCanvas, readPixels, scaled } from '../photos/canvas.js';
import { useOf } from '../photos/uses.js';
import type { ProjectStore } from '../project-store.js';
import { colorsOf, type PictureColors } from './colors.js';
import type { BrandPictures, LogoChange, Proposal } from './proposals.js';

/** A logo needs enough pixels for its thin letters to have solid ones. */
const SAMPLE_SIDE = { logo: 300, photo: 80 };
/** A plate's margin and corner, as shares of the logo's shorter side. */
const PLATE = { margin: 0.2, corner: 0.34 };

const colors = new Map<string, Promise<PictureColors>>();

function readColors(url: string, side: number): Promise<PictureColors> {
  if (!colors.has(url)) colors.set(url, readPixels(url, side).then(colorsOf));
  return colors.get(url)!;
}

export async function readBrand({ logo, photos, color }: Brand, store: ProjectStore): Promise<BrandPictures> {
  const has = (path = ''): boolean => !!store.bytesOf(path);
  return {
    color,
    logo: has(logo) ? await readColors(store.resolve(logo!), SAMPLE_SIDE.logo) : undefined,
    photos: await Promise.all(
      photos.filter(has).map(async (path) => ({
        path,
        ...(await readColors(store.resolve(path), SAMPLE_SIDE.photo)),
        appearance: await readAppearance(store.resolve(path)),
      })),
    ),
  };
}

async function changeLogo(path: string, { kind, color }: LogoChange, store: ProjectStore): Promise<string> {
  const logo = scaled(await loadImage(store.resolve(path)), useOf('logoImage').longestSide, true);
  const side = Math.min(logo.width, logo.height);
  const margin = kind === 'plate' ? Math.round(side * PLATE.margin) : 0;
  const context = newCanvas(logo.width + 2 * margin, logo.height + 2 * margin);
  context.drawImage(logo, margin, margin);
  context.globalCompositeOperation = kind === 'plate' ? 'destination-over' : 'source-in';
  context.fillStyle = color;
  context.roundRect(0, 0, context.canvas.width, context.canvas.height, margin && side * PLATE.corner);
  context.fill();
  const name = `${droppedName(path)}-${kind === 'plate' ? 'on-plate' : 'reversed'}`;
  return store.keep(droppedFile(name, await encode(context.canvas, 'image/png')));
}

/** Keeps a proposal's drawings, and adds the logo to its settings. */
export async function withFiles(
  proposal: Proposal,
  logo: string | undefined,
  store: ProjectStore,
): Promise<Proposal> {
  const { files = [], logoChange } = proposal;
  const settings = { ...proposal.settings };
  if (logo) settings.logoImage = logoChange ? await changeLogo(logo, logoChange, store) : logo;
  for (const file of files) store.keep(file);
  return { ...proposal, settings };
}
