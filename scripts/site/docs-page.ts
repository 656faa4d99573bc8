/** The layout of a docs page: the site's header and the list of pages. */
import { posix } from 'node:path';

export interface Doc {
  /** From the site's root. */
  path: string;
  /** Escaped for HTML. */
  title: string;
  html: string;
}

const SECTION_NAMES: Record<string, string> = {
  'docs/placements': 'Placement elements',
  docs: 'Guides',
  'docs/games': 'Games',
  'docs/campaign': 'Campaign elements',
};

function contents(current: Doc, docs: Doc[]): string {
  const folderOf = ({ path }: Doc): string => posix.dirname(path);
  const link = (doc: Doc): string =>
    `<li><a href="${posix.relative(folderOf(current), doc.path)}"${doc === current ? ' aria-current="page"' : ''}>${doc.title}</a></li>`;
  return [...new Set(docs.map(folderOf))]
    .map((folder) => {
      const links = docs.filter((doc) => folderOf(doc) === folder).map(link);
      return `<h2>${SECTION_NAMES[folder] ?? posix.basename(folder)}</h2><ul>${links.join('\n')}</ul>`;
    })
    .join('\n');
}

export function docsPage(doc: Doc, docs: Doc[]): string {
  const root = posix.relative(posix.dirname(doc.path), '.');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${doc.title}: docs</title>
    <link rel="icon" href="${root}/shared/icon.svg" />
    <link rel="stylesheet" href="${root}/shared/site.css" />
    <link rel="stylesheet" href="${root}/shared/docs.css" />
  </head>
  <body>
    <header class="site-header">
      <a class="site-name" href="${root}/">Arcade Elements</a>
      <nav aria-label="Site">
        <a href="${root}/configurator/">Configurator</a>
        <a href="${root}/docs/" aria-current="true">Docs</a>
      </nav>
    </header>
    <div class="docs">
      <main><a class="to-contents" href="#all-pages">All pages</a>${doc.html}</main>
      <nav id="all-pages" aria-label="Docs">${contents(doc, docs)}</nav>
    </div>
  </body>
</html>
`;
}
