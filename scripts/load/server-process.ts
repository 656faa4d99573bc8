/** `arcade-elements serve` as a process of its own on a free loopback port, for tests and benchmarks. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { fromRoot, ROOT } from '../paths.js';

export interface JsonResponse<Body> {
  status: number;
  body: Body;
}

export interface ServerProcess {
  pid: number;
  /** A POST where there is a body, and else a GET. `path` follows /campaigns/<name>. */
  send<Body>(path: string, body?: object): Promise<JsonResponse<Body>>;
  /** Like `send`, but returns only the body, and throws unless the status is 2xx. */
  ask<Body>(path: string, body?: object): Promise<Body>;
  /** Sends SIGKILL. */
  kill(): Promise<void>;
}

export interface ServerProcessOptions {
  nodeFlags?: string[];
  /** The path of the built command. Without it the server runs from source, which is slow to start. */
  bin?: string;
}

export async function startServerProcess(
  file: string,
  databaseUrl: string,
  { nodeFlags = [], bin }: ServerProcessOptions = {},
): Promise<ServerProcess> {
  const program = bin ? [bin] : ['--import', 'tsx', fromRoot('src/server/cli/bin.ts')];
  const command = [...program, 'serve', file, '--port', '0'];
  const child = spawn(process.execPath, [...nodeFlags, ...command], {
    cwd: ROOT,
    env: { ...process.env, DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const killNow = (): boolean => child.kill('SIGKILL');
  process.on('exit', killNow);
  const ended = once(child, 'exit').then(() => void process.off('exit', killNow));
  // Later output is discarded, so the log never fills the pipe.
  const firstOutput = String(await Promise.race([once(child.stdout, 'data'), ended]));
  const base = /^Serving (\S+)/.exec(firstOutput)?.[1];
  if (!base) {
    killNow();
    throw new Error('The server did not start.');
  }
  // Far lighter than fetch, which would compete with the server for CPU under load.
  const agent = new Agent({ keepAlive: true });

  async function send<Body>(path: string, body?: object): Promise<JsonResponse<Body>> {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(base + path, { agent, method: body ? 'POST' : 'GET' }, resolve)
        .on('error', reject)
        .end(body && JSON.stringify(body)),
    );
    return { status: response.statusCode!, body: JSON.parse((await text(response)) || 'null') };
  }

  return {
    pid: child.pid!,
    send,
    async ask<Body>(path: string, body?: object): Promise<Body> {
      const response = await send<Body>(path, body);
      if (response.status >= 300)
        throw new Error(`${path} gave ${response.status}: ${JSON.stringify(response.body)}`);
      return response.body;
    },
    async kill(): Promise<void> {
      killNow();
      await ended;
      agent.destroy();
    },
  };
}
