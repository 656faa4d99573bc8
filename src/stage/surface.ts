/** The canvases behind a game, all covering its whole box and all drawn in field units. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Surface {
  /** Holds the canvases, back to front. A stage may append its own. */
  readonly root: HTMLElement;
  /** The game's whole box, in field units. It is larger than the field. */
  bounds: Box;
  /** Canvas pixels in one field unit. */
  scale: number;
  /** Canvas pixels in one CSS pixel. */
  pixelRatio: number;
  /** The CSS font family for text on the canvas. */
  font: string;
}

/** More pixels than these cost time and make no visible difference. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 5_000_000;

export const createSurface = (root: HTMLElement): Surface => ({
  root,
  bounds: { x: 0, y: 0, width: 1, height: 1 },
  scale: 1,
  pixelRatio: 1,
  font: 'sans-serif',
});

/** `board` is where the field lies in the root, in CSS pixels. */
export function placeSurface(
  surface: Surface,
  field: Pick<Box, 'width'>,
  board: Box,
  pixelRatio: number,
): void {
  const { clientWidth, clientHeight } = surface.root;
  const unit = board.width / field.width;
  surface.pixelRatio = Math.min(
    pixelRatio,
    MAX_PIXEL_RATIO,
    Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight)),
  );
  surface.scale = unit * surface.pixelRatio;
  surface.bounds = {
    x: -board.x / unit,
    y: -board.y / unit,
    width: clientWidth / unit,
    height: clientHeight / unit,
  };
}

export const addLayer = (surface: Surface): HTMLCanvasElement =>
  surface.root.appendChild(document.createElement('canvas'));

/** Sizes and clears a layer, and returns its context in field units. */
export function beginLayer({ bounds, scale }: Surface, canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.round(bounds.width * scale);
  const height = Math.round(bounds.height * scale);
  const isResized = canvas.width !== width || canvas.height !== height;
  if (isResized) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.resetTransform();
  if (!isResized) context.clearRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, -bounds.x * scale, -bounds.y * scale);
  context.globalAlpha = 1;
  return context;
}
