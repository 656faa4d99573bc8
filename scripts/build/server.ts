/**
 * Rewrites lib/server so that it imports its libraries from lib/server/vendor, and not from the host's node_modules.
 * Each of the server's own modules keeps its path, so workers and files are found as they are in src/.
 */
import { chmodSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { fromRoot } from '../paths.js';
import { collectPackages, packageOf, writeNotices } from './notices.js';

const LIB = fromRoot('lib');
const SERVER = join(LIB, 'server');

/** Native code cannot be bundled. The user installs libsql, and pg and piscina work without the others. */
const NATIVE_PACKAGES = ['libsql', 'pg-native', '@napi-rs/nice'];

/** Piscina starts its threads from a worker.js in its own folder. */
const PISCINA_WORKER = join(dirname(createRequire(import.meta.url).resolve('piscina')), 'worker.js');

/** The bundler turns piscina's __dirname into import.meta.dirname, which Node has only from 20.11. */
const DIRNAME = `import { fileURLToPath as __toPath } from 'node:url';
import.meta.dirname ??= __toPath(new URL('.', import.meta.url));`;

/** What is started by its path: the package's entry, the command and any worker. */
const ENTRY = /^(index|cli\/bin|.*worker)$/;

const isIn = (folder: string, id: string): boolean => id.startsWith(folder + sep);

const nameOf = (file: string): string => relative(SERVER, file).replaceAll('\\', '/').replace(/\.js$/, '');

function chunkOf(id: string): string | undefined {
  if (isIn(SERVER, id)) return ENTRY.test(nameOf(id)) ? undefined : nameOf(id);
  const name = id === PISCINA_WORKER ? undefined : packageOf(id)?.name;
  return name && `vendor/${name.replace('@', '').replace('/', '-')}`;
}

/** Stands for the path to lib/ in an import, until it is known where the importing file lies. */
const LIB_PREFIX = 'arcade-elements-lib:';

/** The rules and the protocol stay where they are in lib/, shared with `arcade-elements/rules`. */
const keepRestOfLib = (): Plugin => ({
  name: 'keep-rest-of-lib',
  resolveId(source, importer): { id: string; external: true } | undefined {
    if (!importer || !isIn(SERVER, importer) || !source.startsWith('.')) return undefined;
    const file = join(dirname(importer), source);
    if (isIn(SERVER, file)) return undefined;
    return { id: LIB_PREFIX + relative(LIB, file).replaceAll('\\', '/'), external: true };
  },
  renderChunk: (code, { fileName }) => code.replaceAll(LIB_PREFIX, '../'.repeat(fileName.split('/').length)),
});

/** Zod keeps its settings on globalThis, where this copy would change the messages of a host's own. */
const separateZod = (): Plugin => ({
  name: 'separate-zod',
  transform: {
    filter: { id: /node_modules[\\/]zod[\\/]/ },
    handler: (code) => code.replaceAll('__zod_global', '__arcade_elements_zod_global'),
  },
});

export async function bundleServer(): Promise<void> {
  const entries = readdirSync(SERVER, { recursive: true, encoding: 'utf8' })
    .map((file) => join(SERVER, file))
    .filter((file) => file.endsWith('.js') && ENTRY.test(nameOf(file)));
  const packages = new Set<string>();
  await build({
    input: {
      ...Object.fromEntries(entries.map((file) => [nameOf(file), file])),
      'vendor/worker': PISCINA_WORKER,
    },
    platform: 'node',
    tsconfig: false,
    checks: { bundlerTimings: false },
    external: NATIVE_PACKAGES,
    preserveEntrySignatures: 'allow-extension',
    plugins: [keepRestOfLib(), separateZod(), collectPackages(packages) as Plugin],
    output: {
      dir: SERVER,
      // The bundler adds a few small files of its own.
      chunkFileNames: ({ moduleIds }) => (moduleIds.some(chunkOf) ? '[name].js' : 'chunks/[name].js'),
      minifyInternalExports: false,
      comments: false,
      intro: ({ name }) => (name === 'vendor/piscina' ? DIRNAME : ''),
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf }] },
    },
  });
  // In a clone, npx keeps its link to the command from one build to the next.
  chmodSync(join(SERVER, 'cli/bin.js'), 0o755);
  writeNotices(join(SERVER, 'vendor'), packages);
}
