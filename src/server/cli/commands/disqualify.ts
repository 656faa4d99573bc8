import { recomputeBests } from '../../store/bests.js';
import { lock } from '../../store/database.js';
import type { Options } from '../command.js';
import { requireRun, withStore } from '../open-campaign.js';

export const disqualify = (_: Options, path: string, runId: string): Promise<void> =>
  withStore(path, async (store, { name }) => {
    const run = await requireRun(store.db, name, runId);
    const claims = await store.write(async (transaction) => {
      await lock(transaction, name, 'player', run.player);
      await transaction
        .updateTable('runs')
        .set({ disqualified_at: run.disqualified_at ?? Date.now() })
        .where('id', '=', run.id)
        .execute();
      await recomputeBests(transaction, name, run.player);
      return transaction
        .selectFrom('claims')
        .select(['reward', 'code'])
        .where('run_id', '=', runId)
        .execute();
    });
    console.log(`The run ${runId}, with a score of ${run.score}, is disqualified.`);
    for (const { reward, code } of claims) {
      if (code) console.log(`It was given the ${reward} code ${code}, which only your shop can cancel.`);
    }
  });
