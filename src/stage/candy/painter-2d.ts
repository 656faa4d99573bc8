/** Draws candies on Canvas 2D, from sprites painted once. */
import { clamp, range } from '../../core/math.js';
import { fill, softCircle, oval, posed, type Context, type Painting, type Pose } from '../paint.js';
import { createSprite, type Sprite } from '../sprite.js';
import { GLOW_WHITENESS, type StyledCandy, type StyledSet, type Piece } from './candy.js';
import { paintGloss, paintGlow, paintShade, rgba, WHITE } from './gloss.js';

export type PiecePainter = (context: Context, piece: Piece, opacity?: number) => void;

const IN_PLACE: Pose = {};
/** Radians that the light and shadow turn with a piece, so that one at rest is one copy of one sprite. */
const SWAY = 0.22;

export const poseOf = ({ x, y, scale = 1, squash = 0 }: Piece, opacity?: number, angle?: number): Pose => ({
  x,
  y,
  angle,
  opacity,
  scaleX: scale * (1 + squash),
  scaleY: scale * (1 - squash),
});

/** A glow eases away, and never quite reaches 0. */
export const glows = ({ glow = 0 }: Piece): boolean => glow > 0.01;

const shadowArt: Painting = (context) => softCircle(context, 0, 9, 53, '#10001c', 0.75);

const whitened =
  (art: Painting): Painting =>
  (context) => {
    art(context);
    context.globalCompositeOperation = 'source-in';
    fill(context, oval(0, 0, 99), '#fff');
  };

function kindPainter(
  { art: flatArt, body, tones, decals = [] }: StyledCandy,
  sprite: (art: Painting) => Sprite,
): PiecePainter {
  const isBall = !flatArt && !body;
  const markArts = flatArt ? [] : decals;
  const baseArt: Painting =
    flatArt ??
    ((context): void => {
      if (body) return body(context, tones);
      fill(context, oval(0, 0, 50), rgba(tones.color));
      paintGlow(context, tones.glow);
    });
  const lightArt: Painting = (context) => {
    paintShade(context, tones.shade);
    paintGloss(context, WHITE);
  };
  /** The shadow comes last and goes under, since a body may paint over all that is there. */
  const shadowed = (...arts: (Painting | false | undefined)[]): Sprite =>
    sprite((context) => {
      for (const art of arts) if (art) posed(context, IN_PLACE, art);
      context.globalCompositeOperation = 'destination-over';
      if (!flatArt) shadowArt(context);
    });
  const flattened = range(markArts.length || 1).map((decal) =>
    shadowed(baseArt, markArts[decal], isBall && lightArt),
  );
  const base = shadowed(baseArt);
  const marks = markArts.map(sprite);
  const light = sprite(lightArt);
  const flash = sprite(whitened(baseArt));

  return (context, piece, opacity = 1) => {
    const { turn = 0, decal = 0, glow = 0 } = piece;
    const angle = isBall ? clamp(turn, -SWAY, SWAY) : turn;
    const pose = poseOf(piece, opacity, angle);
    if (angle === turn || !marks[decal]) (flattened[decal] ?? flattened[0]!)(context, pose);
    else {
      // A rolling ball's face or stripes turn under its light.
      posed(context, pose, () => {
        base(context, IN_PLACE);
        marks[decal]!(context, { angle: turn - angle });
        light(context, IN_PLACE);
      });
    }
    if (glows(piece)) flash(context, { ...pose, opacity: opacity * glow * GLOW_WHITENESS });
  };
}

/** `scale` is the surface's. Sprites are a little larger than shown, to stay sharp as a piece swells. */
export function createPainter2d({ candies, size }: StyledSet, scale: number): PiecePainter {
  const kinds = candies.map((candy) => kindPainter(candy, (art) => createSprite(art, size, scale * 1.1)));
  return (context, piece, opacity) => kinds[piece.kind - 1]!(context, piece, opacity);
}
