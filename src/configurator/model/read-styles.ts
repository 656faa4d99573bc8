/** The theme and size that pasted CSS gives a game. What a project cannot hold is named in a note. */
import { parseCss, type Declaration, type Rule } from './parse-css.js';
import { tagNamed, type Tag } from './parse-html.js';
import { SIZE_PROPERTIES } from './project.js';

const LONGEST_QUOTE = 80;
const COMPOUND = /^(\*|[a-z][\w-]*)?([.#][\w-]+|:root)*$/i;
const WEIGHTS: Record<string, number> = { '#': 1e4, '.': 1e2, ':': 1e2, '*': 0 };
const INLINE = 1e6;
const IMPORTANT = 1e7;

/** Where a declaration applies: an index into the game's ancestors, and its weight in the cascade there. */
interface Match {
  depth: number;
  weight: number;
}

const isWanted = (name: string): boolean => name.startsWith('--') || SIZE_PROPERTIES.includes(name);

const partsOf = (selector: string): string[] => selector.match(/\*|[.#:]?[\w-]+/g) ?? [];

const matches = (compound: string, { name, attributes }: Tag): boolean =>
  COMPOUND.test(compound) &&
  partsOf(compound).every(
    (part) =>
      ['*', name, `#${attributes.id}`, name === 'html' && ':root'].includes(part) ||
      (part.startsWith('.') && !!attributes.class?.split(/\s+/).includes(part.slice(1))),
  );

/** Follows tags, classes, ids and their ancestors. Any other selector depends on a page that is not here. */
function matchOf(selector: string, ancestors: Tag[]): Match | undefined {
  const compounds = selector.trim().split(/\s*>\s*|\s+/);
  const lastMatching = (compound: string, before: number): number =>
    ancestors
      .slice(0, Math.max(0, before))
      .map((tag) => matches(compound, tag))
      .lastIndexOf(true);
  if (compounds.reduceRight((before, compound) => lastMatching(compound, before), ancestors.length) < 0)
    return undefined;
  return {
    depth: lastMatching(compounds.at(-1)!, ancestors.length),
    weight: partsOf(selector).reduce((sum, part) => sum + (WEIGHTS[part[0]!] ?? 1), 0),
  };
}

/** The nearest element's value is the one inherited, and on one element the heavier wins. */
const byCascade = (one: Match, other: Match): number => one.depth - other.depth || one.weight - other.weight;

function quote(css: string): string {
  const line = css.replace(/\s+/g, ' ').replace(/;\s*$/, '');
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}”`;
}

const leftOut = (what: string): string => `The style ${what} is left out. Keep it in your own page.`;

/** `tags` are the game's ancestors from the outermost, and last the game. */
export function readStyles(
  sheets: string[],
  tags: Tag[],
  notes: string[],
): { theme: Record<string, string>; size: Record<string, string> } {
  const ancestors = [tagNamed('html'), tagNamed('body'), ...tags];
  const applied: (Declaration & Match)[] = [];

  function apply({ head, declarations, rest, nested }: Rule, match: Match, sizesGame: boolean): void {
    const others = declarations.filter(({ name }) => !name.startsWith('--') && !sizesGame);
    for (const declaration of declarations.filter((each) => !others.includes(each)))
      applied.push({
        ...declaration,
        ...match,
        weight: match.weight + (declaration.isImportant ? IMPORTANT : 0),
      });
    const unused = `${others.map(({ name, value }) => `${name}: ${value}; `).join('')}${rest}`;
    if (unused) notes.push(leftOut(`${quote(unused)} of ${quote(head)}`));
    notes.push(...nested.map((inner) => leftOut(`${quote(inner)} inside ${quote(head)}`)));
  }

  for (const rule of sheets.flatMap((css) => parseCss(css, isWanted))) {
    // Every snippet has these rules, which hide the tags until their scripts have loaded.
    if (rule.head.includes(':not(:defined')) continue;
    const selectors = rule.head.split(/,(?![^(]*\))/).map((selector) => selector.trim());
    const found = selectors.flatMap((selector) => matchOf(selector, ancestors) ?? []);
    // A size under an ancestor's selector belongs to that page's layout.
    const sizesGame = selectors.some((selector) => selector !== '*' && matches(selector, ancestors.at(-1)!));
    if (found.length) apply(rule, found.sort(byCascade).at(-1)!, sizesGame);
    else notes.push(leftOut(quote(rule.head)));
  }
  ancestors.forEach(({ name, attributes: { style } }, depth) => {
    for (const rule of style ? parseCss(`${name} { ${style} }`, isWanted) : [])
      apply(rule, { depth, weight: INLINE }, depth === ancestors.length - 1);
  });

  const values = new Map(applied.sort(byCascade).map(({ name, value }) => [name, value]));
  const unusedNames = new Set([...values.keys()].filter((name) => /^--(?!game-)/.test(name)));
  // The page's own variables do not go with the game, so their values are written in.
  const resolve = (value: string, seen: string[]): string =>
    value.replace(/var\(\s*(--(?!game-)[\w-]+)\s*(?:,(?:[^()]|\([^()]*\))*)?\)/g, (whole, name: string) => {
      if (!values.has(name) || seen.includes(name) || seen.length > 3) return whole;
      unusedNames.delete(name);
      return resolve(values.get(name)!, [...seen, name]);
    });
  const pick = (isPicked: (name: string) => boolean): Record<string, string> =>
    Object.fromEntries(
      [...values].filter(([name]) => isPicked(name)).map(([name, value]) => [name, resolve(value, [])]),
    );
  const styles = {
    theme: pick((name) => name.startsWith('--game-')),
    size: pick((name) => SIZE_PROPERTIES.includes(name)),
  };
  if (unusedNames.size) notes.push(leftOut(quote([...unusedNames].join(', '))));
  return styles;
}
