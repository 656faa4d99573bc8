/** A server that gives every subject the same page and the same compression. */
import { gzipSync } from 'node:zlib';
import { readFromRoot } from '../../scripts/paths.js';
import { listen } from '../../scripts/serve.js';
import { isPeer, scriptOf } from './subjects.js';

export interface BenchSite {
  /** Returns the file's URL. */
  publish(name: string, text: string): string;
  close(): void;
}

/** Isolation makes `performance.now()` exact to 5 µs. */
const HEADERS = {
  'cache-control': 'no-store',
  'content-encoding': 'gzip',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

function documentedSnippet(): string {
  const docs = readFromRoot('docs/host-pages.md');
  const snippet = /## Keep the page from shifting.*?```css(.*?)```/s.exec(docs)?.[1];
  if (!snippet) throw new Error('docs/host-pages.md no longer has the snippet against layout shift.');
  return snippet;
}

export function subjectMarkup(name: string, attributes = ''): string {
  const tag = isPeer(name) ? 'div' : name;
  return `<script defer src="/${name}.js"></script><${tag} id="game" ${attributes}></${tag}>`;
}

export const pageOf = (markup: string, withoutSnippet = false): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Benchmark</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <style>body { margin: 0 } div { height: 640px } ${withoutSnippet ? '' : documentedSnippet()}</style>
    ${markup}<p>The rest of the page, which must not move.</p>`;

export async function serveScripts(scripts: string[]): Promise<BenchSite> {
  const files = new Map<string, Buffer>();
  const add = (name: string, text: string): unknown => files.set(`/${name}`, gzipSync(text, { level: 9 }));
  for (const name of scripts) add(`${name}.js`, await scriptOf(name));
  const { origin, close } = await listen(({ url = '' }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { ...HEADERS, 'content-type': type }).end(files.get(url));
  });
  return {
    publish(name, text): string {
      add(name, text);
      return `${origin}/${name}`;
    },
    close,
  };
}
