/** Takes out of the scripts what no player needs: the layout of templates, and the settings' documentation. */
import MagicString from 'magic-string';
import { Visitor, type ESTree, type Plugin } from 'vite';

/** Stands for each `${…}` while a template is minified as one text. */
const HOLE = '\u{e000}';

const CSS_STRING_OR_COMMENT = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\*[^]*?\*\//g;
const CSS_STRING_OR_SPACE = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|[\s;]*(\})\s*|\s*([{;,>])\s*|(:)\s+|\s+/g;

/** The space before a colon stays, since `a :hover` is not `a:hover`; so do those that `calc()` needs. */
const minifyCss = (css: string): string =>
  css
    .replace(CSS_STRING_OR_COMMENT, '$1')
    .replace(CSS_STRING_OR_SPACE, (_, ...kept: (string | undefined)[]) => kept.slice(0, 4).join('') || ' ')
    .trim();

/** One space stays for each line break, since between inline elements it shows. */
const minifyMarkup = (markup: string): string =>
  markup.replace(/<!--[^]*?-->/g, '').replace(/[ \t]*\r?\n[ \t\r\n]*/g, ' ');

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

function minifyTemplate(code: MagicString, { tag, quasi }: ESTree.TaggedTemplateExpression): void {
  const minify = tag.type === 'Identifier' && MINIFIERS.get(tag.name);
  if (!minify) return;
  const pieces = minify(quasi.quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
  if (pieces.length !== quasi.quasis.length)
    throw new Error('A template has an expression inside a comment.');
  quasi.quasis.forEach(({ start, end }, index) => {
    if (start < end) code.overwrite(start, end, pieces[index]!);
  });
}

const isText = (node: ESTree.Node): boolean =>
  node.type === 'TemplateLiteral' ||
  (node.type === 'Literal' && typeof node.value === 'string') ||
  (node.type === 'BinaryExpression' && isText(node.left));

/** Only the docs and the configurator read these, and they read the source. */
const DOCUMENTATION_KEYS = ['about', 'group'];

function dropDocumentation(code: MagicString, { properties, end }: ESTree.ObjectExpression): void {
  properties.forEach((property, index) => {
    if (property.type !== 'Property' || property.computed || property.key.type !== 'Identifier') return;
    if (DOCUMENTATION_KEYS.includes(property.key.name) && isText(property.value)) {
      code.remove(property.start, properties[index + 1]?.start ?? end - 1);
    }
  });
}

export const shrink = (): Plugin => ({
  name: 'shrink',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ } },
    handler(source): { code: string; map: null } {
      const code = new MagicString(source);
      new Visitor({
        TaggedTemplateExpression: (node): void => minifyTemplate(code, node),
        ObjectExpression: (node): void => dropDocumentation(code, node),
      }).visit(this.parse(source));
      return { code: code.toString(), map: null };
    },
  },
});
