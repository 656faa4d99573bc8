/** The project's look as a skin.json, with its pictures. */
import { strToU8 } from 'fflate';
import { kebabCase, mapValues } from '../../core/settings.js';
import { sharedSettings } from '../../element/settings.js';
import { isDropped } from '../model/dropped.js';
import { GAMES } from '../model/games.js';
import type { Overrides, Project } from '../model/project.js';
import { fileNameOf, folderOf, jsonOf, loadFiles, parseSkin, skinPathOf } from './files.js';
import type { Files, Load } from './files.js';
import { picturesOf, renamePictures, type Skin, type SkinSection } from './skin-format.js';

/** These are the page's to decide. */
const PAGE_SETTINGS = ['seed', 'goalScore', 'storage', 'skin', 'textsSrc'];

const attributesOf = (settings: Overrides, isWanted: (name: string) => boolean): Overrides =>
  Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) => (isWanted(name) ? [[kebabCase(name), value]] : [])),
  );

const without = <Value>(record: Record<string, Value> = {}, others: object): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !(name in others)));

/** Her own look, laid over the skin that she began with. */
function skinOf({ game, settings, theme, campaign }: Project, base: Skin): Skin {
  const isLook = (name: string): boolean =>
    !(name in GAMES[game]!.rules.settings) && !PAGE_SETTINGS.includes(name);
  const isText = (name: string): boolean => name.startsWith('text');
  const campaignTexts = campaign.on ? { ...campaign.ranking, ...campaign.settings } : {};
  const shared = {
    ...attributesOf(campaignTexts, isText),
    ...attributesOf(settings, (name) => isLook(name) && name in sharedSettings),
  };
  const own = attributesOf(settings, (name) => isLook(name) && !(name in sharedSettings));
  // A game's section beats the top of the file, so it must not keep what she has replaced.
  const games = mapValues(base.games ?? {}, (section): SkinSection => ({
    variables: without(section.variables, theme),
    settings: without(section.settings, shared),
  }));
  return {
    version: 1,
    variables: { ...base.variables, ...theme },
    settings: { ...base.settings, ...shared },
    games: { ...games, [game]: { ...games[game], settings: { ...games[game]?.settings, ...own } } },
  };
}

async function baseSkinOf(project: Project, load: Load): Promise<Skin> {
  const path = skinPathOf(project);
  if (!path && project.settings.skin)
    throw new Error(`This look builds on the skin at ${project.settings.skin}. Edit that file instead.`);
  if (!path) return { version: 1 };
  const skin = parseSkin((await loadFiles([path], load))[path]!);
  return renamePictures(skin, (name) => folderOf(path) + name);
}

const readme = (game: string): string => `Using this skin

Upload skin.json and the pictures folder together, and name the file on any game:

  <${game} skin="/brand/skin.json"></${game}>

Colours, logo and background apply to all five games. The pieces and texts that you set
apply to the game that you set them for. Rules, prizes and language are not in a skin.
`;

export async function skinFilesOf(project: Project, load: Load): Promise<Files> {
  const skin = skinOf(project, await baseSkinOf(project, load));
  const basePath = skinPathOf(project);
  const isPacked = (url: string): boolean =>
    isDropped(url) || (!!basePath && url.startsWith(folderOf(basePath)));
  const newPathOf = (url: string): string => (isPacked(url) ? `pictures/${fileNameOf(url)}` : url);
  const pictures = await loadFiles(picturesOf(skin).filter(isPacked), load);
  return {
    'skin.json': strToU8(jsonOf(renamePictures(skin, newPathOf))),
    'README.txt': strToU8(readme(project.game)),
    ...Object.fromEntries(Object.entries(pictures).map(([path, bytes]) => [newPathOf(path), bytes])),
  };
}
