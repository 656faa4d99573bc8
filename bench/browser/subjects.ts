/** The scripts that are measured: the built games, and the peers bundled as their users would. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { build, type Rolldown } from 'vite';
import { fromRoot, readFromRoot } from '../../scripts/paths.js';
import { catalogue } from '../../src/games/catalogue.js';

export const GAMES = catalogue.map(({ rules }) => rules.tag);

export const PEERS = {
  floor: 'Lit and Canvas 2D',
  pixi: 'PixiJS',
  phaser: 'Phaser',
  'phaser-canvas': 'Phaser, Canvas renderer',
};

const LABELS = { ...PEERS, 'phaser-still': 'Phaser, drawing once' };

export const isPeer = (name: string): name is keyof typeof LABELS => name in LABELS;

export const labelOf = (name: string): string => (isPeer(name) ? LABELS[name] : `\`${name}\``);

const bundles = new Map<string, Promise<string>>();

/** One minified file, which spares PixiJS the round trips for its chunks. Its exports are `bench`. */
export function bundle(path: string): Promise<string> {
  async function make(): Promise<string> {
    const { output } = (await build({
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        modulePreload: false,
        rolldownOptions: {
          input: fromRoot('bench/browser', path),
          preserveEntrySignatures: 'strict',
          output: { format: 'iife', name: 'bench', comments: false },
        },
      },
    })) as Rolldown.RolldownOutput;
    return output[0].code;
  }
  if (!bundles.has(path)) bundles.set(path, make());
  return bundles.get(path)!;
}

/** Those of bench/package.json, unless they are all there. */
export function installPackages(): void {
  const { dependencies } = JSON.parse(readFromRoot('bench/package.json')) as { dependencies: object };
  if (!Object.keys(dependencies).every((name) => existsSync(fromRoot('bench/node_modules', name))))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: fromRoot('bench'), stdio: 'inherit' });
}

export async function scriptOf(name: string): Promise<string> {
  if (isPeer(name)) {
    installPackages();
    return bundle(`peers/${name}.ts`);
  }
  const path = fromRoot('dist', `${name}.js`);
  if (!existsSync(path)) throw new Error(`dist/${name}.js is missing. Run npm run build first.`);
  return readFileSync(path, 'utf8');
}
