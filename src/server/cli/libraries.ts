/**
 * The server's libraries are optional peers of any version, so that they never block a web page's install.
 * Their presence and versions are checked here instead, when they are needed.
 */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);

export const manifest = require('../../../package.json') as {
  version: string;
  devDependencies: Record<string, string>;
};

export const HANDLER_LIBRARIES = ['hono', 'kysely', 'pino', 'piscina', 'zod'];

export const storeLibraries = (databaseUrl = process.env.DATABASE_URL): string[] => [
  'kysely',
  'zod',
  databaseUrl ? 'pg' : 'libsql',
];

/** The part of a version that changes when its interface does. */
const series = (version: string): string => /^(0\.)?\d+/.exec(version)?.[0] ?? version;

export function lacks(name: string): boolean {
  const file = (require.resolve.paths(name) ?? [])
    .map((folder) => join(folder, name, 'package.json'))
    .find((path) => existsSync(path));
  // Yarn's Plug'n'Play has no folders to look in, and names a missing peer itself.
  if (!file) return !('pnp' in process.versions);
  return series(JSON.parse(readFileSync(file, 'utf8')).version) !== series(manifest.devDependencies[name]!);
}

export function requireLibraries(user: string, names: string[]): void {
  const lacking = [...new Set(names)].filter(lacks).sort();
  if (!lacking.length) return;
  const packages = lacking.map((name) => `${name}@${manifest.devDependencies[name]}`).join(' ');
  throw new Error(
    `${user} needs libraries that are missing or of another version. Install them with:\n\n  npm install ${packages}\n`,
  );
}
