import type { Options } from '../command.js';
import { writeOut } from '../output.js';
import { requireRun, withStore } from '../open-campaign.js';

export const replay = ({ output }: Options, path: string, runId: string): Promise<void> =>
  withStore(path, async ({ db }, { name }) => {
    const run = await requireRun(db, name, runId);
    await writeOut([`${run.replay}\n`], output);
  });
