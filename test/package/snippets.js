/** The configurator's React and Vue snippets, in the frameworks that package.test.js has installed. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import {
  newProject,
  readSnippet,
  setCampaign,
  setPlacement,
  snippetOf,
  TAGS,
} from '../../src/configurator/model/index.js';
import { hostileProject } from '../support/projects.js';
import { node } from './install.js';

const member = setCampaign(hostileProject(TAGS[0]), {
  promotion: { members: 'optional', signInUrl: '/login' },
}).project;
const PLACED = ['popup', 'kiosk'].map(
  (kind) => setPlacement({ ...member, language: 'ar' }, { kind }).project,
);
const WORKS = [newProject(), ...PLACED, ...TAGS.map(hostileProject)];

const FRAMEWORKS = {
  react: {
    extension: 'tsx',
    checker: 'typescript/bin/tsc',
    render: `import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      const render = ({ Game }) => renderToString(createElement(Game));`,
  },
  vue: {
    extension: 'vue',
    checker: 'vue-tsc/bin/vue-tsc.js',
    // Slow to repeat: Vue's app in frameworks.js checks Vue's declarations, and React's snippets check the package's.
    compilerOptions: { skipLibCheck: true },
    render: `import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      const render = (module) => renderToString(createSSRApp(module.default));`,
  },
};

const VITE_CONFIG = `import vue from '@vitejs/plugin-vue';
  const isCustomElement = (tag) => tag.includes('-');
  export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };`;

const TSCONFIG = {
  extends: '../tsconfig.json',
  vueCompilerOptions: { strictTemplates: true },
  include: ['Game*'],
};

function writeApp(folder, format) {
  const { extension, render, compilerOptions } = FRAMEWORKS[format];
  const files = {
    ...Object.fromEntries(
      WORKS.map((project, index) => [`Game${index}.${extension}`, snippetOf(project, format)]),
    ),
    'tsconfig.json': JSON.stringify({ ...TSCONFIG, compilerOptions }),
    'vite.config.js': VITE_CONFIG,
    'render.js': `${render}
      const modules = Object.values(import.meta.glob('./Game*', { eager: true }));
      console.log(JSON.stringify(await Promise.all(modules.map(render))));`,
  };
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

export function describeSnippets(install) {
  for (const [format, { checker }] of Object.entries(FRAMEWORKS)) {
    describe(`the configurator's snippets for ${format}`, { concurrency: 2 }, () => {
      let folder;
      before(async () => writeApp((folder = join(await install, `${format}-snippets`)), format));

      test('pass the type checker', async () =>
        assert.equal((await node(folder, `../node_modules/${checker}`, '-p', '.')).stdout, ''));

      test('compile, and render every setting and text as it was written', async () => {
        await node(folder, '../node_modules/vite/bin/vite.js', 'build', '--ssr', 'render.js');
        const pages = JSON.parse((await node(folder, 'dist/render.js')).stdout);
        assert.match(pages.at(-1), /<form[^>]* slot="lead"/);
        // Vue moves the styles out of the markup.
        const comparable = (project) => (format === 'vue' ? { ...project, theme: {} } : project);
        assert.deepEqual(
          pages.map((page) => readSnippet(page).project),
          WORKS.map(comparable),
        );
      });
    });
  }
}
