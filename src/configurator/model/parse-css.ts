/** Pasted CSS as plain data, read by the browser's own parser. The sheet is never applied, so nothing in it is fetched. */

export interface Declaration {
  name: string;
  value: string;
  isImportant: boolean;
}

export interface Rule {
  /** The selector, or the head of an at-rule such as `@media (min-width: 600px)`. */
  head: string;
  /** Those that were asked for. An at-rule has none. */
  declarations: Declaration[];
  /** The rest of the declarations, as CSS. */
  rest: string;
  /** The heads of the rules inside a style rule. */
  nested: string[];
}

const headOf = ({ cssText }: CSSRule): string => cssText.split('{')[0]!.trim();

/** A custom property keeps its text as written, comments included. */
const withoutComments = (css: string): string =>
  css.replace(/("[^"]*"|'[^']*')|\/\*.*?(\*\/|$)/gs, (_, quoted = ' ') => quoted);

function readRule(rule: CSSRule, isWanted: (name: string) => boolean): Rule {
  if (!('selectorText' in rule)) return { head: headOf(rule), declarations: [], rest: '', nested: [] };
  const { selectorText, style, cssRules } = rule as CSSStyleRule;
  const declarations = [...style].filter(isWanted).map((name) => ({
    name,
    value: withoutComments(style.getPropertyValue(name)).replace(/\s+/g, ' ').trim(),
    isImportant: !!style.getPropertyPriority(name),
  }));
  for (const { name } of declarations) style.removeProperty(name);
  return { head: selectorText, declarations, rest: style.cssText, nested: [...(cssRules ?? [])].map(headOf) };
}

export function parseCss(css: string, isWanted: (name: string) => boolean): Rule[] {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  // A constructed sheet drops these without a word.
  const imports = withoutComments(css).match(/@import\b[^;\n]*/g) ?? [];
  return [
    ...imports.map((head) => ({ head, declarations: [], rest: '', nested: [] })),
    ...[...sheet.cssRules].map((rule) => readRule(rule, isWanted)),
  ];
}
