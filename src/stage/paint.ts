/** The canvas helpers that all the art is drawn with. */
import type { Picture } from '../browser/images.js';
import type { Box } from './surface.js';

export type Context = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;

/** Draws one thing in a box from -50 to 50. A shadow or glow may reach a quarter further. */
export type Painting = (context: Context) => void;

export const TURN = Math.PI * 2;

/** Art that is drawn in every frame would otherwise parse its paths in every frame. */
const paths = new Map<string, Path2D>();
const MAX_PATHS = 200;

function pathOf(path: string | Path2D): Path2D {
  if (typeof path !== 'string') return path;
  if (paths.size > MAX_PATHS) paths.clear();
  if (!paths.has(path)) paths.set(path, new Path2D(path));
  return paths.get(path)!;
}

export function fill(context: Context, path: string | Path2D, paint: Paint): void {
  context.fillStyle = paint;
  context.fill(pathOf(path));
}

export function stroke(context: Context, path: string | Path2D, paint: Paint, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(pathOf(path));
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, angle = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, angle, 0, TURN);
  return path;
}

export function roundedRect({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export const inflate = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

function withStops(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** Colours evenly spaced from `top` down to `bottom`. */
export const verticalGradient = (
  context: Context,
  top: number,
  bottom: number,
  colors: readonly string[],
): CanvasGradient => withStops(context.createLinearGradient(0, top, 0, bottom), colors);

/** Colours evenly spaced from a centre outward. */
export const radialGradient = (
  context: Context,
  x: number,
  y: number,
  radius: number,
  colors: readonly string[],
): CanvasGradient => withStops(context.createRadialGradient(x, y, 0, x, y, radius), colors);

/** A round patch that fades out, for a glow or a soft shadow. `color` is `#rrggbb`. */
export function softCircle(
  context: Context,
  x: number,
  y: number,
  radius: number,
  color: string,
  opacity = 1,
): void {
  const before = context.globalAlpha;
  context.globalAlpha *= opacity;
  fill(
    context,
    oval(x, y, radius),
    radialGradient(context, x, y, radius, [color, `${color}80`, `${color}00`]),
  );
  context.globalAlpha = before;
}

export interface Pose {
  x?: number;
  y?: number;
  angle?: number;
  scaleX?: number;
  scaleY?: number;
  opacity?: number;
}

/** Runs `draw` moved, turned and scaled, and puts the context back. `scaleY` follows `scaleX` unless given. */
export function posed(context: Context, pose: Pose, draw: Painting): void {
  const { x = 0, y = 0, angle = 0, scaleX = 1, scaleY = scaleX, opacity = 1 } = pose;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  context.save();
  context.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
  if (opacity !== 1) context.globalAlpha *= opacity;
  draw(context);
  context.restore();
}

/** Draws an image centred in a box, never stretched: whole inside it, or covering it. */
export function drawFitted(context: Context, picture: Picture, box: Box, fit: 'contain' | 'cover'): void {
  const scale = Math[fit === 'cover' ? 'max' : 'min'](box.width / picture.width, box.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    picture.source,
    box.x + (box.width - width) / 2,
    box.y + (box.height - height) / 2,
    width,
    height,
  );
}

/** A brand's image in the place of a piece of default art. */
export const pictureArt =
  (picture: Picture): Painting =>
  (context) =>
    drawFitted(context, picture, { x: -50, y: -50, width: 100, height: 100 }, 'contain');

export type Tones = readonly [light: string, middle: string, dark: string, edge: string];

/** Outlines a shape and shades it from light at `top` to dark at `bottom`. */
export function fillShaded(
  context: Context,
  shape: string | Path2D,
  tones: Tones,
  top = -45,
  bottom = 45,
): void {
  stroke(context, shape, tones[3], 7);
  fill(context, shape, verticalGradient(context, top, bottom, tones.slice(0, 3)));
}
