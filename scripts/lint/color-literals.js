/** A view asks the palette or its game's art for a colour, so that a brand's variables reach every pixel. */
const COLOR = /#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch))\(|^(white|black)$/i;

export const noColorLiterals = {
  meta: { messages: { literal: 'A view holds no colour. Take it from host.palette, or name it in art/.' } },
  create(context) {
    const check = (node, text) => {
      if (typeof text === 'string' && COLOR.test(text)) context.report({ node, messageId: 'literal' });
    };
    return {
      Literal: (node) => check(node, node.value),
      TemplateElement: (node) => check(node, node.value.raw),
    };
  },
};
