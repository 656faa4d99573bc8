/** The moments that have passed and who won them, for an auditor. No moment to come and no unwon code is in it. */
import { readMoments, type PastMoment } from '../store/moments.js';
import { subOf } from '../store/people.js';
import type { CampaignContext } from './context.js';
import type { Cell } from './csv.js';
import { browserOf, time, type ExportTable } from './export.js';
import { momentsOf } from './moments.js';
import { schedulesOf } from './release.js';
import { getStock } from './stock.js';

const HEADINGS = [
  'reward',
  'moment',
  'state',
  'won_at',
  'claimed_at',
  'run_id',
  'player',
  'sub',
  'email',
  'code',
];

function rowOf(reward: string, moment: PastMoment, now: number): Cell[] {
  const { unlocked_at, held_until, given_at, finished_at, run_id, player, email, code } = moment;
  const state = given_at ? 'won' : held_until > now ? 'held' : 'unwon';
  const winner = [run_id, player && browserOf(player), player && subOf(player), email, code];
  return [reward, time(unlocked_at), state, time(finished_at), time(given_at), ...winner];
}

async function* momentRows(context: CampaignContext): AsyncGenerator<Cell[]> {
  const { campaign, store } = context;
  const now = context.now();
  const schedules = await schedulesOf(context, campaign.rewards);
  // The stock also names the rewards that have left the file.
  for (const { name } of (await getStock(context)).rewards) {
    let last = -Infinity;
    for await (const moment of readMoments(store.db, campaign.name, name)) {
      yield rowOf(name, moment, now);
      last = moment.unlocked_at;
    }
    // A moment gets its code only when a run asks for one, and while there is stock.
    const schedule = schedules.find(({ reward }) => reward === name);
    for (const moment of schedule ? momentsOf(schedule, last, now) : []) {
      const cells = [name, time(moment), 'unwon'];
      yield HEADINGS.map((_, column) => cells[column]);
    }
  }
}

export const momentsTable = (context: CampaignContext): ExportTable => ({
  headings: HEADINGS,
  rows: momentRows(context),
});
