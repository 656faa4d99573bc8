/** Whether two pieces look alike at the size at which they are played. */
import { toOklab } from './color-spaces.js';
import { alphaAt, rgbAt, type Pixels } from './pixels.js';

/** About what the eye takes in of a small, moving piece. */
const CELLS = 5;
/** A distance in OKLab, in which black to white is 1. */
const LEAST_DISTANCE = 0.085;
/** What a cell counts for if only one of the pieces covers it. */
const SHAPE_DISTANCE = 0.2;

/** For each cell of a square around the picture: how much of it is covered, and its mean colour in OKLab. */
export type Appearance = { cover: number; color: number[] }[];

export function appearanceOf(pixels: Pixels): Appearance {
  const { width, height } = pixels;
  const side = Math.max(width, height);
  const cellOf = (position: number, length: number): number =>
    Math.floor(((position + (side - length) / 2) / side) * CELLS);
  const cells = Array.from({ length: CELLS * CELLS }, () => ({ weight: 0, sums: [0, 0, 0] }));
  for (let index = 0; index < width * height; index++) {
    const cell = cells[cellOf(Math.floor(index / width), height) * CELLS + cellOf(index % width, width)]!;
    const weight = alphaAt(pixels, index) / 255;
    cell.weight += weight;
    rgbAt(pixels, index).forEach((level, channel) => (cell.sums[channel]! += (level / 255) * weight));
  }
  return cells.map(({ weight, sums }) => {
    const [r, g, b] = sums.map((sum) => sum / (weight || 1)) as [number, number, number];
    const lab = toOklab({ mode: 'rgb', r, g, b });
    return { cover: weight / (side / CELLS) ** 2, color: [lab.l, lab.a, lab.b] };
  });
}

export function lookAlike(one: Appearance, other: Appearance): boolean {
  let [distance, area] = [0, 0];
  one.forEach(({ cover, color }, index) => {
    const cell = other[index]!;
    const colorDistance = Math.hypot(...color.map((value, axis) => value - cell.color[axis]!));
    distance += Math.min(cover, cell.cover) * colorDistance + Math.abs(cover - cell.cover) * SHAPE_DISTANCE;
    area += Math.max(cover, cell.cover);
  });
  return distance < area * LEAST_DISTANCE;
}

/** Each pair of different items that look alike. */
export const alikePairs = <Item extends { appearance: Appearance }>(items: Item[]): [Item, Item][] =>
  items.flatMap((one, index) =>
    items
      .slice(index + 1)
      .filter((other) => lookAlike(one.appearance, other.appearance))
      .map((other): [Item, Item] => [one, other]),
  );
