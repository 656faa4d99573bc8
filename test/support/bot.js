import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/paths.js';
import { madeOnce } from './made-once.js';

const bundleFolder = madeOnce('bot', async (outDir) => {
  const { build } = await import('vite');
  const entry = fromRoot('test/support/in-page/bot.js');
  const lib = { entry, formats: ['iife'], name: 'bots', fileName: () => 'bot.js' };
  await build({ configFile: false, logLevel: 'warn', build: { lib, outDir, emptyOutDir: false } });
});

/** Runs `playWithBot` of in-page/bot.js on the element at `selector`. It adds no global and ignores the page's CSP. */
export async function playInPage(page, selector, options = {}) {
  const code = readFileSync(join(await bundleFolder(), 'bot.js'), 'utf8');
  const game = `document.querySelector(${JSON.stringify(selector)})`;
  return page.evaluate(
    `(() => { ${code}\n return bots.playWithBot(${game}, ${JSON.stringify(options)}); })()`,
  );
}
