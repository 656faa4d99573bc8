/** The default body: a ribbon along the track, glossy and spotted or a flat line. */
import { lerp } from '../../../core/math.js';
import { progress } from '../../../stage/ease.js';
import { fill, TURN, type Context } from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import { skinOf } from '../art/palette.js';
import { crosses, exitOf, indexAt, NECK, piecesPerCell, spotAt, spotsAt } from './track.js';
import type { Spot, Track } from './track.js';

/** A swallowed food, `behind` cells from the head. `size` runs from 0 to 1. */
export interface Gulp {
  behind: number;
  size: number;
}

interface CrossSection extends Spot {
  radius: number;
  /** Of the angle. Every layer needs them twice. */
  cos: number;
  sin: number;
}

/** `width` and `lit`, the shift toward the light, are shares of the radius; `rim` is in cells. */
interface Layer {
  color: string;
  width: number;
  rim: number;
  lit: number;
}

/** Lengths are in cells. */
export interface BodyStyle {
  radius: number;
  tipRadius: number;
  /** How much a swallowed food adds to the radius. */
  swell: number;
  /** Bottom to top. */
  layers: Layer[];
  /** The colour of the spots, if it has any. */
  spots?: string;
}

const TAPER_CELLS = 3.5;
const GULP_REACH = 1;
const SPOT_GAP = 0.62;
/** Under this many pixels a cell, spots and gloss are only noise. */
const DETAIL_FROM_SCALE = 12;

export function bodyStyle(palette: Palette, scale: number): BodyStyle {
  const flat = (color: string, rim: number): Layer[] => [{ color, width: 1, rim, lit: 0 }];
  if (palette.isPlain) return { radius: 0.33, tipRadius: 0.33, swell: 0, layers: flat(palette.player, 0) };
  const skin = skinOf(palette);
  const shape = { radius: 0.43, tipRadius: 0.15, swell: 0.2 };
  if (scale < DETAIL_FROM_SCALE) return { ...shape, layers: flat(skin.dark, 0.08) };
  const layers = [
    { color: skin.shadow, width: 1, rim: 0.06, lit: -0.36 },
    { color: skin.edge, width: 1, rim: 0.055, lit: 0 },
    { color: skin.dark, width: 1, rim: 0, lit: 0 },
    { color: skin.middle, width: 0.78, rim: 0, lit: 0.18 },
    { color: `${skin.light}80`, width: 0.46, rim: 0, lit: 0.4 },
    { color: skin.shine, width: 0.11, rim: 0, lit: 0.62 },
  ];
  return { ...shape, layers, spots: skin.spot };
}

const pushed = (section: CrossSection, by: number): CrossSection => ({
  ...section,
  x: section.x + section.cos * by,
  y: section.y + section.sin * by,
});

function paintLayers(context: Context, stretches: CrossSection[][], layers: Layer[]): void {
  for (const { color, width, rim, lit } of layers) {
    const xOf = ({ x, sin, radius }: CrossSection, side: number): number =>
      x - radius * lit * 0.8 - sin * side * (radius * width + rim);
    const yOf = ({ y, cos, radius }: CrossSection, side: number): number =>
      y - radius * lit + cos * side * (radius * width + rim);
    context.beginPath();
    for (const sections of stretches) {
      const tip = sections[0]!;
      context.moveTo(xOf(tip, 1), yOf(tip, 1));
      context.arc(
        xOf(tip, 0),
        yOf(tip, 0),
        tip.radius * width + rim,
        tip.angle + TURN / 4,
        tip.angle - TURN / 4,
      );
      for (const section of sections) context.lineTo(xOf(section, -1), yOf(section, -1));
      for (let index = sections.length; index--;)
        context.lineTo(xOf(sections[index]!, 1), yOf(sections[index]!, 1));
    }
    context.fillStyle = color;
    context.fill();
  }
}

/** Without `tapers` it stops short, where a brand's tail takes over. */
export function drawBody(
  context: Context,
  track: Track,
  gulps: Gulp[],
  style: BodyStyle,
  scale: number,
  tapers: boolean,
): void {
  const { grid, cells, head, tail } = track;
  const start = tail + (tapers ? style.tipRadius - 0.5 : 0.5);
  if (start >= head) return;
  const taper = Math.min(TAPER_CELLS, (head - start) * 0.85);

  function radiusAt(place: number): number {
    const thinning = tapers ? (1 - progress((place - start) / taper)) ** 2 : 0;
    let swell = 0;
    for (const { behind, size } of gulps) {
      const away = progress(Math.abs(head - behind - place) / GULP_REACH);
      swell = Math.max(swell, size * (1 - away * away) ** 2);
    }
    return lerp(style.radius, style.tipRadius, thinning) + swell * style.swell;
  }

  // The ribbon breaks at each wrapping edge, and both ends run on under the clip.
  const stretches: CrossSection[][] = [[]];
  for (let index = indexAt(track, start); index <= indexAt(track, head); index++) {
    const [cell, exit, sections] = [cells[index]!, exitOf(track, index), stretches.at(-1)!];
    const [from, to] = [Math.max(start, index), Math.min(head, index + 1)];
    const isEven =
      exit === cell.heading &&
      from > start + taper &&
      to < head - NECK &&
      gulps.every(({ behind }) => Math.abs(head - behind - index - 0.5) > GULP_REACH + 0.5);
    const pieces = isEven ? 1 : piecesPerCell(scale);
    for (let piece = sections.length ? 1 : 0; piece <= pieces; piece++) {
      const place = lerp(from, to, piece / pieces);
      const { x, y, angle } = spotAt(track, place, index);
      const section = { x, y, angle, radius: radiusAt(place), cos: Math.cos(angle), sin: Math.sin(angle) };
      if (!piece && stretches[1]) sections.push(pushed(section, -0.5));
      sections.push(section);
    }
    if (index < indexAt(track, head) && crosses(grid, cell, exit)) {
      sections.push(pushed(sections.at(-1)!, 0.5));
      stretches.push([]);
    }
  }
  paintLayers(context, stretches, style.layers);
  if (!style.spots) return;
  const spots = new Path2D();
  for (let count = 0, place = head - 0.95; place > start + 0.2; count++, place -= SPOT_GAP) {
    const radius = radiusAt(place);
    // A spot shrinks away at the tip, so that none pops in as the snake grows.
    const size = radius * (count % 2 ? 0.22 : 0.34) * progress((place - start - 0.2) * 4);
    const aside = radius * (count % 2 ? -0.3 : 0.18);
    for (const { x, y, angle } of spotsAt(track, place)) {
      const [atX, atY] = [x - Math.sin(angle) * aside, y + Math.cos(angle) * aside];
      spots.moveTo(atX, atY);
      spots.ellipse(atX, atY, size * 1.15, size, angle, 0, TURN);
    }
  }
  fill(context, spots, style.spots);
}
