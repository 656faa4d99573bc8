/** Text on the canvas that is legible over any board: bold and outlined, or on a flat label in the plain look. */
import { clamp, type Point } from '../core/math.js';
import { posed, type Context, type Pose } from './paint.js';
import type { ViewHost } from './view.js';

const OUTLINE = '#1d1433';
/** Browsers round or refuse tiny font sizes, so text is set at this size and scaled. */
const FONT_PIXELS = 40;
const LABEL_PADDING = 8;

/** `height` is in field units. The text is centred on the pose's place, but kept inside the game's box. */
export function drawCaption(
  context: Context,
  { surface: { bounds, font }, palette }: Pick<ViewHost, 'surface' | 'palette'>,
  text: string,
  color: string,
  height: number,
  { x, y, scaleX = 1, opacity }: Pose & Point,
): void {
  const scale = height / FONT_PIXELS;
  context.font = `${palette.isPlain ? 600 : 900} ${FONT_PIXELS}px ${font}`;
  const { width } = context.measureText(text);
  const margin = (width * scale + height) / 2;
  const pose = {
    x: clamp(x, bounds.x + margin, bounds.x + bounds.width - margin),
    y: Math.max(y, bounds.y + height),
    scaleX: scale * scaleX,
    opacity,
  };
  posed(context, pose, () => {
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
}
