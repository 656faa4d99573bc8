/** The routes of a campaign server, one function each. */
import type {
  ClaimRequest,
  ClaimResponse,
  LeaderboardRequest,
  LeaderboardResponse,
  LeadRequest,
  ResultRequest,
  ResultResponse,
  RunRequest,
  RunResponse,
  StatusRequest,
  StatusResponse,
  Ticket,
} from '../../protocol/messages.js';
import { requestJson, type Server } from './request.js';

/** Well inside the ten seconds for which a game holds its start. */
const START_TIMEOUT_MS = 4000;

const runPath = (runId: string): string => `/runs/${encodeURIComponent(runId)}`;

const queryOf = (request: object): URLSearchParams =>
  new URLSearchParams(Object.entries(request).filter(([, value]) => value));

export const getStatus = (server: Server, request: StatusRequest): Promise<StatusResponse> =>
  requestJson(server, `/status?${queryOf(request)}`, undefined, START_TIMEOUT_MS);

export const getLeaderboard = (server: Server, request: LeaderboardRequest): Promise<LeaderboardResponse> =>
  requestJson(server, `/leaderboard?${queryOf(request)}`);

export const postRun = (server: Server, request: RunRequest): Promise<RunResponse> =>
  requestJson(server, '/runs', request, START_TIMEOUT_MS);

export const postResult = (
  server: Server,
  { runId, token }: Ticket,
  replay: ResultRequest['replay'],
): Promise<ResultResponse> => requestJson(server, `${runPath(runId)}/result`, { token, replay });

export const postClaim = (
  server: Server,
  { runId, token }: Ticket,
  language: string,
  nickname?: ClaimRequest['nickname'],
): Promise<ClaimResponse> => requestJson(server, `${runPath(runId)}/claim`, { token, language, nickname });

export const postLead = (server: Server, request: LeadRequest): Promise<void> =>
  requestJson(server, '/leads', request);
