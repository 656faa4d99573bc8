/** Pictures as plain arrays, so that the work on them needs no browser. */

/** As `ImageData`: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Size = Pick<Pixels, 'width' | 'height'>;

/** Below this alpha a pixel cannot be seen. */
const FAINT = 16;

export const alphaAt = ({ data }: Pixels, index: number): number => data[index * 4 + 3]!;

export const rgbAt = ({ data }: Pixels, index: number): [number, number, number] => [
  data[index * 4]!,
  data[index * 4 + 1]!,
  data[index * 4 + 2]!,
];

export const isOpaque = ({ data }: Pixels): boolean => data.every((value, at) => at % 4 < 3 || value > 250);

/** The smallest box around all that can be seen, or undefined for an empty picture. */
export function contentBox(pixels: Pixels): Box | undefined {
  const { width, height } = pixels;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      if (alphaAt(pixels, y * width + x) < FAINT) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function borderIndexes({ width, height }: Size): number[] {
  const indexes: number[] = [];
  for (let x = 0; x < width; x++) indexes.push(x, (height - 1) * width + x);
  for (let y = 1; y < height - 1; y++) indexes.push(y * width, y * width + width - 1);
  return indexes;
}

/** Visits the pixels to the left and right, above and below. */
export function forNeighbors({ width, height }: Size, index: number, visit: (index: number) => void): void {
  const x = index % width;
  if (x > 0) visit(index - 1);
  if (x < width - 1) visit(index + 1);
  if (index >= width) visit(index - width);
  if (index < width * (height - 1)) visit(index + width);
}

/** Sets `mask` for all that can be reached from `seeds` through pixels that pass, and returns those pixels. */
export function flood(
  size: Size,
  mask: Uint8Array,
  seeds: number[],
  passes: (index: number) => boolean,
): number[] {
  const reached: number[] = [];
  const visit = (index: number): void => {
    if (mask[index] || !passes(index)) return;
    mask[index] = 1;
    reached.push(index);
  };
  seeds.forEach(visit);
  for (const index of reached) forNeighbors(size, index, visit);
  return reached;
}

/** Each value becomes the mean of the square around it. */
export function blur(values: Float32Array, { width, height }: Size, radius: number): Float32Array {
  function along(
    from: Float32Array,
    lines: number,
    lineStep: number,
    length: number,
    step: number,
  ): Float32Array {
    const to = new Float32Array(from.length);
    for (let line = 0; line < lines; line++) {
      const at = (position: number): number =>
        from[line * lineStep + Math.max(0, Math.min(length - 1, position)) * step]!;
      let sum = 0;
      for (let position = -radius; position <= radius; position++) sum += at(position);
      for (let position = 0; position < length; position++) {
        to[line * lineStep + position * step] = sum / (2 * radius + 1);
        sum += at(position + radius + 1) - at(position - radius);
      }
    }
    return to;
  }
  return along(along(values, height, width, width, 1), width, 1, height, width);
}
