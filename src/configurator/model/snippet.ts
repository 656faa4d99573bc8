/** The code to copy into a page or an app. */
import { droppedPaths } from './dropped.js';
import { kitPathsOf } from './kit-files.js';
import { cssOf, indent, markupOf } from './markup.js';
import type { Project } from './project.js';

export const FORMATS = ['html', 'react', 'vue'] as const;
export type Format = (typeof FORMATS)[number];

const entriesOf = ({ game, campaign, placement }: Project): string[] => [
  game,
  ...(campaign.on ? ['campaign'] : []),
  ...(placement.kind === 'page' ? [] : [placement.kind]),
];

const pathOf = (entry: string): string => `arcade/${entry}.js`;

/** The scripts that the HTML needs, by their paths in the download. */
export const scriptsOf = (project: Project): string[] => entriesOf(project).map(pathOf);

/** Those that it names. A pop-up fetches the others when it opens. */
export const scriptTagsOf = (project: Project): string[] =>
  project.placement.kind === 'popup' ? [pathOf('popup')] : scriptsOf(project);

/** A bundler brings the scripts, but not the files that attributes name. */
function filesComment(project: Project): string {
  const paths = [...kitPathsOf(project), ...droppedPaths(project)];
  const folders = [...new Set(paths.map((path) => `${path.split('/')[0]}/`))];
  return folders.length ? `\n// Serve the downloaded folder's ${folders.join(' and ')} beside the page.` : '';
}

const frameworkMarkup = (project: Project): string => markupOf(project, { usesTemplate: false });

const importsOf = (project: Project, types: string): string =>
  [...entriesOf(project), types].map((entry) => `import 'arcade-elements/${entry}';`).join('\n') +
  filesComment(project);

const html = (project: Project): string => `${scriptTagsOf(project)
  .map((path) => `<script src="${path}" async></script>`)
  .join('\n')}
<style>
${indent(cssOf(project))}
</style>
${markupOf(project)}
`;

// As a child of <style>, the CSS would be escaped by React 18 on a server.
const react = (project: Project): string => `'use client';
${importsOf(project, 'react')}

const css = \`
${indent(cssOf(project))}
\`;

export function Game() {
  return (
    <>
      <style dangerouslySetInnerHTML={{ __html: css }}></style>
${indent(frameworkMarkup(project), 3)}
    </>
  );
}
`;

function vue(project: Project): string {
  // Vue's types have no `slot` on a form or a paragraph, so strict templates refuse the plain attribute.
  const markup = frameworkMarkup(project).replace(
    /(?<=<(?:form|p)\s+)slot="([\w-]+)"/g,
    `v-bind="{ slot: '$1' }"`,
  );
  const hasOtherTags = entriesOf(project).length > 1;
  const campaignTags = hasOtherTags ? " || tag.startsWith('game-')" : '';
  return `<script setup lang="ts">
// Add to Vue's compilerOptions: isCustomElement: (tag) => tag === '${project.game}'${campaignTags}
${importsOf(project, 'vue')}
</script>

<template>
${indent(markup)}
</template>

<style>
${cssOf(project)}
</style>
`;
}

export const snippetOf = (project: Project, format: Format): string =>
  ({ html, react, vue })[format](project);
