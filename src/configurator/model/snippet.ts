/** The code to copy into a page or an app. */
import { cssOf, indent, markupOf } from './markup.js';
import type { Project } from './project.js';

export const FORMATS = ['html', 'react', 'vue'] as const;
export type Format = (typeof FORMATS)[number];

const entriesOf = ({ game, campaign }: Project): string[] => (campaign.on ? [game, 'campaign'] : [game]);

/** The scripts that the HTML loads, by their paths in the download. */
export const scriptsOf = (project: Project): string[] =>
  entriesOf(project).map((entry) => `arcade/${entry}.js`);

const importsOf = (project: Project, types: string): string =>
  [...entriesOf(project), types].map((entry) => `import 'arcade-elements/${entry}';`).join('\n');

const html = (project: Project): string => `${scriptsOf(project)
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
${indent(markupOf(project), 3)}
    </>
  );
}
`;

function vue(project: Project): string {
  // Vue's types have no `slot` on a form, so strict templates refuse the plain attribute.
  const markup = markupOf(project).replace(/(?<=<form\s+)slot="lead"/, `v-bind="{ slot: 'lead' }"`);
  const campaignTags = project.campaign.on ? " || tag.startsWith('game-')" : '';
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
