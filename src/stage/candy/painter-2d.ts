/** Draws candies on Canvas 2D, from sprites painted once. */
import { range } from '../../core/math.js';
import { fill, oval, pictureArt, posed, type Context, type Painting, type Pose } from '../paint.js';
import { createSprite, type Sprite } from '../sprite.js';
import { GLOW_WHITENESS, type DressedCandy, type DressedSet, type Piece } from './candy.js';
import { paintGloss, paintGlow, paintShade, rgba, WHITE } from './gloss.js';

export type PiecePainter = (context: Context, piece: Piece, opacity?: number) => void;

const IN_PLACE: Pose = {};
/** Radians. Within this, nobody sees that the light has turned too. */
const SLIGHT_TURN = 0.06;

export const poseOf = ({ x, y, scale = 1, squash = 0 }: Piece, opacity?: number): Pose => ({
  x,
  y,
  opacity,
  scaleX: scale * (1 + squash),
  scaleY: scale * (1 - squash),
});

const whitened =
  (art: Painting): Painting =>
  (context) => {
    art(context);
    context.globalCompositeOperation = 'source-in';
    fill(context, oval(0, 0, 99), '#fff');
  };

function kindPainter(
  { picture, body, tones, decals = [] }: DressedCandy,
  sprite: (art: Painting) => Sprite,
): PiecePainter {
  const isBall = !picture && !body;
  const baseArt: Painting = picture
    ? pictureArt(picture)
    : (context): void => {
        if (body) return body(context, tones);
        fill(context, oval(0, 0, 50), rgba(tones.color));
        paintGlow(context, tones.glow);
      };
  const markArts = picture ? [] : decals;
  const lightArt: Painting = (context) => {
    paintShade(context, tones.shade);
    paintGloss(context, WHITE);
  };
  const base = sprite(baseArt);
  const marks = markArts.map(sprite);
  const light = sprite(lightArt);
  const flash = sprite(whitened(baseArt));
  const wholes = range(markArts.length || 1).map((decal) =>
    sprite((context) => {
      for (const art of [baseArt, markArts[decal], isBall && lightArt])
        if (art) posed(context, IN_PLACE, art);
    }),
  );

  return (context, piece, opacity) => {
    const { turn = 0, decal = 0, glow } = piece;
    const whole = wholes[decal] ?? wholes[0]!;
    const angle = isBall && !marks.length ? 0 : turn;
    const pose = poseOf(piece, opacity);
    // Nearly every piece is one copy of one sprite.
    if (Math.abs(angle) < SLIGHT_TURN && !glow) return whole(context, { ...pose, angle });
    posed(context, pose, () => {
      if (isBall) {
        // Its light stays where it is while its face or stripes turn under it.
        base(context, IN_PLACE);
        marks[decal]?.(context, { angle });
        light(context, IN_PLACE);
      } else whole(context, { angle });
      if (glow) flash(context, { angle: isBall ? 0 : angle, opacity: glow * GLOW_WHITENESS });
    });
  };
}

/** `scale` is the surface's. Sprites are a little larger than shown, to stay sharp as a piece swells. */
export function createPainter2d({ candies, size }: DressedSet, scale: number): PiecePainter {
  const kinds = candies.map((candy) => kindPainter(candy, (art) => createSprite(art, size, scale * 1.1)));
  return (context, piece, opacity) => kinds[piece.kind - 1]!(context, piece, opacity);
}
