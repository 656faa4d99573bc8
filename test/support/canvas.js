/** Lets a view's part draw in Node, and tells what text it drew. */
globalThis.Path2D ??= class {};

export const plainHost = () => ({
  surface: { bounds: { x: -500, y: -500, width: 2000, height: 2000 }, font: 'serif' },
  palette: { isPlain: false, given: {} },
  pictures: () => [],
  itemScale: () => 1,
  number: String,
  text: String,
  announce() {},
  sound() {},
});

/** The strings that `draw(context)` writes, back to front. */
export function textsDrawn(draw) {
  const texts = [];
  const known = {
    globalAlpha: 1,
    fillText: (text) => texts.push(text),
    getTransform: () => ({}),
    measureText: () => ({ width: 0 }),
    createLinearGradient: () => ({ addColorStop() {} }),
  };
  draw(new Proxy(known, { get: (target, name) => target[name] ?? (() => {}) }));
  return texts;
}

/** The element round a game's canvases, where the stage listens for the player's interest. */
export const frameStandIn = () => Object.assign(new EventTarget(), { ownerDocument: { defaultView: {} } });
