import { sql } from 'kysely';
import type { Campaign } from '../../domain/campaign-file.js';
import type { Db } from '../../store/schema.js';
import { table, type Options } from '../command.js';
import { withStore } from '../open-campaign.js';

interface RewardStock {
  name: string;
  codes: number;
  given: number;
  left: number;
}

async function stockOf(db: Db, campaign: Campaign): Promise<RewardStock[]> {
  const rows = await db
    .selectFrom('codes')
    .select(['reward', sql<number>`count(*)`.as('codes'), sql<number>`count(given_at)`.as('given')])
    .where('campaign', '=', campaign.name)
    .groupBy('reward')
    .execute();
  // A reward that has left the campaign file still has its codes.
  const names = new Set([...campaign.rewards.map(({ name }) => name), ...rows.map(({ reward }) => reward)]);
  return [...names].map((name) => {
    const { codes = 0, given = 0 } = rows.find(({ reward }) => reward === name) ?? {};
    return { name, codes, given, left: codes - given };
  });
}

async function totalsOf(db: Db, { name }: Campaign): Promise<Record<string, number>> {
  const { rows } = await sql<Record<string, number>>`
    select count(*) as runs, count(*) - count(reason) as stopped, count(disqualified_at) as disqualified,
      count(distinct player) as players, (select count(*) from leads where campaign = ${name}) as leads
    from runs where campaign = ${name}`.execute(db);
  return rows[0]!;
}

export const stock = (options: Options, path: string): Promise<void> =>
  withStore(path, async ({ db }, campaign) => {
    const rewards = await stockOf(db, campaign);
    const totals = await totalsOf(db, campaign);
    if (options.json) return console.log(JSON.stringify({ rewards, totals }, null, 2));
    const rows = rewards.map(({ name, codes, given, left }) => [name, codes, given, left]);
    console.log(
      `${table([['reward', 'codes', 'given', 'left'], ...rows])}\n\n${table(Object.entries(totals))}`,
    );
  });
