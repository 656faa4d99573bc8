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
  Ticket,
} from '../../protocol/messages.js';
import { requestJson, type Transport } from './request.js';

/** Well inside the ten seconds for which a game holds its start. */
const TICKET_TIMEOUT_MS = 4000;

const runPath = (runId: string): string => `/runs/${encodeURIComponent(runId)}`;

export class ServerClient {
  readonly #transport: Transport;
  readonly #endpoint: () => string;

  /** `endpoint` is read at each request, since a page may change it. */
  constructor(transport: Transport, endpoint: () => string) {
    this.#transport = transport;
    this.#endpoint = endpoint;
  }

  requestRun(request: RunRequest): Promise<RunResponse> {
    return this.#request('/runs', request, TICKET_TIMEOUT_MS);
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
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(request)) if (value) query.set(name, String(value));
    return this.#request(`/leaderboard?${query}`);
  }

  #request<Answer>(path: string, body?: object, timeoutMs?: number): Promise<Answer> {
    return requestJson(this.#transport, { endpoint: this.#endpoint(), path, body, timeoutMs });
  }
}
