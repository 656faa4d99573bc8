/** The routes under /campaigns/<name>. */
import { Hono } from 'hono';
import { calendarOf } from '../domain/calendar.js';
import { claim } from '../domain/claims.js';
import { createLimiter } from './rate-limit.js';
import { saveLead } from '../domain/leads.js';
import {
  claimBody,
  leaderboardQuery,
  leadBody,
  readBody,
  readQuery,
  resultBody,
  runBody,
} from './requests.js';
import { acceptResult } from '../domain/results.js';
import type { Service } from '../domain/service.js';
import { periodKey } from '../store/bests.js';
import { ownEntry, topEntries } from '../store/rankings.js';
import { createPruner, issueTicket, unknownRun } from '../domain/tickets.js';

export function campaignRoutes(service: Service): Hono {
  const { campaign, store, now } = service;
  const limiter = createLimiter(campaign.limits.playerRequestsPerMinute, now);
  const prune = createPruner(service);
  const routes = new Hono();

  routes.post('/runs', async (context) => {
    const { player } = await readBody(context.req.raw, runBody);
    limiter.admit(`player ${player}`);
    await prune();
    return context.json(await issueTicket(service, player), 201);
  });

  routes.use('/runs/:runId/:action', (context, next) => {
    const runId = context.req.param('runId');
    if (!/^[\w-]{1,64}$/.test(runId)) throw unknownRun();
    limiter.admit(`run ${runId}`);
    return next();
  });

  routes.post('/runs/:runId/result', async (context) => {
    const { token, replay } = await readBody(context.req.raw, resultBody);
    return context.json(await acceptResult(service, context.req.param('runId'), token, replay));
  });

  routes.post('/runs/:runId/claim', async (context) => {
    const body = await readBody(context.req.raw, claimBody);
    return context.json({ rewards: await claim(service, context.req.param('runId'), body) });
  });

  routes.post('/leads', async (context) => {
    const { player, lead } = await readBody(context.req.raw, leadBody);
    limiter.admit(`player ${player}`);
    await store.write((transaction) => saveLead(transaction, campaign.name, player, lead, now()));
    return context.body(null, 204);
  });

  routes.get('/leaderboard', async (context) => {
    const { period, limit, player } = readQuery(context.req.query(), leaderboardQuery);
    const key = periodKey(period, calendarOf(now(), campaign.timeZone));
    const entries = await topEntries(store.db, campaign.name, key, limit);
    return context.json({
      entries,
      own: player ? await ownEntry(store.db, campaign.name, key, player) : null,
    });
  });

  return routes;
}
