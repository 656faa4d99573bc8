/**
 * WebKitGTK's MiniBrowser as one tab, over WebDriver. It has no updates, telemetry or other background traffic.
 * Pages and 2D canvases are painted without the GPU, since Skia's GPU cache crashes now and then. WebGL still works.
 */
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { listen } from '../../scripts/serve.js';
import { need, startDisplay, startProgram } from './programs.js';

const KEYS = { ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' };

/** It is on no PATH. Debian keeps it under the machine's architecture. */
const findMiniBrowser = () =>
  readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync) ?? need('MiniBrowser');

/** Returns the function that posts a command to a new driver. */
async function startDriver(t) {
  const path = need('WebKitWebDriver');
  // Settings stay in memory, and the desktop's proxy is not used.
  const env = { ...(await startDisplay(t)), GSETTINGS_BACKEND: 'memory', GIO_USE_PROXY_RESOLVER: 'dummy' };
  env.WEBKIT_SKIA_ENABLE_CPU_RENDERING = '1';
  // The driver cannot pick a free port itself.
  const { origin, close } = await listen();
  close();
  const driver = startProgram(t, path, [`--port=${new URL(origin).port}`], { env, stdio: 'ignore' });
  while (!(await fetch(`${origin}/status`).catch(() => undefined))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver stopped with code ${driver.exitCode}.`);
    await delay(50, undefined, { signal: t.signal });
  }
  return async (method, command, body) => {
    const response = await fetch(origin + command, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${command}: ${value.error}. ${value.message}`);
    return value;
  };
}

export async function openWebKit(t) {
  const send = await startDriver(t);
  const options = {
    binary: findMiniBrowser(),
    args: ['--automation', '--enable-2d-canvas-acceleration=false'],
  };
  const { sessionId, capabilities } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const session = `/session/${sessionId}`;
  const perform = (type, ...actions) =>
    send('POST', `${session}/actions`, { actions: [{ id: type, type, actions }] });
  return {
    version: `${capabilities.browserName}/${capabilities.browserVersion}`,
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (action, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
    click: ({ x, y }) =>
      perform(
        'pointer',
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    keyDown: (key) => perform('key', { type: 'keyDown', value: KEYS[key] ?? key }),
    keyUp: (key) => perform('key', { type: 'keyUp', value: KEYS[key] ?? key }),
    screenshot: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session),
  };
}
