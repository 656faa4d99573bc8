/** What each endpoint does, once its origin and session are checked. They call what the commands call. */
import type { AdminEndpoint, AdminResponse, CodeFileRequest } from '../../protocol/admin.js';
import { describeDraws } from '../domain/admin/draws.js';
import { searchLeads } from '../domain/admin/lead-search.js';
import { readLog, recordAction } from '../domain/admin/log.js';
import { getOverview, getSummary } from '../domain/admin/overview.js';
import { getRanking } from '../domain/admin/ranking.js';
import { endSession, isPassword, startSession, type SessionContext } from '../domain/admin/sessions.js';
import { isoTime } from '../domain/calendar.js';
import { MAX_FILE_BYTES } from '../domain/code-file/rows.js';
import { erasePerson } from '../domain/erase.js';
import { leadsTable, resultsTable } from '../domain/export.js';
import { listFailedDeliveries, retryDelivery } from '../domain/outbox/failed.js';
import { RequestError } from '../domain/request-error.js';
import { disqualifyRun, getReplayJson } from '../domain/runs.js';
import { forecastStock } from '../domain/stock.js';
import { readBytes } from '../http/body.js';
import type { Http } from '../http/env.js';
import type { RateLimiter } from '../http/rate-limit.js';
import { readBody, readQuery } from '../http/requests.js';
import { download, downloadCsv } from './downloads.js';
import { clearSessionCookie, readSessionCookie, setSessionCookie } from './guards.js';
import type { Jobs } from './jobs.js';
import * as requests from './requests.js';

export interface AdminContext extends SessionContext {
  jobs: Jobs;
  wrongPasswords: RateLimiter;
}

type Answer<Name extends AdminEndpoint> = Promise<AdminResponse<Name> | Response>;
type Handlers = { [Name in AdminEndpoint]: (http: Http, context: AdminContext) => Answer<Name> };

const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

const readUpload = async (http: Http): Promise<CodeFileRequest & { bytes: Uint8Array }> => ({
  ...readQuery(http.req.query(), requests.codeFile),
  bytes: http.req.raw.body ? await readBytes(http, MAX_FILE_BYTES) : new Uint8Array(),
});

export const HANDLERS: Handlers = {
  async logIn(http, context): Answer<'logIn'> {
    const { password } = await readBody(http, requests.login);
    // Only a wrong password counts, but past the limit the right one is refused too.
    const isRight = isPassword(context, password);
    context.wrongPasswords.consume(http.var.client, isRight ? 0 : 1);
    if (!isRight) throw new RequestError('bad-identity', 'That is not the password.');
    setSessionCookie(http, context, await startSession(context));
    await recordAction(context, 'logIn', 'Logged in.');
    return getSummary(context);
  },
  async logOut(http, context): Answer<'logOut'> {
    await endSession(context, readSessionCookie(http, context));
    clearSessionCookie(http, context);
    return {};
  },
  campaign: async (_, context) => getSummary(context),
  overview: ({ req }, context) => getOverview(context, readQuery(req.query(), requests.overview).day),

  stock: async (_, context) => ({ rewards: await forecastStock(context) }),
  previewCodes: async (http, { jobs }) => jobs.run('previewCodes', await readUpload(http)),
  async addCodes(http, context): Answer<'addCodes'> {
    const upload = await readUpload(http);
    const counts = await context.jobs.run('addCodes', upload);
    await recordAction(context, 'addCodes', `Added ${counted(counts.added, 'code')} to ${upload.reward}.`);
    return counts;
  },

  ranking: async ({ req }, context) => ({
    entries: await getRanking(context, readQuery(req.query(), requests.ranking)),
  }),
  replay: async ({ req }, context) =>
    JSON.parse(await getReplayJson(context, readQuery(req.query(), requests.run).runId)),
  async disqualify(http, context): Answer<'disqualify'> {
    const { runId } = await readBody(http, requests.run);
    const run = await disqualifyRun(context, runId);
    await recordAction(context, 'disqualify', `Disqualified the run ${runId}, which scored ${run.score}.`);
    return run;
  },

  searchLeads: async (http, context) =>
    searchLeads(context, await readBody(http, requests.search), http.req.raw.signal),
  async erase(http, context): Answer<'erase'> {
    const { person } = await readBody(http, requests.erase);
    const { leads, runs, kept } = await erasePerson(context, person, (erased) => {
      const rows = `${counted(erased.leads, 'lead')} and ${counted(erased.runs, 'run')}`;
      return recordAction(context, 'erase', `Erased a person, with ${rows}.`);
    });
    return { leads, runs, kept: { codes: kept.codes, leads: kept.leads, runs: kept.runs } };
  },
  async exportLeads(_, context): Answer<'exportLeads'> {
    await recordAction(context, 'exportLeads', 'Exported the leads.');
    return downloadCsv(`${context.campaign.name}-leads.csv`, await leadsTable(context));
  },
  async exportResults(_, context): Answer<'exportResults'> {
    await recordAction(context, 'exportResults', 'Exported the results.');
    return downloadCsv(`${context.campaign.name}-results.csv`, await resultsTable(context));
  },

  draws: async (_, context) => ({ draws: await describeDraws(context) }),
  async openDraw(http, context): Answer<'openDraw'> {
    const draw = await context.jobs.run('openDraw', await readBody(http, requests.drawTerms));
    const entries = counted(draw.entryCount, 'entry', 'entries');
    await recordAction(context, 'openDraw', `Opened the draw ${draw.name}, with ${entries}.`);
    return draw;
  },
  async runDraw(http, context): Answer<'runDraw'> {
    const draw = await context.jobs.run('runDraw', await readBody(http, requests.drawNumbers));
    await recordAction(context, 'runDraw', `Ran the draw ${draw.name} with ${draw.numbers!.join(' / ')}.`);
    return draw;
  },
  async drawFile({ req }, context): Answer<'drawFile'> {
    const query = readQuery(req.query(), requests.drawFile);
    const { text, isPublic } = await context.jobs.run('drawFile', query);
    if (!isPublic) await recordAction(context, 'drawFile', `Exported the winners of the draw ${query.name}.`);
    return download(query.file, text);
  },

  deliveries: async (_, context) => ({
    deliveries: (await listFailedDeliveries(context)).map((delivery) => ({
      id: String(delivery.id),
      kind: delivery.channel,
      type: delivery.type,
      target: delivery.target,
      createdAt: isoTime(delivery.createdAt),
      attempts: delivery.tries,
      error: delivery.error,
      nextAttemptAt: delivery.nextTryAt === null ? null : isoTime(delivery.nextTryAt),
    })),
  }),
  async retryDelivery(http, context): Answer<'retryDelivery'> {
    const { id } = await readBody(http, requests.delivery);
    await retryDelivery(context, id);
    await recordAction(context, 'retryDelivery', `Asked for another try of delivery ${id}.`);
    return {};
  },

  log: ({ req }, context) => readLog(context, readQuery(req.query(), requests.page).before),
};
