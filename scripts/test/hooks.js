// @ts-check
/**
 * Lets a test file import TypeScript. Each file is compiled once in a run of scripts/test.ts, which names the folder.
 * tsx does the same, but takes a third of a second longer in every process, and there are about two hundred.
 */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const TSCONFIG = new URL('../../tsconfig.json', import.meta.url);

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, next) {
  const isOurs = /^(\.\.?\/|file:)/.test(specifier) && !context.parentURL?.includes('/node_modules/');
  if (!isOurs) return next(specifier, context);
  const url = new URL(specifier, context.parentURL);
  if (!existsSync(url)) url.pathname = url.pathname.replace(/\.js$/, '.ts');
  return next(existsSync(url) ? url.href : specifier, context);
}

/**
 * @param {URL} url
 * @param {Buffer} source
 */
async function compile(url, source) {
  const { transform } = await import('esbuild');
  const { code } = await transform(source, {
    loader: 'ts',
    target: `node${process.versions.node}`,
    tsconfigRaw: readFileSync(TSCONFIG, 'utf8'),
    sourcefile: basename(url.pathname),
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return code;
}

/** @type {import('node:module').LoadHook} */
export async function load(href, context, next) {
  const url = new URL(href);
  if (url.protocol !== 'file:' || !url.pathname.endsWith('.ts')) return next(href, context);
  const source = readFileSync(url);
  const name = createHash('sha256').update(href).update(source).digest('hex');
  const kept = join(String(process.env.TEST_SCRATCH), name);
  if (!existsSync(kept)) {
    // Moved into place only when whole, since another process may be about to read it.
    const draft = `${kept}-${randomUUID()}`;
    writeFileSync(draft, await compile(url, source));
    if (!existsSync(kept)) renameSync(draft, kept);
  }
  return { format: 'module', source: readFileSync(kept), shortCircuit: true };
}
