/** Builds the site: the gallery, the configurator, the example pages, the docs and the games' scripts. */
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { collectPackages, writeNotices } from '../build/notices.js';
import { fromRoot } from '../paths.js';
import { writeDocs } from './docs.js';
import { forHost, makeCampaignsStatic } from './hosts.js';

export interface SiteOptions {
  /** Whether `npm start` will serve it, with the forms' route and the campaign server. */
  hasServer?: boolean;
}

/** The folder of demo/ that Vite bundles. The others are copied as they are, as a brand would write them. */
const BUNDLED = 'gallery';
/** The docs pages are not bundled, and load these from shared/. */
const SHARED_STYLES = ['site.css', 'icon.svg'];
const MARKER = '.arcade-site';

/** Empties the folder, but only if an earlier build made it. */
function clear(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length && !existsSync(join(folder, MARKER)))
    throw new Error(`${folder} holds other files. Give --out a new or empty folder.`);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, MARKER), 'The next build empties this folder.\n');
}

/** The games' scripts are built already, so Vite is told to leave their tags alone. */
const pages = (hasServer: boolean): Plugin => ({
  name: 'pages',
  transformIndexHtml: {
    order: 'pre',
    handler: (html): string =>
      forHost(html, hasServer).replace(/<script (?=[^>]*src="[./]*arcade\/)/g, '<script vite-ignore '),
  },
});

/** Bundles the index.html in `root`. */
async function bundlePage(root: string, outDir: string, hasServer: boolean): Promise<void> {
  const packages = new Set<string>();
  await build({
    configFile: false,
    root,
    base: './',
    publicDir: false,
    logLevel: 'warn',
    plugins: [pages(hasServer), collectPackages(packages)],
    resolve: { conditions: ['browser', 'production'] },
    worker: { format: 'es', plugins: () => [collectPackages(packages)] },
    build: {
      outDir,
      emptyOutDir: false,
      target: 'safari16.4',
      // Inlining damages some SVG files, such as one with an entity in its title.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 600,
      rolldownOptions: {
        // These pages import the games only for their settings. The scripts in arcade/ do the drawing.
        external: /^three($|\/)/,
        checks: { bundlerTimings: false },
        // The two largest libraries load beside the page's own script, and stay cached when that changes.
        output: {
          codeSplitting: {
            groups: [{ name: 'libraries', test: /node_modules[\\/](luxon|parse5|entities)[\\/]/ }],
          },
        },
      },
    },
  });
  writeNotices(outDir, packages);
}

export async function buildSite(folder: string, { hasServer = false }: SiteOptions = {}): Promise<void> {
  if (!existsSync(fromRoot('dist/arcade.js')))
    throw new Error('The games are not built. Run `npm run build`.');
  clear(folder);
  cpSync(fromRoot('dist'), join(folder, 'arcade'), { recursive: true });
  for (const entry of readdirSync(fromRoot('demo'), { withFileTypes: true })) {
    if (!entry.isDirectory() || entry.name === BUNDLED) continue;
    cpSync(fromRoot('demo', entry.name), join(folder, entry.name), {
      recursive: true,
      filter: (file) => !file.endsWith('.ts'),
    });
  }
  for (const name of SHARED_STYLES)
    cpSync(fromRoot('src/configurator/styles', name), join(folder, 'shared', name));
  if (!hasServer) await makeCampaignsStatic(join(folder, 'campaigns'));
  writeDocs(folder);
  await Promise.all([
    bundlePage(fromRoot('demo'), folder, hasServer),
    bundlePage(fromRoot('src/configurator'), join(folder, 'configurator'), hasServer),
  ]);
}
