/** The routes of a campaign server, one method each. It keeps no state. */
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
import { requestJson, type Transport } from './request.js';

/** Well inside the ten seconds for which a game holds its start. */
const START_TIMEOUT_MS = 4000;

const runPath = (runId: string): string => `/runs/${encodeURIComponent(runId)}`;

function queryOf(request: object): string {
  const query = String(new URLSearchParams(Object.entries(request).filter(([, value]) => value)));
  return query && `?${query}`;
}

export class ServerClient {
  readonly #transport: Transport;
  readonly #endpoint: () => string;

  /** `endpoint` is read at each request, since a page may change it. */
  constructor(transport: Transport, endpoint: () => string) {
    this.#transport = transport;
    this.#endpoint = endpoint;
  }

  status(request: StatusRequest): Promise<StatusResponse> {
    return this.#request(`/status${queryOf(request)}`, undefined, START_TIMEOUT_MS);
  }

  requestRun(request: RunRequest): Promise<RunResponse> {
    return this.#request('/runs', request, START_TIMEOUT_MS);
  }

  sendResult({ runId, token }: Ticket, replay: ResultRequest['replay']): Promise<ResultResponse> {
    return this.#request(`${runPath(runId)}/result`, { token, replay });
  }

  claim({ runId, token }: Ticket, details?: Omit<ClaimRequest, 'token'>): Promise<ClaimResponse> {
    return this.#request(`${runPath(runId)}/claim`, { token, ...details });
  }

  sendLead(request: LeadRequest): Promise<void> {
    return this.#request('/leads', request);
  }

  leaderboard(request: LeaderboardRequest): Promise<LeaderboardResponse> {
    return this.#request(`/leaderboard${queryOf(request)}`);
  }

  #request<Answer>(path: string, body?: object, timeoutMs?: number): Promise<Answer> {
    return requestJson(this.#transport, { endpoint: this.#endpoint(), path, body, timeoutMs });
  }
}
