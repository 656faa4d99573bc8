/** A prize's badge at a candy's upper right, where it does not cover the face. */
import { mix } from '../../browser/color.js';
import { PRIZE_NAMES, type Prize } from '../../core/prizes.js';
import { blinkOpacity } from '../../core/spawn.js';
import { prizeArt } from '../prize-art.js';
import { fill, oval, posed, stroke, type Context } from '../paint.js';
import { createSprite } from '../sprite.js';
import type { ViewHost } from '../view.js';
import type { Piece } from './candy.js';

export type PrizeBadge = (context: Context, prize: Prize, piece: Piece, time: number) => void;

const DISC = '#2a1245';
const RIM = '#fffbe0';

/** `size` is a candy's width. A badge blinks before it goes. A playful one also rings its candy, and rocks. */
export function createPrizeBadge(host: ViewHost<unknown>, size: number): PrizeBadge {
  const { palette } = host;
  const { isPlain } = palette;
  const disc = isPlain ? palette.boardPaper : mix(DISC, palette.board ?? DISC);
  const rim = isPlain ? palette.boardInk : (palette.points ?? RIM);
  const sprites = PRIZE_NAMES.map((name) =>
    createSprite(
      (context) => {
        // A disc makes any prize stand out from a busy pile.
        fill(context, oval(0, 0, 57), disc);
        stroke(context, oval(0, 0, 57), rim, isPlain ? 5 : 8);
        posed(context, { scaleX: isPlain ? 0.76 : 0.86 }, prizeArt(host, name));
      },
      size * 0.66,
      host.surface.scale,
    ),
  );
  return (context, prize, { x, y, scale = 1 }, time) => {
    const radius = (size * scale) / 2;
    context.globalAlpha = blinkOpacity(prize);
    if (!isPlain) stroke(context, oval(x, y, radius), rim, size / 14);
    sprites[PRIZE_NAMES.indexOf(prize.name)]!(context, {
      x: x + radius * 0.6,
      y: y - radius * (isPlain ? 0.6 : 0.9),
      angle: host.reducedMotion || isPlain ? 0 : 0.2 * Math.sin(time * 5),
    });
    context.globalAlpha = 1;
  };
}
