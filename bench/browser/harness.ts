/** A browser, and a server that gives every subject the same page and the same compression. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'puppeteer-core';
import {
  BROWSER_FLAGS,
  launchBrowser,
  SOFTWARE_CANVAS,
  SOFTWARE_COMPOSITING,
} from '../../scripts/browser.js';
import { fromRoot } from '../../scripts/paths.js';
import { listen } from '../../scripts/serve.js';
import { bundle, isPeer, scriptOf } from './subjects.js';

export interface PageOptions {
  /** The module of in-page/ that runs before the page's own script. */
  probe: 'load' | 'stepper';
  attributes?: string;
  withoutSnippet?: boolean;
  prepare?(page: Page): Promise<unknown>;
}

export interface Tab {
  page: Page;
  /** Calls an export of the probe. */
  call<Result = void>(name: string, ...args: unknown[]): Promise<Result>;
  close(): Promise<void>;
}

export type Open = (name: string, options: PageOptions) => Promise<Tab>;

const PHONE = { width: 390, height: 700, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Isolation makes `performance.now()` exact to 5 µs. */
const HEADERS = {
  'cache-control': 'no-store',
  'content-encoding': 'gzip',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

function documentedSnippet(): string {
  const docs = readFileSync(fromRoot('docs/host-pages.md'), 'utf8');
  const snippet = /## Keep the page from shifting.*?```css(.*?)```/s.exec(docs)?.[1];
  if (!snippet) throw new Error('docs/host-pages.md no longer has the snippet against layout shift.');
  return snippet;
}

function pageOf(name: string, { attributes = '', withoutSnippet }: PageOptions): string {
  const tag = isPeer(name) ? 'div' : name;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Benchmark</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <style>body { margin: 0 } div { height: 640px } ${withoutSnippet ? '' : documentedSnippet()}</style>
    <script defer src="/${name}.js"></script>
    <${tag} id="game" ${attributes}></${tag}><p>The rest of the page, which must not move.</p>`;
}

export async function withBrowser<Result>(
  scripts: string[],
  action: (open: Open) => Promise<Result>,
  { gpuCanvas = false } = {},
): Promise<Result> {
  const files = new Map<string, Buffer>();
  const publish = (path: string, text: string): unknown => files.set(path, gzipSync(text, { level: 9 }));
  for (const name of scripts) publish(`/${name}.js`, await scriptOf(name));
  // Software compositing would make the engines read back every WebGL frame.
  const dropped = [SOFTWARE_COMPOSITING, ...(gpuCanvas ? [SOFTWARE_CANVAS] : [])];
  const browser = await launchBrowser(BROWSER_FLAGS.filter((flag) => !dropped.includes(flag)));
  const site = await listen(({ url = '' }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { ...HEADERS, 'content-type': type }).end(files.get(url));
  });

  const open: Open = async (name, options) => {
    // A tab, since a new window keeps the browser busy for seconds. It must count as seen, or its game would pause.
    const page = await browser.newPage();
    await page.emulateFocusedPage(true);
    const failed = new Promise<never>((_, reject) => page.once('pageerror', reject));
    failed.catch(() => undefined);
    publish(`/${name}`, pageOf(name, options));
    await page.setViewport(PHONE);
    await page.evaluateOnNewDocument(`${await bundle(`in-page/${options.probe}.ts`)}; window.bench = bench;`);
    await options.prepare?.(page);
    await page.goto(`${site.origin}/${name}`);
    return {
      page,
      call: (method, ...args) =>
        Promise.race([
          failed,
          page.evaluate(`bench.${method}(...${JSON.stringify(args)})`),
        ]) as Promise<never>,
      close: () => page.close(),
    };
  };

  try {
    console.log(await browser.version());
    return await action(open);
  } finally {
    site.close();
    await browser.close();
  }
}
