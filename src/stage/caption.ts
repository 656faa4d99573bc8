/** Text on the canvas that is legible over any board: bold and outlined, or on a flat label in the plain look. */
import { clamp, type Point } from '../core/math.js';
import { posed, type Context, type Pose } from './paint.js';
import type { ViewHost } from './view.js';

type Host = Pick<ViewHost, 'surface' | 'palette'>;

/** `height` is in field units. The text is centred on the pose's place, but kept inside the game's box. */
export type DrawCaption = (
  context: Context,
  text: string,
  color: string,
  height: number,
  pose: Pose & Point,
) => void;

const OUTLINE = '#1d1433';
/** Browsers round or refuse tiny font sizes, so text is set at this size and scaled. */
const FONT_PIXELS = 40;
const LABEL_PADDING = 8;
/** A caption's picture is this many times its height, which leaves room for accents and the outline. */
const LINE_HEIGHT = 1.8;
/** It is painted larger than shown, to stay sharp as it swells. */
const OVERSAMPLING = 1.2;
const MAX_KEPT = 40;

/** `pixels` is the font's size. Each side has a margin of half that. */
function paintCaption(
  { surface, palette }: Host,
  text: string,
  color: string,
  pixels: number,
): HTMLCanvasElement {
  // The game's own document has its fonts.
  const canvas = surface.root.ownerDocument.createElement('canvas');
  const context = canvas.getContext('2d')!;
  const font = (context.font = `${palette.isPlain ? 600 : 900} ${FONT_PIXELS}px ${surface.font}`);
  const { width } = context.measureText(text);
  const scaleX = pixels / FONT_PIXELS;
  canvas.width = Math.ceil(width * scaleX + pixels);
  canvas.height = Math.ceil(LINE_HEIGHT * pixels);
  posed(context, { x: canvas.width / 2, y: canvas.height / 2, scaleX }, () => {
    // Sizing a canvas resets its font.
    context.font = font;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.direction = 'ltr';
    if (palette.isPlain) {
      context.fillStyle = palette.boardPaper;
      context.fillRect(
        -width / 2 - LABEL_PADDING,
        -FONT_PIXELS * 0.6,
        width + 2 * LABEL_PADDING,
        FONT_PIXELS * 1.15,
      );
    } else {
      context.lineJoin = 'round';
      context.lineWidth = FONT_PIXELS / 5.5;
      context.strokeStyle = OUTLINE;
      context.strokeText(text, 0, 0);
    }
    context.fillStyle = color;
    context.fillText(text, 0, 0);
  });
  return canvas;
}

/** Each caption is painted once and then copied, since text on a canvas in the page forces a style recalculation. */
export function createCaptions(host: Host): DrawCaption {
  const { surface } = host;
  const { bounds } = surface;
  const scale = surface.scale * OVERSAMPLING;
  const kept = new Map<string, HTMLCanvasElement>();

  return (context, text, color, height, { x, y, scaleX, opacity }) => {
    const key = color + height + surface.font + text;
    let canvas = kept.get(key);
    if (!canvas) {
      canvas = paintCaption(host, text, color, height * scale);
      if (kept.size > MAX_KEPT) kept.clear();
      // While a font loads, this may be in its fallback.
      if (surface.root.ownerDocument.fonts.status === 'loaded') kept.set(key, canvas);
    }
    const [halfWidth, halfHeight] = [canvas.width / scale / 2, canvas.height / scale / 2];
    const pose = {
      x: clamp(x, bounds.x + halfWidth, bounds.x + bounds.width - halfWidth),
      y: Math.max(y, bounds.y + height),
      scaleX,
      opacity,
    };
    posed(context, pose, () =>
      context.drawImage(canvas, -halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight),
    );
  };
}
