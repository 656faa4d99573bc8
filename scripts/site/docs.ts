/** Renders README.md and docs/ as pages of the site. The README becomes docs/index.html. */
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { Marked, type Token } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { fromRoot, readFromRoot } from '../paths.js';
import { docsPage, type Doc } from './docs-page.js';

/** A repository file's path in the site. Source files get a .txt suffix, so that hosts serve them as text. */
function sitePathOf(source: string): string {
  if (source === 'README.md') return 'docs/index.html';
  if (source.startsWith('docs/')) return source.replace(/\.md$/, '.html');
  return `docs/${source.endsWith('.md') ? source.toLowerCase().replace(/md$/, 'html') : `${source}.txt`}`;
}

/** `onLink` is called with each repository file that the page links to or shows. */
function render(source: string, onLink: (source: string) => void): Doc {
  const path = sitePathOf(source);
  const rewriteLink = (token: Token): void => {
    if ((token.type !== 'link' && token.type !== 'image') || /^(#|\w+:)/.test(token.href)) return;
    const [file = '', hash] = (token.href as string).split('#');
    const target = posix.join(posix.dirname(source), file);
    onLink(target);
    token.href = posix.relative(posix.dirname(path), sitePathOf(target)) + (hash ? `#${hash}` : '');
  };
  const html = new Marked(gfmHeadingId(), { walkTokens: rewriteLink })
    .parse(readFromRoot(source), { async: false })
    // Scrollable blocks must be focusable for keyboard users.
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">')
    .replaceAll('<th></th>', '<td></td>');
  return { path, html, title: getHeadingList()[0]?.text.replace(/<[^>]*>/g, '') ?? source };
}

export function writeDocs(folder: string): void {
  const pages = readdirSync(fromRoot('docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file.replaceAll('\\', '/')}`);
  // The set grows while it is walked, by whatever the pages link to.
  const sources = new Set(['README.md', ...pages.sort(), 'CONTRIBUTING.md']);
  const docs: Doc[] = [];
  for (const source of sources) {
    if (!existsSync(fromRoot(source))) console.warn(`The docs link to ${source}, which does not exist.`);
    else if (source.endsWith('.md')) docs.push(render(source, (target) => sources.add(target)));
    else cpSync(fromRoot(source), join(folder, sitePathOf(source)), { recursive: true });
  }
  for (const doc of docs) {
    mkdirSync(dirname(join(folder, doc.path)), { recursive: true });
    writeFileSync(join(folder, doc.path), docsPage(doc, docs));
  }
}
