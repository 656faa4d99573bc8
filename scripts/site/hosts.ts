/** What differs between the site under `npm start` and the site on a static host. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import { fromRoot } from '../paths.js';

const STATIC_FORMS = 'static-forms';

/** Keeps the markup between `<!-- server -->` and `<!-- /server -->` only where there is a server. */
export const forHost = (html: string, hasServer: boolean): string =>
  html.replace(/<!-- server -->(.*?)<!-- \/server -->/gs, hasServer ? '$1' : '');

/** Removes the campaign that needs the server, and has the other pages accept their own forms. */
export async function makeCampaignsStatic(folder: string): Promise<void> {
  const source = fromRoot('demo/shared', `${STATIC_FORMS}.ts`);
  const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source);
  writeFileSync(join(folder, `${STATIC_FORMS}.js`), code);
  rmSync(join(folder, 'campaign.json'));
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.html'))) {
    const file = join(folder, name);
    const html = readFileSync(file, 'utf8');
    if (/<game-campaign[^>]*\sendpoint=/.test(html)) rmSync(file);
    else writeFileSync(file, withoutServer(html));
  }
}

const withoutServer = (html: string): string =>
  html
    .replaceAll(' action="leads" method="post"', '')
    .replace(/The\s+form\s+posts\s+to[^.]*\./, 'The form is accepted in the page, and nothing is sent.')
    .replace('</head>', `<script type="module" src="${STATIC_FORMS}.js"></script></head>`);
