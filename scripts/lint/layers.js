/** An ESLint rule that holds the layers of src/. Plain JavaScript, since ESLint loads it without tsx. */
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onImport, resolveImport } from './imports.js';

const SRC = fileURLToPath(new URL('../../src', import.meta.url));

const RULES = ['core', 'game rules', 'catalogue'];
const DRAWING = ['core', 'browser', 'stage'];
const GAME = ['game rules', 'game art', 'game view', 'game definition'];
/** For elements beside a game. Of the shell they get only the shared base, and the types of the public contract. */
const PAGE = ['lit', 'core', 'browser', 'protocol', 'locales', 'element base', 'types of game contract'];
const SERVER = ['core', 'protocol', 'node', 'other packages'];
const SERVER_FRONT = [...SERVER, 'calendar', 'server domain', 'store connection'];

/**
 * Each layer's path under src/, and what it may import besides itself. A file is in the first layer that matches.
 * A captured name is the game that the file belongs to. "types of" allows `import type` only.
 * @type {Record<string, [path: RegExp, mayImport: string[]]>}
 */
// prettier-ignore
const LAYERS = {
  core: [/^core\//, []],
  protocol: [/^protocol\//, ['core']],
  locales: [/^locales\//, ['core']],
  browser: [/^browser\//, ['core']],
  // The configurator checks a dropped model as a game will. These import no three.js.
  'model checks': [/^stage\/three\/models\/(?:inspect|refusal|download)$/, []],
  '3D stage': [/^stage\/three\//, [...DRAWING, 'model checks', 'three']],
  '3D loader': [/^stage\/candy\/load-3d$/, ['stage', '3D stage']],
  stage: [/^stage\//, [...DRAWING, '3D loader']],

  'game interface': [/^games\/game$/, [...DRAWING, 'locales']],
  catalogue: [/^games\/catalogue$/, RULES],
  'game rules': [/^games\/([^/]+)\/rules\//, ['core']],
  'game art': [/^games\/([^/]+)\/art\//, [...DRAWING, 'game rules']],
  'game view': [/^games\/([^/]+)\/view\//, [...DRAWING, 'game rules', 'game art']],
  'game definition': [/^games\/([^/]+)\/game$/, [...DRAWING, ...GAME, 'game interface', 'locales']],
  'game element': [/^games\/([^/]+)\/element$/, [...GAME, 'element', 'locales']],

  'element base': [/^element\/base\//, ['lit', 'core', 'browser', 'locales', 'types of stage']],
  'game contract': [/^element\/(?:game-element|events)$/, [...PAGE, ...DRAWING, 'element', 'game interface']],
  element: [/^element\//, [...PAGE, ...DRAWING, 'game contract', 'game interface']],

  'campaign client': [/^campaign\/client\//, ['core', 'protocol', 'browser']],
  'campaign flow': [/^campaign\/flow\//, ['core', 'protocol', 'campaign client']],
  'campaign elements': [/^campaign\/(?:elements\/|[^/]+$)/, [...PAGE, 'campaign flow', 'campaign client']],
  'lazy imports': [/^placements\/loader\/modules$/, ['game element', 'campaign elements', 'placements']],
  placements: [/^placements\//, [
    ...PAGE, 'campaign elements', 'campaign flow', 'campaign client', 'lazy imports', 'other packages',
  ]],

  odds: [/^odds\//, RULES],
  configurator: [/^configurator\//, [
    ...PAGE, ...RULES, 'game interface', 'game definition', 'element', 'campaign elements', 'campaign flow',
    'campaign client', 'placements', 'model checks', 'odds', 'calendar', 'other packages',
  ]],
  manager: [/^manager\//, ['lit', 'core', 'protocol', 'types of game contract', 'other packages']],

  // The configurator must read a campaign's dates as the server does. Time zones are not pure, so not in protocol.
  calendar: [/^server\/domain\/calendar$/, ['core', 'protocol', 'other packages']],
  'store connection': [/^server\/store\/(?:database|health|backup)$/, [...SERVER, 'server store', 'SQL libraries']],
  'server store': [/^server\/store\//, [...SERVER, 'store connection', 'SQL libraries']],
  'server domain': [/^server\/(?:domain\/|verifier$|verify-worker$|worker-options$)/, [
    ...SERVER, 'calendar', 'catalogue', 'rules entry', 'server store', 'store connection',
  ]],
  'server http': [/^server\/http\//, [...SERVER_FRONT, 'server admin']],
  'server admin': [/^server\/admin\//, [...SERVER_FRONT, 'server http']],
  'server cli': [/^server\/cli\//, [...SERVER_FRONT, 'server http', 'odds', 'rules entry']],

  'server entry': [/^server\/index$/, ['server domain', 'server http']],
  'rules entry': [/^rules$/, RULES],
  'main entry': [/^index$/, [
    'core', 'game rules', 'game element', 'element', 'game contract', 'campaign elements', 'placements',
  ]],
};

/** @type {[string, RegExp][]} */
const PACKAGES = [
  ['lit', /^@?lit(?:$|[-/])/],
  ['three', /^three(?:$|\/)/],
  ['SQL libraries', /^(?:kysely|@?libsql|pg|node:sqlite)(?:$|[-/])/],
  ['node', /^node:/],
];

/** @typedef {{ layer: string, game?: string }} Place */

/**
 * @param {string} file
 * @returns {Place}
 */
function placeOfFile(file) {
  const path = relative(SRC, file).replaceAll('\\', '/').replace(/\.ts$/, '');
  for (const [layer, [pattern]] of Object.entries(LAYERS)) {
    const match = pattern.exec(path);
    if (match) return { layer, game: match[1] };
  }
  return { layer: 'a file in no layer' };
}

/**
 * @param {string} specifier
 * @param {string} importer
 * @returns {Place}
 */
function placeOfImport(specifier, importer) {
  const file = resolveImport(specifier, importer);
  if (file) return placeOfFile(file);
  return { layer: PACKAGES.find(([, pattern]) => pattern.test(specifier))?.[0] ?? 'other packages' };
}

/**
 * @param {Place} from
 * @param {Place} to
 * @param {boolean} typesOnly
 * @returns {string | undefined}
 */
function findProblem(from, to, typesOnly) {
  if (from.game && to.game && from.game !== to.game) return 'No game imports another.';
  const allowed = LAYERS[from.layer]?.[1];
  if (!allowed) return 'This file is in no layer. Move it, or add its layer to scripts/lint/layers.js.';
  if (from.layer === to.layer || allowed.includes(to.layer)) return undefined;
  if (typesOnly && allowed.includes(`types of ${to.layer}`)) return undefined;
  return `The layer "${from.layer}" may not import "${to.layer}".`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create: (context) =>
    onImport(({ node, specifier, typesOnly }) => {
      // A stylesheet, an image or package.json is data, and belongs to no layer.
      if (/\.(?:css|svg|png|webp|json)(?:\?|$)/.test(specifier)) return;
      const from = placeOfFile(context.filename);
      const message = findProblem(from, placeOfImport(specifier, context.filename), typesOnly);
      if (message) context.report({ node, message });
    }),
};
