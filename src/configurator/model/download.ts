/** The folder that is ready to host. */
import { strToU8, zipSync } from 'fflate';
import { campaignFileOf } from './campaign-file.js';
import { publishWarningsOf } from './publish-warnings.js';
import { droppedPaths, isDropped } from './dropped.js';
import { TABLES } from './games.js';
import { hostingNotes, pageOf } from './page.js';
import { scriptsOf } from './snippet.js';
import type { Project } from './project.js';

/** Returns a file of `arcade/` or `dropped/`, or undefined if there is none. */
export type Load = (path: string) => Promise<Uint8Array | undefined>;

const mayDraw3d = ({ game, settings }: Project): boolean =>
  'renderer' in TABLES[game]! && settings.renderer !== '2d';

const hasModel = ({ settings }: Project): boolean =>
  Object.keys(settings).some((name) => name.endsWith('Model'));

/** The download's files by path. If one is missing, it rejects with a message for the user. */
export async function filesOf(project: Project, load: Load): Promise<Record<string, Uint8Array>> {
  const paths = [
    ...scriptsOf(project),
    ...(mayDraw3d(project) ? ['arcade/arcade-3d.js'] : []),
    ...(mayDraw3d(project) && hasModel(project) ? ['arcade/arcade-models.js'] : []),
    'arcade/arcade-extras.js',
    'arcade/LICENSES.txt',
    ...droppedPaths(project),
  ];
  const loaded = await Promise.all(
    paths.map(async (path) => {
      const bytes = await load(path);
      if (bytes) return [path, bytes] as const;
      throw new Error(
        isDropped(path)
          ? `${path} is not in this browser. Drop it in again.`
          : `${path} could not be fetched. Try again.`,
      );
    }),
  );
  const campaign = campaignFileOf(project);
  return {
    'index.html': strToU8(pageOf(project)),
    'campaign.json': strToU8(campaign.text),
    'README.txt': strToU8(hostingNotes(publishWarningsOf(project), campaign.notes)),
    ...Object.fromEntries(loaded),
  };
}

export const zipOf = async (project: Project, load: Load): Promise<Uint8Array<ArrayBuffer>> =>
  zipSync(await filesOf(project, load)) as Uint8Array<ArrayBuffer>;
