/** The programs that the engines need, and a screen for them to draw on. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const INSTALL = 'scripts/install-debian.sh engines';

/** The first of these that is installed. */
export function need(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} was not found. On Debian, run:\n  ${INSTALL}`);
  return path;
}

/** Starts a program that runs until the test `t` ends, or this process does. */
export function startProgram(t, path, args, options) {
  const child = spawn(path, args, options);
  const stop = () => child.kill();
  process.once('exit', stop);
  t.after(stop);
  return child;
}

/** Firefox and WebKit have WebGL2 only on an X display. Returns the environment that points to a new one. */
export async function startDisplay(t) {
  const args = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
  const server = startProgram(t, need('Xvfb'), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')]);
  if (!number) throw new Error('Xvfb stopped before it opened a display.');
  return { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' };
}
