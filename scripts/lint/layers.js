/** An ESLint rule that holds the layers of src/. Plain JavaScript, since ESLint loads it without tsx. */
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SRC = fileURLToPath(new URL('../../src', import.meta.url));

/**
 * A path under src/ is in the first layer that matches it. A captured name is the game that it belongs to.
 * @type {[string, RegExp][]}
 */
const LAYERS = [
  ['catalogue', /^games\/catalogue$/],
  ['game interface', /^games\/game$/],
  ['protocol', /^protocol\//],
  ['locales', /^locales\//],
  ['configurator', /^configurator\//],
  ['placements', /^placements\//],
  ['game element', /^games\/([^/]+)\/element$/],
  ['game rules', /^games\/([^/]+)\/rules\//],
  ['game presentation', /^games\/([^/]+)\//],
  ['3D stage', /^stage\/three\//],
  ['core', /^core\//],
  ['browser', /^browser\//],
  ['stage', /^stage\//],
  ['shared look', /^element\/(?:base\/|strings|language|shadow|styles)/],
  ['element', /^element\//],
  ['campaign', /^campaign\//],
  ['odds', /^odds\//],
  ['server', /^server\//],
  ['rules entry', /^rules$/],
  ['main entry', /^index$/],
];

/** Layers whose imports are not restricted yet. */
const OPEN = ['game interface', 'protocol', 'locales', 'configurator', 'placements'];

const HEADLESS = ['core', 'game rules', 'catalogue'];
const DRAWING = ['core', 'browser', 'stage', '3D stage'];
const SHELL = [...DRAWING, 'element', 'shared look'];
const GAME = ['game rules', 'game presentation', 'game element'];

/**
 * What each layer may import besides itself. "types of" allows `import type` only.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  core: [],
  'game rules': ['core'],
  catalogue: HEADLESS,
  browser: ['core'],
  stage: DRAWING,
  '3D stage': [...DRAWING, 'three'],
  'game presentation': [...DRAWING, 'game rules'],
  'shared look': [...SHELL, 'lit'],
  element: [...SHELL, 'lit'],
  'game element': [...SHELL, ...GAME],
  // The one parser and src/browser too, but of a game only the types of its public contract.
  campaign: ['lit', 'core', 'browser', 'shared look', 'types of element'],
  odds: HEADLESS,
  server: [...HEADLESS, 'rules entry', 'odds', 'other packages'],
  'rules entry': HEADLESS,
  'main entry': [...SHELL, ...GAME, 'campaign'],
};

/** @typedef {{ layer: string, game?: string }} Place */

/**
 * @param {string} file
 * @returns {Place}
 */
function placeOfFile(file) {
  const path = relative(SRC, file)
    .replaceAll('\\', '/')
    .replace(/\.[jt]s$/, '');
  const [layer, pattern] = LAYERS.find(([, each]) => each.test(path)) ?? ['a file in no layer'];
  return { layer, game: pattern?.exec(path)?.[1] };
}

/**
 * @param {string} specifier
 * @param {string} importer
 * @returns {Place}
 */
function placeOfImport(specifier, importer) {
  if (specifier.startsWith('.')) return placeOfFile(resolve(dirname(importer), specifier));
  return { layer: /^@?(lit|three)(?:$|[-/])/.exec(specifier)?.[1] ?? 'other packages' };
}

/**
 * @param {Place} from
 * @param {Place} to
 * @param {boolean} typesOnly
 * @returns {string | undefined}
 */
function objection(from, to, typesOnly) {
  if (from.game && to.game && from.game !== to.game) return 'No game imports another.';
  if (OPEN.includes(from.layer) || OPEN.includes(to.layer)) return undefined;
  const allowed = MAY_IMPORT[from.layer];
  if (!allowed) return 'This file is in no layer. Move it, or add its layer to scripts/lint/layers.js.';
  if (from.layer === to.layer || allowed.includes(to.layer)) return undefined;
  if (typesOnly && allowed.includes(`types of ${to.layer}`)) return undefined;
  return `The layer "${from.layer}" may not import "${to.layer}".`;
}

/** @typedef {import('eslint').Rule.Node & { source?: { value?: unknown }, importKind?: string, exportKind?: string }} Import */

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    /** @param {Import} node */
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType'(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string') return;
      const typesOnly = (node.importKind ?? node.exportKind) === 'type';
      const message = objection(
        placeOfFile(context.filename),
        placeOfImport(specifier, context.filename),
        typesOnly,
      );
      if (message) context.report({ node, message });
    },
  }),
};
