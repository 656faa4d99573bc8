/** All that the configurator saves in a browser, and the format that it is saved in. */
import { readProject } from './edits.js';
import { TAGS } from './games.js';
import type { Project } from './project.js';

const VERSION = 1;

export interface Workspace {
  /** The project that is open. */
  project: Project;
  /** By tag, each game as it was last edited. */
  drafts: Record<string, Project>;
  /** Projects that a link, a snippet or starting over replaced, newest first. */
  backups: { project: Project; at: number }[];
}

/** Users' browsers hold records with these keys, so they must not be renamed. */
export interface StoredWorkspace {
  version: number;
  work: Project;
  drafts: Record<string, Project>;
  earlier: { work: Project; at: number }[];
}

export const toStored = ({ project, drafts, backups }: Workspace): StoredWorkspace => ({
  version: VERSION,
  work: project,
  drafts,
  earlier: backups.map(({ project, at }) => ({ work: project, at })),
});

const isKnownGame = ({ game }: Project): boolean => TAGS.includes(game);

const validate = (project: Project): Project => readProject(project).project;

/** Validates each project, since another release may have had other games and settings. Throws on an unknown version. */
export function fromStored({ version, work, drafts, earlier }: StoredWorkspace): Workspace {
  if (version !== VERSION) throw new Error(`Version ${version} of the saved workspace is not supported.`);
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
  };
}
