/** Takes the comments and indentation out of `css`, `html` and `svg` templates, which a minifier sees as strings. */
import { transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { Visitor, type ESTree, type Plugin } from 'vite';

/** Stands for each `${…}` while markup is minified as one text. */
const PLACEHOLDER = '\u{e000}';

/** What esbuild leaves: the zero of `0.5`, and spaces after a colon or comma and round a value's `*` or `/`. Strings are passed over. */
const NEEDLESS =
  /("[^"]*"|url\([^)]*\))|(?<![\w.#])0(?=\.\d)|(?<=[:,]) (?![;})])| (?=[*/] [^{}]*[;}])|(?<=[\w)%] [*/]) (?=[^{}]*[;}])/g;

/** Only white space, comments and leading zeros go, so every value is computed as it is from the source. */
function minifyCss({ quasis }: ESTree.TemplateLiteral): string[] {
  const pieces = quasis.map(({ value }) => value.raw);
  // With an expression or a JavaScript escape in it, the source is not yet the CSS that a browser will get.
  if (pieces.length > 1 || pieces[0]!.includes('\\')) return pieces;
  const { code, warnings } = transformSync(pieces[0]!, {
    loader: 'css',
    minifyWhitespace: true,
    charset: 'utf8',
  });
  // A fragment that another template takes in, such as a selector or a value, does not parse alone.
  if (warnings.length) return pieces;
  return [code.trim().replace(NEEDLESS, '$1').replaceAll('\\', '\\\\')];
}

/** A value of one word needs no quotes, and the end of a tag no space. */
const minifyTag = (tag: string): string => tag.replace(/="([\w-]+)"(?=[ >])/g, '=$1').replace(/ >$/, '>');

/** One space stays for each line break, since between inline elements it shows. */
const minifyMarkup = ({ quasis }: ESTree.TemplateLiteral): string[] =>
  quasis
    .map(({ value }) => value.raw)
    .join(PLACEHOLDER)
    .replace(/<!--[^]*?-->/g, '')
    .replace(/[ \t]*\r?\n[ \t\r\n]*/g, ' ')
    .replace(/<\/?[a-z][^<>]*>/g, minifyTag)
    .split(PLACEHOLDER);

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

function minifyTemplate(code: MagicString, { tag, quasi }: ESTree.TaggedTemplateExpression): void {
  const minify = tag.type === 'Identifier' && MINIFIERS.get(tag.name);
  if (!minify) return;
  const pieces = minify(quasi);
  if (pieces.length !== quasi.quasis.length)
    throw new Error('A template has an expression inside a comment.');
  quasi.quasis.forEach(({ start, end }, index) => {
    if (start < end) code.overwrite(start, end, pieces[index]!);
  });
}

export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: /\b(css|html|svg)`/ },
    handler(source): { code: string; map: null } {
      const code = new MagicString(source);
      new Visitor({ TaggedTemplateExpression: (node): void => minifyTemplate(code, node) }).visit(
        this.parse(source),
      );
      return { code: code.toString(), map: null };
    },
  },
});
