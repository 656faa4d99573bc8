/** public-interface.txt: everything that a page or a program can rely on, a line each, so that a change shows in a diff. */
import { readdirSync } from 'node:fs';
import type * as Schema from 'custom-elements-manifest/schema.js';
import ts from 'typescript';
import { ADMIN_PATH } from '../../src/protocol/admin.js';
import { ERROR_STATUSES } from '../../src/protocol/errors.js';
import { EVENT_TYPES } from '../../src/protocol/event-types.js';
import { COMMANDS } from '../../src/server/cli/commands.js';
import { ROUTES } from '../../src/server/http/routes.js';
import { commandsOf } from '../../src/element/player-input.js';
import { SHARED_COMMANDS } from '../../src/element/shared-commands.js';
import { languageFiles } from '../build/locales.js';
import { SCRIPT_NAMES } from '../build/scripts.js';
import { MODULE_NAMES } from '../build/modules.js';
import { fromRoot, readFromRoot } from '../paths.js';
import { campaignSchema } from './campaign-schema.js';
import type { GameFacts } from './games.js';
import { signatureOf } from './members.js';
import type { PlacementFacts } from './placements.js';

const HEADER = '# Written by `npm run generate`. Lines may be added; a released line is kept for good.';

const memberLine = (member: Schema.ClassMember): string =>
  member.kind === 'field' ? `property ${member.name}: ${member.type?.text}` : `method ${signatureOf(member)}`;

function elementLines(element: Schema.CustomElementDeclaration): string[] {
  const {
    attributes = [],
    members = [],
    events = [],
    slots = [],
    cssParts = [],
    cssProperties = [],
  } = element;
  const settings = attributes.map(({ fieldName }) => fieldName);
  return [
    ...attributes.map(
      (each) => `attribute ${each.name} (${each.fieldName}): ${each.type?.text} = ${each.default}`,
    ),
    ...members.filter(({ name }) => !settings.includes(name)).map(memberLine),
    ...events.map(({ name, type }) => `event ${name}: ${type.text}`),
    ...slots.map(({ name }) => `slot ${name || '(default)'}`),
    ...cssParts.map(({ name }) => `part ${name}`),
    ...cssProperties.map(({ name }) => `variable ${name}`),
  ].map((line) => `<${element.tagName}> ${line}`);
}

/** The names, values and types alike, that each entry of package.json exports. */
function exportLines(tags: string[]): string[] {
  const { name, exports } = JSON.parse(readFromRoot('package.json')) as {
    name: string;
    exports: Record<string, unknown>;
  };
  const entries = Object.entries(exports).flatMap(([path, target]) =>
    (path === './*' ? tags : ['*']).map((tag) => ({
      specifier: name + path.slice(1).replace('*', tag),
      source: /^\.\/lib\/(.+)\.js$/.exec(String(target))?.[1]?.replace('*', tag),
    })),
  );
  const fileOf = (source: string): string => fromRoot('src', `${source}.ts`);
  const program = ts.createProgram(
    entries.flatMap(({ source }) => (source ? [fileOf(source)] : [])),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(({ specifier, source }) => {
    const module = source && checker.getSymbolAtLocation(program.getSourceFile(fileOf(source))!);
    const names = module ? checker.getExportsOfModule(module).map((symbol) => symbol.name) : [];
    return [`entry ${specifier}`, ...names.sort().map((each) => `entry ${specifier} exports ${each}`)];
  });
}

const commandLines = (): string[] =>
  Object.entries(COMMANDS).flatMap(([name, { operands, options = {} }]) => [
    ['command', name, ...operands.map((operand) => `<${operand}>`)].join(' '),
    ...Object.keys(options).map((flag) => `command ${name} --${flag}`),
  ]);

/** What a page names by its path. A skin's pictures are its own to rename. */
const fileLines = (): string[] =>
  [
    ...Object.keys(languageFiles()).map((name) => `locales/${name}`),
    ...readdirSync(fromRoot('skins'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `skins/${name}/skin.json`),
  ]
    .sort()
    .map((path) => `file dist/${path}`);

interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  enum?: unknown[];
  default?: unknown;
}

/** Each choice has its own line, so that adding one alters no other. */
function keyLines({ properties = {} }: JsonSchema, parent = ''): string[] {
  return Object.entries(properties).flatMap(([name, schema]) => {
    const path = parent + name + (schema.items ? '[]' : '');
    const value = schema.items ?? schema;
    const hasDefault = schema.default !== undefined && typeof schema.default !== 'object';
    return [
      `campaign.json key ${path}${hasDefault ? ` = ${JSON.stringify(schema.default)}` : ''}`,
      ...(value.enum ?? []).map((choice) => `campaign.json key ${path} takes ${choice}`),
      ...keyLines(value, `${path}.`),
    ];
  });
}

const serverLines = (): string[] => [
  ...ROUTES.map(({ method, path }) => `route ${method} ${path}`),
  // Only the page's address. Its files and its API ship with the server, and may change with it.
  `route GET ${ADMIN_PATH}`,
  ...Object.entries(ERROR_STATUSES).map(([code, status]) => `error ${code} ${status}`),
  ...EVENT_TYPES.map((type) => `webhook ${type}`),
  ...['ADMIN_PASSWORD', 'DATABASE_URL'].map((name) => `environment ${name}`),
  ...keyLines(campaignSchema()),
];

export function interfaceRecord(
  manifest: Schema.Package,
  games: GameFacts[],
  placements: PlacementFacts[],
): string {
  const elements = manifest.modules.flatMap(
    ({ declarations = [] }) => declarations as Schema.CustomElementDeclaration[],
  );
  return [
    HEADER,
    ...[...SCRIPT_NAMES, ...MODULE_NAMES].map((name) => `script dist/${name}.js`),
    ...fileLines(),
    ...exportLines(games.map(({ tag }) => tag)),
    ...commandLines(),
    ...serverLines(),
    ...elements.flatMap(elementLines),
    ...games.flatMap(({ tag, game }) => [
      ...[...Object.keys(SHARED_COMMANDS), ...commandsOf(game)].map(
        (command) => `<${tag}> command --${command}`,
      ),
      ...Object.keys(game.rules.inputs).map((type) => `<${tag}> input ${type}`),
    ]),
    ...placements.flatMap(({ tag, commands }) => commands.map((command) => `<${tag}> command --${command}`)),
    '',
  ].join('\n');
}
