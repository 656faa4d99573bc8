/** The folder that is ready to host. */
import { strToU8, zipSync } from 'fflate';
import { campaignFileOf } from './campaign-file.js';
import { cautionsOf } from './cautions.js';
import { droppedPaths, isDropped } from './dropped.js';
import { TABLES } from './games.js';
import { hostingNotes, pageOf } from './page.js';
import { scriptsOf } from './snippet.js';
import type { Work } from './work.js';

/** Gives a file of `arcade/` or `dropped/`, or undefined if there is none. */
export type Load = (path: string) => Promise<Uint8Array | undefined>;

const mayDraw3d = ({ game, settings }: Work): boolean =>
  'renderer' in TABLES[game]! && settings.renderer !== '2d';

/** By path. Rejects, with a message for the user, rather than leave a file out. */
export async function filesOf(work: Work, load: Load): Promise<Record<string, Uint8Array>> {
  const paths = [
    ...scriptsOf(work),
    ...(mayDraw3d(work) ? ['arcade/arcade-3d.js'] : []),
    'arcade/LICENSES.txt',
    ...droppedPaths(work),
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
  const campaign = campaignFileOf(work);
  return {
    'index.html': strToU8(pageOf(work)),
    'campaign.json': strToU8(campaign.text),
    'README.txt': strToU8(hostingNotes(cautionsOf(work), campaign.notes)),
    ...Object.fromEntries(loaded),
  };
}

export const zipOf = async (work: Work, load: Load): Promise<Uint8Array<ArrayBuffer>> =>
  zipSync(await filesOf(work, load)) as Uint8Array<ArrayBuffer>;
