/** The page and the notes that go in the download. */
import { GAMES, titleOf } from './games.js';
import { escapeText, indent } from './markup.js';
import { snippetOf } from './snippet.js';
import type { Project } from './project.js';

/** The game in the middle, on the brand's dark tone with a glow of its accent. */
export function pageOf(project: Project): string {
  const { theme } = GAMES[project.game]!;
  const ink = project.theme['--game-ink'] ?? theme.ink;
  const accent = project.theme['--game-accent'] ?? theme.accent;
  const title = escapeText(String(project.settings.textTitle ?? titleOf(project.game)));
  return `<!doctype html>
<html lang="${project.language.replaceAll('_', '-') || 'en'}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>
    <link rel="icon" href="data:," />
    <style>
      body {
        display: grid;
        place-items: center;
        min-height: 100svh;
        margin: 0;
        background: radial-gradient(closest-side, color-mix(in srgb, ${accent} 22%, transparent), transparent) ${ink};
        font-family: ui-rounded, system-ui, sans-serif;
      }
      h1 { position: absolute; margin: 0; clip-path: inset(50%); }
      main { width: min(100%, 560px); }
      main ${project.game} { height: min(820px, 100svh - 48px); box-shadow: 0 24px 64px rgb(0 0 0 / 45%); }
      @media (max-width: 560px), (max-height: 480px) {
        main { width: 100%; }
        main ${project.game} { height: 100svh; border-radius: 0; box-shadow: none; }
      }
    </style>
  </head>
  <body>
    <main>
      <h1>${title}</h1>
${indent(snippetOf(project, 'html'), 3)}    </main>
  </body>
</html>
`;
}

const bulletSection = (heading: string, notes: string[]): string =>
  notes.length ? `\n${heading}\n\n${notes.map((note) => `- ${note}\n`).join('')}` : '';

export const hostingNotes = (warnings: string[], campaignNotes: string[]): string => `Hosting this folder

1. Open index.html to try it.
2. Upload index.html and the folders beside it to any static host, as they are.

To put the game in a page of your own, copy what follows the heading inside <main>,
and correct the paths to arcade/ and dropped/. Keep the files in arcade/ together.
To edit the game again, paste the same lines into the configurator.
${bulletSection('Before you publish', warnings)}
Unique codes and a shared ranking

Anyone can read a reward's code in the page's source. For anything of value, use the
campaign server:

1. Move campaign.json OUT of this folder, to one that is never published. The server
   keeps its database of emails and codes beside it.
2. In your copy of Arcade Elements, or a project with the package installed, run:
     npx --no arcade-elements import-codes /path/to/campaign.json REWARD-NAME codes.csv
     npx --no arcade-elements serve /path/to/campaign.json
   The rewards' names are in campaign.json. The docs' page on the server has the rest,
   including the database driver to install.
3. Give <game-campaign> the attribute endpoint="https://your.server/campaigns/NAME",
   with the name from campaign.json.
${bulletSection('About campaign.json', campaignNotes)}`;
