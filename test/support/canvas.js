/** Lets a view's part draw in Node, and tells what text it drew. */
globalThis.Path2D ??= class {};

/** A context that adds to `texts` what is written on it, and what was written on a canvas that is copied to it. */
function textRecorder(texts) {
  const known = {
    globalAlpha: 1,
    fillText: (text) => texts.push(text),
    drawImage: (source) => texts.push(...source.texts),
    getTransform: () => ({}),
    measureText: () => ({ width: 0 }),
    createLinearGradient: () => ({ addColorStop() {} }),
  };
  return new Proxy(known, { get: (target, name) => target[name] ?? (() => {}) });
}

function createTextCanvas() {
  const texts = [];
  return { texts, getContext: () => textRecorder(texts) };
}

/** A surface's root, in a document whose fonts have loaded. */
export const rootStandIn = (createElement) => ({
  appendChild: (layer) => layer,
  parentNode: frameStandIn(),
  ownerDocument: { createElement, fonts: { status: 'loaded' } },
});

export const plainHost = () => ({
  surface: {
    bounds: { x: -500, y: -500, width: 2000, height: 2000 },
    scale: 1,
    font: 'serif',
    root: rootStandIn(createTextCanvas),
  },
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
  draw(textRecorder(texts));
  return texts;
}

/** The element round a game's canvases, where the stage listens for the player's interest. */
const frameStandIn = () => Object.assign(new EventTarget(), { ownerDocument: { defaultView: {} } });
