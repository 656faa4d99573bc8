/** Paints pictures as plain pixels. A shape is a function that says how much of a pixel it covers. */
import { createRandom } from '../../src/core/random.js';

const SIDE = 200;
export const CLEAR = [0, 0, 0, 0];

export const rectangle = (left, top, width, height) => (x, y) =>
  Number(x >= left && x < left + width && y >= top && y < top + height);

export const disc = (centerX, centerY, radius) => (x, y) =>
  Math.max(0, Math.min(1, (radius - Math.hypot(x - centerX, y - centerY)) / 1.5));

export const softShadow = (centerX, centerY, width, height) => (x, y) =>
  0.25 * Math.exp(-(((x - centerX) / width) ** 2) - ((y - centerY) / height) ** 2);

export const pixelAt = ({ data }, x, y) => [...data.subarray((y * SIDE + x) * 4, (y * SIDE + x + 1) * 4)];

/** `layers` are pairs of a shape and its red, green and blue. */
export function paint(ground, layers, { noise = 0 } = {}) {
  const random = createRandom('noise');
  const data = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (let index = 0; index < SIDE * SIDE; index++) {
    let [rgb, alpha] = [ground.slice(0, 3), (ground[3] ?? 255) / 255];
    for (const [shape, color] of layers) {
      const cover = shape(index % SIDE, Math.floor(index / SIDE));
      if (!cover) continue;
      alpha += cover * (1 - alpha);
      rgb = rgb.map((level, channel) => level + ((color[channel] - level) * cover) / alpha);
    }
    data.set([...rgb.map((level) => level + random.between(-noise, noise)), alpha * 255], index * 4);
  }
  return { width: SIDE, height: SIDE, data };
}
