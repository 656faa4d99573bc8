/** Reads and rewrites a skin's JSON. */
import { splitUrls } from '../../core/parse.js';
import { mapValues } from '../../core/settings.js';
import type { Overrides } from '../model/project.js';

export interface SkinSection {
  variables?: Record<string, string>;
  /** By attribute name. */
  settings?: Overrides;
}

export interface Skin extends SkinSection {
  version: 1;
  games?: Record<string, SkinSection>;
}

const isPicture = (attribute: string): boolean => /^(?!text-).+-image$/.test(attribute);

/** The skin as one game sees it. */
export const skinForGame = ({ variables, settings, games }: Skin, game: string): Skin => ({
  version: 1,
  variables: { ...variables, ...games?.[game]?.variables },
  settings: { ...settings, ...games?.[game]?.settings },
});

export const picturesOf = (skin: Skin): string[] =>
  [skin, ...Object.values(skin.games ?? {})]
    .flatMap(({ settings = {} }) => Object.entries(settings))
    .flatMap(([attribute, urls]) => (isPicture(attribute) ? splitUrls(String(urls)) : []));

export function renamePictures(skin: Skin, rename: (url: string) => string): Skin {
  const renameIn = <Section extends SkinSection>(section: Section): Section => ({
    ...section,
    settings: mapValues(section.settings ?? {}, (value, attribute) =>
      isPicture(attribute) ? splitUrls(String(value)).map(rename).join(' | ') : value,
    ),
  });
  return { ...renameIn(skin), games: skin.games && mapValues(skin.games, renameIn) };
}
