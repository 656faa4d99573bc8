/** Under a 128 MB heap, no request may cost more CPU time than ten times a plain one of its size, plus 50 ms. */
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withCleanUp } from '../../scripts/clean-up.js';
import { LOAD_CAMPAIGN } from '../../scripts/load/fixture.js';
import type { RunResponse } from '../../src/protocol/messages.js';
import { createRun } from '../../src/rules.js';
import { atMost, median } from '../measure.js';
import { cases, type Case, type RouteName } from './cases.js';

const ROUNDS = 3;
const SHOWN = 8;
const PLACEHOLDER = 'the costly part';

type Body = Record<string, unknown>;

interface Server {
  base: string;
  /** Of all its threads so far. */
  cpuMs(): Promise<number>;
}

const post = (url: string, body: object): Promise<Response> =>
  fetch(url, { method: 'POST', body: JSON.stringify(body) });

/** A path and a body that the route accepts, for a new player. */
async function validRequest(server: Server, route: RouteName): Promise<[string, Body]> {
  const player = crypto.randomUUID();
  if (route === 'runs') return ['/runs', { player }];
  if (route === 'leads') return ['/leads', { player, lead: { name: 'Ann' } }];
  const { runId, token, seed, settings } = (await (
    await post(`${server.base}/runs`, { player })
  ).json()) as RunResponse;
  const result = { token, replay: { ...createRun('snake-game', { seed, settings }).replay(), ticks: 1 } };
  if (route === 'result') return [`/runs/${runId}/result`, result];
  await server.cpuMs();
  await post(`${server.base}/runs/${runId}/result`, result);
  return [`/runs/${runId}/claim`, { token }];
}

function withField(body: Body, [key, ...rest]: string[]): Body {
  return { ...body, [key!]: rest.length ? withField(body[key!] as Body, rest) : PLACEHOLDER };
}

/** Written to the socket in one piece, so that the server never waits for the client. Returns the status. */
async function measure(
  server: Server,
  path: string,
  body: string,
  { query = '', headers, chunkBytes }: Partial<Case>,
): Promise<{ ms: number; status: number }> {
  const url = new URL(server.base + path);
  const framing = chunkBytes
    ? { 'transfer-encoding': 'chunked' }
    : { 'content-length': Buffer.byteLength(body) };
  const lines = Object.entries({ host: url.host, connection: 'close', ...framing, ...headers });
  const head = `POST ${url.pathname}?${query} HTTP/1.1\r\n${lines.map((line) => `${line.join(': ')}\r\n`).join('')}\r\n`;
  const toChunk = (part: string): string => `${part.length.toString(16)}\r\n${part}\r\n`;
  const content = chunkBytes
    ? body.replace(new RegExp(`.{1,${chunkBytes}}`, 'g'), toChunk) + toChunk('')
    : body;
  const before = await server.cpuMs();
  const socket = connect(Number(url.port), url.hostname).on('error', () => {});
  let answer = '';
  socket.on('data', (data) => (answer += data)).write(head + content);
  await new Promise((resolve) => socket.on('close', resolve));
  return { ms: (await server.cpuMs()) - before, status: Number(answer.split(' ')[1]) };
}

async function compare(server: Server, costly: Case): Promise<{ text: string; share: number }> {
  const times: [number[], number[]] = [[], []];
  let bytes = 0;
  let status = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [path, valid] = await validRequest(server, costly.route);
    const body = JSON.stringify(costly.field ? withField(valid, costly.field.split('.')) : valid).replace(
      `"${PLACEHOLDER}"`,
      () => costly.json!,
    );
    bytes = Buffer.byteLength(body);
    const sent = await measure(server, path, body, costly);
    status = sent.status;

    const [plainPath, plainValid] = await validRequest(server, costly.route);
    const padding = 'a'.repeat(Math.max(0, bytes - JSON.stringify({ ...plainValid, padding: '' }).length));
    const plain = await measure(server, plainPath, JSON.stringify({ ...plainValid, padding }), {});
    if (status >= 500 || !(plain.status < 300))
      throw new Error(`${costly.name} gave ${status}, and its plain request ${plain.status}.`);
    times[0].push(sent.ms);
    times[1].push(plain.ms);
  }
  const [ms, plainMs] = times.map(median) as [number, number];
  const text = `${costly.route}, ${costly.name}, ${Math.round(bytes / 1000)} kB: ${status || 'closed'} in ${ms.toFixed(1)} ms, plain ${plainMs.toFixed(1)} ms`;
  return { text, share: ms / (10 * plainMs + 50) };
}

async function compareAll(child: ChildProcess): Promise<boolean> {
  const ended = once(child, 'exit').then(() => []);
  async function nextMessage<Message>(): Promise<Message> {
    const [message] = await Promise.race([once(child, 'message'), ended]);
    if (message === undefined) throw new Error('The server ended.');
    return message;
  }
  const server: Server = {
    base: `${await nextMessage()}/campaigns/${LOAD_CAMPAIGN.name}`,
    cpuMs: () => (child.send('cpu'), nextMessage()),
  };
  const results = [];
  for (const costly of cases()) results.push(await compare(server, costly));
  results.sort((one, other) => other.share - one.share);
  console.log(`The costliest of ${results.length} requests, with the share of its allowance that each used:`);
  for (const { text, share } of results.slice(0, SHOWN)) console.log(`${share.toFixed(2)}  ${text}`);
  return atMost('the largest share', results[0]!.share, 1);
}

export function run(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const limits = { ...LOAD_CAMPAIGN.limits, trustedProxies: 1 };
  const campaign = JSON.stringify({ ...LOAD_CAMPAIGN, limits, database: join(folder, 'load.sqlite') });
  const child = fork(new URL('server.ts', import.meta.url), [campaign], {
    execArgv: ['--import', 'tsx', '--max-old-space-size=128'],
  });
  function remove(): void {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }
  return withCleanUp(remove, () => compareAll(child));
}
