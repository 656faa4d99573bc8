/** The code to copy into a page or an app. */
import { cssOf, indent, markupOf } from './markup.js';
import type { Work } from './work.js';

export const FORMATS = ['html', 'react', 'vue'] as const;
export type Format = (typeof FORMATS)[number];

const entriesOf = ({ game, campaign }: Work): string[] => (campaign.on ? [game, 'campaign'] : [game]);

/** The scripts that the HTML loads, by their paths in the download. */
export const scriptsOf = (work: Work): string[] => entriesOf(work).map((entry) => `arcade/${entry}.js`);

const importsOf = (work: Work, types: string): string =>
  [...entriesOf(work), types].map((entry) => `import 'arcade-elements/${entry}';`).join('\n');

const html = (work: Work): string => `${scriptsOf(work)
  .map((path) => `<script src="${path}" async></script>`)
  .join('\n')}
<style>
${indent(cssOf(work))}
</style>
${markupOf(work)}
`;

// As a child of <style>, the CSS would be escaped by React 18 on a server.
const react = (work: Work): string => `'use client';
${importsOf(work, 'react')}

const css = \`
${indent(cssOf(work))}
\`;

export function Game() {
  return (
    <>
      <style dangerouslySetInnerHTML={{ __html: css }}></style>
${indent(markupOf(work), 3)}
    </>
  );
}
`;

function vue(work: Work): string {
  // Vue's types have no `slot` on a form, so strict templates refuse the plain attribute.
  const markup = markupOf(work).replace(/(?<=<form\s+)slot="lead"/, `v-bind="{ slot: 'lead' }"`);
  const campaignTags = work.campaign.on ? " || tag.startsWith('game-')" : '';
  return `<script setup lang="ts">
// Add to Vue's compilerOptions: isCustomElement: (tag) => tag === '${work.game}'${campaignTags}
${importsOf(work, 'vue')}
</script>

<template>
${indent(markup)}
</template>

<style>
${cssOf(work)}
</style>
`;
}

export const snippetOf = (work: Work, format: Format): string => ({ html, react, vue })[format](work);
