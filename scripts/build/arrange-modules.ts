/**
 * Puts like beside like in a script, since gzip looks back only 32 kB. A module may then come before one that it
 * imports, but never before one that it uses while loading.
 */
import { parseSync, type ESTree } from 'vite';
import { loadTimeNeeds } from './load-time.js';

type Node = ESTree.Node;

/** A module goes with the first pattern that its path matches. Others, and the entry, come last. */
export const GAME_ORDER = [
  /\/locales\//,
  /\/audio\/|\/sounds/,
  /\/art\/|-art|paint|gloss|solids/,
  /effects|caption/,
  /\/rules\//,
  /\/stage\/(?!palette)/,
  /\/games\/[\w-]+\/(?!rules\/)/,
  /\/core\//,
  /parse|settings/,
  /color|palette|variables|theme/,
  /\/browser\//,
  /\/element\/(?!base|templates|widgets|styles\/)/,
  /\/element\/base\//,
  /node_modules/,
  /\/templates\//,
  /\/widgets\//,
  /\/styles\//,
];

export const CAMPAIGN_ORDER = [/\/styles\//, /\/locales\//];

/** The comment that the bundler puts before a module is its path. */
const MODULE_MARK = /^ \S+$/;

/** Told from the text, so a function that only holds a method or such a word is left alone too. */
const NEEDS_OWN_CONTEXT = /\b(this|arguments|new\.target)\b/;

function statementsOf({ body }: ESTree.Program): Node[] {
  const wrapper = (body[0] as ESTree.ExpressionStatement).expression as ESTree.CallExpression;
  return (wrapper.callee as ESTree.Function).body!.body;
}

/** `bundle` is one function that is called at once, with a comment before each module. Returns its statements. */
export function arrangeModules(bundle: string, order: RegExp[]): string {
  const { program, comments } = parseSync('script.js', bundle, { preserveParens: false });
  const statements = statementsOf(program);
  const marks = comments.filter(({ value }) => MODULE_MARK.test(value)).reverse();
  const moduleOf = ({ start }: Node): string => marks.find(({ end }) => end <= start)?.value ?? '';
  const modules = new Map<string, Node[]>();
  for (const one of statements) modules.set(moduleOf(one), [...(modules.get(moduleOf(one)) ?? []), one]);
  const needs = loadTimeNeeds(statements, moduleOf);

  const arranged: Node[] = [];
  const placed = new Set<string>();
  function place(name: string): void {
    if (placed.has(name)) return;
    placed.add(name);
    const own = modules.get(name)!;
    const needed = new Set(own.flatMap((one) => [...needs.get(one)!]));
    for (const one of statements) if (needed.has(one)) place(moduleOf(one));
    arranged.push(...own);
  }
  const names = [...modules.keys()];
  for (const pattern of order)
    for (const name of names.slice(0, -1)) if (order.find((one) => one.test(name)) === pattern) place(name);
  names.forEach(place);

  /** An arrow function is shorter, but cannot be called before its place. */
  function write(node: Node): string {
    const source = bundle.slice(node.start, node.end);
    if (node.type !== 'FunctionDeclaration' || node.generator || NEEDS_OWN_CONTEXT.test(source))
      return source;
    if (modules.get(moduleOf(node))!.some((one) => one.start < node.start && needs.get(one)!.has(node)))
      return source;
    const parameters = bundle.slice(node.id!.end, node.body!.start);
    return `var ${node.id!.name} = ${node.async ? 'async ' : ''}${parameters}=> ${bundle.slice(node.body!.start, node.end)};`;
  }
  return arranged.map(write).join('\n');
}
