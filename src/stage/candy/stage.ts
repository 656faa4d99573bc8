/** Draws the pieces of the candy games. A view says which pieces are where, and one of two painters draws them. */
import { softCircle, roundedRect, type Context } from '../paint.js';
import type { Palette } from '../palette.js';
import { createSprite } from '../sprite.js';
import type { Frame, View } from '../view.js';
import type { CandySet, Piece } from './candy.js';
import { rgba } from './gloss.js';
import { createManager3d, type CandyHost } from './manager-3d.js';
import { createPainter2d, glows, poseOf, type PiecePainter } from './painter-2d.js';
import { styleSet } from './style.js';

export type { CandyHost };

export interface Stage {
  /** The painter of the last frame. A view passes it on as its own `renderer`. */
  readonly renderer: NonNullable<View['renderer']>;
  /**
   * Draws the pieces, later ones in front, over what `context` holds. Returns the context for what
   * goes above them, such as particles: in 3D that is another layer.
   */
  draw(context: Context, pieces: readonly Piece[], frame: Frame): Context;
  /** Draws one piece in 2D whatever the painter, as for a ghost or a preview. */
  drawFlat: PiecePainter;
  /** A kind's colour and its lighter tone, for particles. In the plain look both are its colour. */
  colorsOf(kind: number): string[];
}

/** A plain piece never tilts, squashes or glows, whatever its view asks for. */
const upright = ({ kind, x, y, scale }: Piece): Piece => ({ kind, x, y, scale });

export function createStage(host: CandyHost, candySet: CandySet): Stage {
  const { surface, look } = host;
  const { isPlain } = host.palette;
  const set = styleSet(host, candySet);
  const manager = host.getOrCreate(createManager3d);
  const opening = roundedRect(set.window, 0);
  const drawFlat = createPainter2d(set, surface.scale);
  const halo = createSprite(
    (context) => softCircle(context, 0, 0, 62, '#ffffff'),
    set.size * 1.5,
    surface.scale / 2,
  );

  const stage = {
    renderer: '2d' as Stage['renderer'],
    drawFlat,
    colorsOf(kind: number): string[] {
      const { color, glow } = set.candies[kind - 1]!.tones;
      return [rgba(color), rgba(isPlain ? color : glow)];
    },
    draw(context: Context, posed: readonly Piece[], { frameMs, delta }: Frame): Context {
      const pieces = isPlain ? posed.map(upright) : posed;
      context.save();
      context.clip(opening);
      const above = manager.draw(context, set, pieces, frameMs, delta);
      for (const piece of pieces) if (glows(piece)) halo(context, poseOf(piece, piece.glow));
      if (!above) for (const piece of pieces) drawFlat(context, piece);
      context.restore();
      stage.renderer = !above ? '2d' : look.renderer === 'auto' ? '3d' : look.renderer;
      return above ?? context;
    },
  };
  return stage;
}

/** The ring where a kind pops follows `--game-particles`, as its burst does. */
export const ringColorOf = (stage: Stage, { particles }: Palette, kind: number): string =>
  particles ? (particles[0] ?? 'transparent') : stage.colorsOf(kind)[1]!;
