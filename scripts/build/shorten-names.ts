/** Shortens the names of internal-names.ts, except any that something outside a script has come to use. */
import { readdirSync } from 'node:fs';
import { buildSync, transformSync } from 'esbuild';
import { camelCase } from '../../src/core/settings.js';
import * as locales from '../../src/locales/index.js';
import type { Strings } from '../../src/locales/strings.js';
import { fromRoot, readFromRoot, ROOT } from '../paths.js';
import { INTERNAL_NAMES, INTERNAL_VARIABLES } from './internal-names.js';
import { MODULES } from './modules.js';

/** What is public, stored or sent. */
const FORMATS = [
  'public-interface.txt',
  'src/campaign/client/saved.ts',
  ...readdirSync(fromRoot('src/protocol')).map((file) => `src/protocol/${file}`),
];

const COMMENT = /\/\*[^]*?\*\/|\/\/ .*/g;

/** A member may be looked up by a string, or be named after a CSS variable. */
const SPELT_OUT = /(?<=["'`])[\w-]+(?=["'`])|(?<=--_|--game-)[\w-]+/g;

/** The modules keep their names, since a script may fetch those of a newer release. */
function membersOfModules(): string[] {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: Object.values(MODULES).map(({ input }) => input),
    outdir: 'unused',
    write: false,
    bundle: true,
    format: 'esm',
    packages: 'external',
    minify: true,
  });
  return outputFiles.flatMap(({ text }) => text.match(/\w+/g) ?? []);
}

let knownOutside: Set<string> | undefined;

const namesKnownOutside = (): Set<string> =>
  (knownOutside ??= new Set([
    ...FORMATS.flatMap((file) => readFromRoot(file).replace(COMMENT, '').match(/\w+/g) ?? []),
    ...Object.entries(locales).flatMap(([name, value]) =>
      name.endsWith('Strings') ? Object.keys((value as Strings).en) : [],
    ),
    ...membersOfModules(),
  ]));

/** The listed names that are safe to change in this script. `code` is not yet minified, since a minifier joins strings. */
export function changeableNames(code: string, names = INTERNAL_NAMES): string[] {
  const strings = new Set(code.match(SPELT_OUT)?.map(camelCase));
  return names.filter((name) => !strings.has(name) && !namesKnownOutside().has(name));
}

/** The letters that minifiers use most for variables, so gzip already has short codes for them. */
const LETTERS = [...'etnriaoscludfpmhgvybxwkjqz'];
const SHORT_NAMES = [
  ...LETTERS,
  ...LETTERS.map((letter) => letter.toUpperCase()),
  ...LETTERS.flatMap((first) => LETTERS.slice(0, 14).map((second) => first + second)),
];

export const shortenVariables = (code: string): string =>
  code.replace(/(?<=--_)[\w-]+/g, (name) => SHORT_NAMES[INTERNAL_VARIABLES.indexOf(name)] ?? name);

/** The commonest get one letter, and the rest get two in the order of their first use. */
export function shortenNames(code: string, names: string[]): string {
  const members = Object.keys(
    transformSync(code, { mangleProps: /./, mangleQuoted: true, mangleCache: {} }).mangleCache,
  );
  const free = SHORT_NAMES.filter((name) => !members.includes(name));
  const counts = new Map<string, number>();
  for (const word of code.match(/\w+/g)!) counts.set(word, (counts.get(word) ?? 0) + 1);
  const used = [...counts.keys()].filter((word) => names.includes(word) && members.includes(word));
  const commonest = [...used]
    .sort((a, b) => counts.get(b)! - counts.get(a)!)
    .slice(0, free.filter((name) => name.length === 1).length);
  const inTurn = [...new Set([...commonest, ...used])].slice(0, free.length);
  const mangleCache = Object.fromEntries(inTurn.map((name, index) => [name, free[index]!]));
  return transformSync(code, { mangleProps: new RegExp(`^(${inTurn.join('|')})$`), mangleCache }).code;
}
