/** All that the configurator saves in a browser, and the format that it is saved in. */
import { droppedPaths, isDropped } from './dropped.js';
import { readProject } from './edits.js';
import { TAGS } from './games.js';
import type { Overrides, Project } from './project.js';

/** Version 2 adds `brand`, and projects with placements and promotion rules, which a reader of 1 would lose. */
const VERSION = 2;

/** What the proposals are made from. */
export interface Brand {
  /** Each is a dropped file's path. */
  logo?: string;
  photos: string[];
  /** The user's choice, in place of the logo's main colour. */
  color?: string;
  /** By tag, the pieces of the proposal that was taken, for when another game is picked. */
  pieces?: Record<string, Overrides>;
}

export interface Workspace {
  /** The project that is open. */
  project: Project;
  /** By tag, each game as it was last edited. */
  drafts: Record<string, Project>;
  /** Projects that a link, a snippet or starting over replaced, newest first. */
  backups: { project: Project; at: number }[];
  brand?: Brand;
}

/** Users' browsers hold records with these keys, so they must not be renamed. */
export interface StoredWorkspace {
  version: number;
  work: Project;
  drafts: Record<string, Project>;
  earlier: { work: Project; at: number }[];
  brand?: Brand;
}

export const brandPaths = (brand?: Brand): string[] => (brand ? [brand.logo ?? [], brand.photos].flat() : []);

/** Every dropped file that it uses. */
export const pathsIn = ({ project, drafts, backups, brand }: Workspace): string[] => [
  ...[project, ...Object.values(drafts), ...backups.map(({ project }) => project)].flatMap(droppedPaths),
  ...brandPaths(brand),
  ...Object.values(brand?.pieces ?? {}).flatMap((settings) =>
    Object.values(settings).map(String).filter(isDropped),
  ),
];

export const toStored = ({ project, drafts, backups, brand }: Workspace): StoredWorkspace => ({
  version: VERSION,
  work: project,
  drafts,
  earlier: backups.map(({ project, at }) => ({ work: project, at })),
  ...(brand && { brand }),
});

const isKnownGame = ({ game }: Project): boolean => TAGS.includes(game);

const validate = (project: Project): Project => readProject(project).project;

/** Validates each project, since another release may have had other games and settings. Throws on an unknown version. */
export function fromStored({ version, work, drafts, earlier, brand }: StoredWorkspace): Workspace {
  if (![1, VERSION].includes(version))
    throw new Error(`Version ${version} of the saved workspace is not supported.`);
  return {
    project: validate(isKnownGame(work) ? work : { ...work, game: TAGS[0]! }),
    drafts: Object.fromEntries(
      Object.values(drafts)
        .filter(isKnownGame)
        .map((draft) => [draft.game, validate(draft)]),
    ),
    backups: earlier
      .filter(({ work }) => isKnownGame(work))
      .map(({ work, at }) => ({ project: validate(work), at })),
    ...(brand && { brand }),
  };
}
