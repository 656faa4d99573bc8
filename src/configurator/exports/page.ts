/** The page in a downloaded folder, for each placement. */
import { GAMES } from '../model/games.js';
import { escapeText, indent } from '../model/markup.js';
import { newProject, type Project } from '../model/project.js';
import { snippetOf } from '../model/snippet.js';
import { displayNameOf } from './names.js';
import type { Skin } from './skin-format.js';

export interface PageColors {
  accent: string;
  ink: string;
  /** The page's background. */
  ground: string;
}

/** Those of a plain game with no colours of its own. */
const PLAIN = { paper: '#faf7f1', ink: '#1c1a17', accent: '#c2452d' };

/** The page takes the brand's paper. A playful game that has none stands on its dark tone. */
export function pageColorsOf({ game, settings, theme }: Project, skin?: Skin): PageColors {
  const variables = { ...skin?.variables, ...theme };
  const isPlain = (settings.look ?? skin?.settings?.look) === 'plain';
  const defaults = isPlain ? PLAIN : GAMES[game]!.theme;
  const ink = variables['--game-ink'] ?? defaults.ink;
  return {
    accent: variables['--game-accent'] ?? defaults.accent,
    ink,
    ground: variables['--game-paper'] ?? (isPlain ? PLAIN.paper : ink),
  };
}

interface PageParts {
  head?: string;
  css: string;
  body: string;
}

const documentOf = (project: Project, { head = '', css, body }: PageParts): string => `<!doctype html>
<html lang="${project.language.replaceAll('_', '-') || 'en'}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1${project.placement.kind === 'kiosk' ? ', viewport-fit=cover' : ''}" />
    <title>${escapeText(displayNameOf(project))}</title>
${indent(head || '<link rel="icon" href="data:," />', 2)}
    <style>
${indent(css, 3)}
    </style>
  </head>
  <body>
${indent(body, 2)}
  </body>
</html>
`;

const centredOn = ({ accent, ground }: PageColors): string => `body {
  display: grid;
  place-items: center;
  min-height: 100svh;
  margin: 0;
  background: radial-gradient(closest-side, color-mix(in srgb, ${accent} 22%, transparent), transparent) ${ground};
  font-family: ui-rounded, system-ui, sans-serif;
}`;

const HIDDEN_HEADING = 'h1 { position: absolute; margin: 0; clip-path: inset(50%); }';

const mainOf = (project: Project): string => `<main>
  <h1>${escapeText(displayNameOf(project))}</h1>
${indent(snippetOf(project, 'html'))}</main>`;

/** The game in the middle, and over the whole of a phone. A size of her own stands. */
function gamePage(project: Project, colors: PageColors): PageParts {
  const { game, size } = project;
  const heightOf = (height: string): string => (size.height ? '' : `height: ${height}; `);
  const css = `${centredOn(colors)}
${HIDDEN_HEADING}
main { width: min(100%, ${size.width || size['max-width'] ? '1200px' : '560px'}); }
main ${game} { ${heightOf('min(820px, 100svh - 48px)')}margin: auto; box-shadow: 0 0 0 1px rgb(128 128 128 / 16%), 0 24px 64px rgb(0 0 0 / 22%); }
@media (max-width: 560px), (max-height: 480px) {
  main { width: 100%; }
  main ${game} { ${heightOf('100svh')}border-radius: 0; box-shadow: none; }
}`;
  return { css, body: mainOf(project) };
}

/** Stands in for a page of her site, and is long enough to scroll. */
function popupPage(project: Project, colors: PageColors): PageParts {
  const css = `${centredOn(colors)}
body { place-items: start center; min-height: 250svh; }
main { max-width: 30em; margin: 15svh 16px; padding: 8px 28px; border-radius: 16px; background: white; color: #1c1a17; line-height: 1.5; box-shadow: 0 12px 40px rgb(0 0 0 / 16%); }`;
  const body = `<main lang="en">
  <h1>Try your pop-up</h1>
  <p>This page stands in for your site. The pop-up opens as you set it: by its button, after a wait, on scrolling, or as the pointer leaves.</p>
  <p>It opens by itself only now and then, so use a private window to see that again. README.txt says how to add it to your own pages.</p>
</main>
${snippetOf(project, 'html').trimEnd()}`;
  return { css, body };
}

function kioskPage(project: Project, { ground }: PageColors): PageParts {
  const head = `<meta name="theme-color" content="${escapeText(ground)}" />
<link rel="manifest" href="manifest.json" />
<link rel="icon" href="icon-192.png" />
<link rel="apple-touch-icon" href="icon-192.png" />
<script src="offline.js" defer></script>`;
  const css = `html, body, main { height: 100%; margin: 0; overscroll-behavior: none; }
body { background: ${ground}; font-family: ui-rounded, system-ui, sans-serif; }
${HIDDEN_HEADING}
game-kiosk:not(:defined) { visibility: hidden; }
#offline-status { position: fixed; inset: auto 16px 16px; z-index: 100; width: fit-content; margin: auto; border-radius: 12px; background: #1c1a17; color: white; pointer-events: none; }
#offline-status:not(:empty) { padding: 10px 18px; }`;
  return { head, css, body: `${mainOf(project)}\n<p id="offline-status" role="status" lang="en"></p>` };
}

const PAGES = { page: gamePage, popup: popupPage, kiosk: kioskPage };

export const pageOf = (project: Project, colors: PageColors): string =>
  documentOf(project, PAGES[project.placement.kind](project, colors));

/** For a preview in another system's editor. It calls no server and stores nothing. */
export function gameOnlyPageOf(project: Project): string {
  const { campaign, placement } = newProject();
  const settings = { ...project.settings, storage: 'none' };
  const alone = { ...project, settings, campaign, placement, size: { height: '100vh' } };
  return documentOf(alone, {
    head: '<meta name="robots" content="noindex" />',
    css: 'body { margin: 0; font-family: system-ui, sans-serif; }',
    body: snippetOf(alone, 'html').trimEnd(),
  });
}
