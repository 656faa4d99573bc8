/** Every route. Each reads its request, calls one function of the domain, and answers with what that returns. */
import { MAX_RESULT_BYTES } from '../../protocol/limits.js';
import { claimRewards } from '../domain/claims.js';
import type { CampaignContext, ReadTicket, SaveRun, Verifier } from '../domain/context.js';
import { getLeaderboard } from '../domain/leaderboard.js';
import { submitLead } from '../domain/leads.js';
import { confirmLink, viewLink } from '../domain/mail/confirm.js';
import { acceptResult } from '../domain/results.js';
import { getStatus } from '../domain/status.js';
import { issueTicket } from '../domain/tickets.js';
import type { VerifierPool } from '../verifier.js';
import { confirmPage } from './confirm-page.js';
import type { Http } from './env.js';
import type { RateLimiter } from './rate-limit.js';
import {
  claimBody,
  leaderboardQuery,
  leadBody,
  readBody,
  readPlayerToken,
  readQuery,
  resultBody,
  runBody,
  statusQuery,
} from './requests.js';

export interface AppContext extends CampaignContext {
  verifierPool: VerifierPool;
}

export interface RouteContext extends AppContext {
  /** Limits the requests from one player, or about one run. */
  playerLimiter: RateLimiter;
  pruneTickets(): Promise<void>;
  readTicket: ReadTicket;
  saveRun: SaveRun;
}

export interface Route {
  method: 'GET' | 'POST';
  /** `:name` stands for the campaign's own name. */
  path: string;
  handle(http: Http, context: RouteContext): Promise<Response>;
}

export const ROUTES: Route[] = [
  {
    method: 'GET',
    path: '/health',
    async handle(http, { store }): Promise<Response> {
      await store.checkHealth();
      return http.json({ status: 'ok' });
    },
  },
  {
    method: 'GET',
    path: '/campaigns/:name/status',
    async handle(http, context): Promise<Response> {
      const query = readQuery(http.req.query(), statusQuery);
      return http.json(await getStatus(context, query, readPlayerToken(http)));
    },
  },
  {
    method: 'POST',
    path: '/campaigns/:name/runs',
    async handle(http, context): Promise<Response> {
      const body = await readBody(http, runBody);
      context.playerLimiter.consume(`player ${body.player}`);
      await context.pruneTickets();
      return http.json(await issueTicket(context, body, readPlayerToken(http)), 201);
    },
  },
  {
    method: 'POST',
    path: '/campaigns/:name/runs/:runId/result',
    async handle(http, context): Promise<Response> {
      const body = await readBody(http, resultBody, MAX_RESULT_BYTES);
      const runId = http.req.param('runId')!;
      const verifier: Verifier = {
        verify: (replay) => context.verifierPool.verify(replay, { runId, client: http.var.client }),
      };
      return http.json(await acceptResult({ ...context, verifier }, runId, body));
    },
  },
  {
    method: 'POST',
    path: '/campaigns/:name/runs/:runId/claim',
    async handle(http, context): Promise<Response> {
      const body = await readBody(http, claimBody);
      return http.json(await claimRewards(context, http.req.param('runId')!, body));
    },
  },
  {
    method: 'POST',
    path: '/campaigns/:name/leads',
    async handle(http, context): Promise<Response> {
      const body = await readBody(http, leadBody);
      context.playerLimiter.consume(`player ${body.player}`);
      await submitLead(context, body, readPlayerToken(http));
      return http.body(null, 204);
    },
  },
  {
    method: 'GET',
    path: '/campaigns/:name/confirm/:token',
    handle: async (http, context) =>
      confirmPage(http, context.campaign, await viewLink(context, http.req.param('token')!)),
  },
  {
    method: 'POST',
    path: '/campaigns/:name/confirm/:token',
    handle: async (http, context) =>
      confirmPage(http, context.campaign, await confirmLink(context, http.req.param('token')!)),
  },
  {
    method: 'GET',
    path: '/campaigns/:name/leaderboard',
    async handle(http, context): Promise<Response> {
      const query = readQuery(http.req.query(), leaderboardQuery);
      return http.json(await getLeaderboard(context, query, readPlayerToken(http)));
    },
  },
];
