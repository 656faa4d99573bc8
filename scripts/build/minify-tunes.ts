/** Takes the layout and the bar lines out of a game's note lists and level patterns, where they are only for the reader. */
import MagicString from 'magic-string';
import { Visitor, type Plugin } from 'vite';

export const minifyTunes = (): Plugin => ({
  name: 'minify-tunes',
  transform: {
    filter: { id: /\/(view\/sounds|falling-candy\/rules\/levels)\.ts$/ },
    handler(source): { code: string; map: null } {
      const code = new MagicString(source);
      new Visitor({
        TemplateLiteral({ expressions, start, end }): void {
          const text = source.slice(start + 1, end - 1);
          if (!expressions.length) code.overwrite(start, end, `\`${text.replace(/[\s|]+/g, ' ').trim()}\``);
        },
      }).visit(this.parse(source));
      return { code: code.toString(), map: null };
    },
  },
});
