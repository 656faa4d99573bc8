/** Bold outlined text on the canvas, which is legible over any board. */
import { clamp, type Point } from '../core/math.js';
import { posed, type Context, type Pose } from './paint.js';
import type { Surface } from './surface.js';

const OUTLINE = '#1d1433';
/** Browsers round or refuse tiny font sizes, so text is set at this size and scaled. */
const FONT_PIXELS = 40;

/** `height` is in field units. The text is centred on the pose's place, but kept inside the game's box. */
export function drawCaption(
  context: Context,
  { bounds, font }: Surface,
  text: string,
  color: string,
  height: number,
  { x, y, scaleX = 1, opacity }: Pose & Point,
): void {
  const scale = height / FONT_PIXELS;
  context.font = `900 ${FONT_PIXELS}px ${font}`;
  const margin = (context.measureText(text).width * scale + height) / 2;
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
    context.lineJoin = 'round';
    context.lineWidth = FONT_PIXELS / 5.5;
    context.strokeStyle = OUTLINE;
    context.fillStyle = color;
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
  });
}
