/** Runs a whole view in Node, and lists the marks that it makes: paths, text and pictures, with their colours and places. */
import { scaleByArea } from '../../src/stage/item-scale.js';
import { createPalette } from '../../src/stage/palette.js';
import { rootStandIn } from './canvas.js';

const ignoring = (known) => new Proxy(known, { get: (target, name) => target[name] ?? (() => {}) });

globalThis.Path2D = function (text = '') {
  return ignoring({ text });
};

function gradient() {
  const stops = [];
  return { stops, addColorStop: (_, color) => stops.push(color) };
}

/** A sprite's marks are listed each time that it is copied, at the sprite's box. */
function createCanvas() {
  const marks = [];
  const saved = [];
  let place = { x: 0, y: 0, isTilted: false };
  const mark = (paint, more) => marks.push({ ...place, colors: paint.stops ?? [paint], ...more });
  const context = ignoring({
    globalAlpha: 1,
    save: () => saved.push(place),
    restore: () => (place = saved.pop()),
    transform: (_a, b, _c, _d, x, y) =>
      (place = { x: place.x + x, y: place.y + y, isTilted: place.isTilted || !!b }),
    getTransform: () => ({ a: place }),
    setTransform: (before) => (place = before),
    measureText: () => ({ width: 0 }),
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    fill: (path) => mark(context.fillStyle, { path: path?.text }),
    stroke: (path) => mark(context.strokeStyle, { path: path.text, lineWidth: context.lineWidth }),
    fillText: (text) => mark(context.fillStyle, { text }),
    drawImage(source, left, top, width, height) {
      const box = { x: place.x + left + width / 2, y: place.y + top + height / 2, width };
      for (const inner of source.marks ?? [{ colors: [], picture: source }])
        marks.push({ ...inner, ...box, isTilted: place.isTilted });
    },
  });
  return { marks, style: {}, getContext: () => context };
}

globalThis.document = { createElement: createCanvas };

/** A picture's marks carry its `name`. */
export const pictureNamed = (name, width = 100, height = 100) => ({ source: name, width, height });

/** `look` has look settings, and `pictures` a picture for each image setting. Each call of `marks` is a frame. */
export function openView(game, world, { look = {}, variables = {}, pictures = {} }) {
  const bounds = { x: -20, y: -300, width: 900, height: 1800 };
  const view = game.createView(world, {
    surface: {
      bounds,
      scale: 1,
      pixelRatio: 1,
      font: 'serif',
      root: rootStandIn(createCanvas),
    },
    look: { mascot: true, renderer: '2d', ...look },
    palette: createPalette(game.theme, look.look, variables),
    hasBrandBackdrop: look.look === 'plain',
    pictures: (setting) => (pictures[setting] ? [pictures[setting]] : []),
    itemScale: (picture) => scaleByArea(picture, look.itemScale ?? 5),
    isGiven: (setting) => setting in look,
    getOrCreate(create) {
      return create(this);
    },
    ...{ number: String, text: String, announce() {}, banner() {}, sound() {}, vibrate() {} },
  });
  let time = 0;
  return {
    onEvent: view.onEvent,
    marks(delta = 0.05) {
      const canvas = createCanvas();
      view.paintBoard(canvas.getContext());
      view.draw(canvas.getContext(), { time: (time += delta), delta, between: 0, frameMs: 0 });
      return canvas.marks;
    },
  };
}

export const colorsIn = (marks) => new Set(marks.flatMap(({ colors }) => colors));
