/** Short-lived effects for every game: particles, rings, floating text and shake. They never use the rules' random numbers. */
import { lerp, type Point } from '../core/math.js';
import { createCaptions } from './caption.js';
import { approach, easeIn, easeOut, overshoot } from './ease.js';
import { fill, oval, pictureArt, posed, stroke, TURN, type Context } from './paint.js';
import { createSprite } from './sprite.js';
import type { ViewHost } from './view.js';

/** In a box from -1 to 1. */
const SHAPES = {
  dot: 'M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0',
  spark: 'M0-1Q.2-.2 1 0Q.2.2 0 1Q-.2.2-1 0Q-.2-.2 0-1',
  confetti: 'M-1-.6H1V.6H-1Z',
};

/** Lengths are in the effects' `unit`. */
export interface Burst {
  /** `--game-particles` and the plain look replace these, and `particle-image` the shape. */
  colors?: readonly string[];
  shape?: keyof typeof SHAPES;
  count?: number;
  /** How far the fastest particle flies. */
  reach?: number;
  /** The largest particle's radius. */
  size?: number;
  /** How far a particle sinks in its life. Negative rises. */
  fall?: number;
  seconds?: number;
}

/** Places are in field units. With reduced motion nothing flies or shakes, and rings and text only fade. */
export interface Effects {
  burst(at: Point, burst: Burst): void;
  ring(at: Point, color: string, radius?: number): void;
  /** Text that rises and fades, above the particles. Older text nearby fades early. The palette's colour for `role` beats `color`. */
  float(at: Point, text: string, color?: string, size?: number, role?: 'points' | 'danger'): void;
  shake(strength?: number): void;
  /** Moves the context by the current shake. Call it before drawing what should shake. */
  applyShake(context: Context): void;
  /** Ages everything by `delta` seconds, and draws it. */
  draw(context: Context, delta: number): void;
}

interface Effect {
  /** Runs from 0 to 1, in `seconds`. */
  life: number;
  seconds: number;
  draw(context: Context, life: number): void;
}

const MAX_PARTICLES = 240;
const TEXT_SECONDS = 0.9;
const DISPLACED_TEXT_SECONDS = 0.12;
/** The room that new text needs round it, in its own heights. */
const TEXT_SPACING = 2.7;

/** A picture needs more room than a dot to be recognised. In the effects' unit. */
const PICTURE_SIZE = 0.7;
const RAY = 'M-.22-.04H.22V.04H-.22Z';
const PLAIN_RAYS = 8;
const PLAIN_SECONDS = 0.36;

const randomBetween = (min: number, max: number): number => lerp(min, max, Math.random());

/** `unit` is the size of a typical piece, in field units. */
export function createEffects(
  host: Pick<ViewHost, 'surface' | 'reducedMotion' | 'palette' | 'pictures'>,
  unit: number,
): Effects {
  const { palette } = host;
  const { isPlain } = palette;
  const [picture] = host.pictures('particleImage');
  const sprite = picture && createSprite(pictureArt(picture), PICTURE_SIZE * unit, host.surface.scale);
  const drawCaption = createCaptions(host);
  let particles: Effect[] = [];
  let texts: (Effect & Point)[] = [];
  let shaking = 0;
  let time = 0;
  const motion = (): number => (host.reducedMotion ? 0 : unit);

  function add(seconds: number, draw: Effect['draw']): void {
    if (particles.push({ life: 0, seconds, draw }) > MAX_PARTICLES) particles.shift();
  }

  /** Equal rays, evenly spaced, that fly straight out. Dots could be taken for pieces. */
  function plainBurst({ x, y }: Point, colors: readonly string[], reach: number): void {
    for (let index = 0; index < PLAIN_RAYS; index++) {
      const angle = ((index + 0.5) / PLAIN_RAYS) * TURN;
      add(PLAIN_SECONDS, (context, life) => {
        const flown = reach * unit * lerp(0.2, 0.5, easeOut(life));
        const at = { x: x + Math.cos(angle) * flown, y: y + Math.sin(angle) * flown };
        const left = 1 - easeIn(life);
        if (sprite) return sprite(context, { ...at, scaleX: left });
        posed(context, { ...at, angle, scaleX: unit * left, scaleY: unit }, () =>
          fill(context, RAY, colors[index % colors.length]!),
        );
      });
    }
  }

  return {
    burst({ x, y }, burst): void {
      const { shape = 'dot', count = 12, reach = 1.6, size = 0.16, fall = 0.4, seconds = 0.6 } = burst;
      const colors = palette.particles ?? burst.colors;
      if (host.reducedMotion || !colors?.length) return;
      if (isPlain) return plainBurst({ x, y }, colors, reach);
      for (let index = 0; index < count; index++) {
        const heading = ((index + Math.random()) / count) * TURN;
        const distance = randomBetween(0.5, 1) * reach * unit;
        const radius = randomBetween(0.6, 1) * size * unit;
        const spin = randomBetween(-8, 8);
        add(seconds * randomBetween(0.7, 1), (context, life) => {
          const flown = distance * lerp(0.15, 1, easeOut(life));
          const width = radius * (1 - life ** 3);
          const height = shape === 'confetti' ? width * Math.cos(2 * spin * life) : width;
          const cos = Math.cos(heading + spin * life);
          const sin = Math.sin(heading + spin * life);
          const sunk = fall * unit * easeIn(life);
          const atX = x + Math.cos(heading) * flown;
          const atY = y + Math.sin(heading) * flown + sunk;
          if (sprite) return sprite(context, { x: atX, y: atY, angle: spin * life, scaleX: 1 - life ** 3 });
          context.transform(cos * width, sin * width, -sin * height, cos * height, atX, atY);
          fill(context, SHAPES[shape], colors[index % colors.length]!);
        });
      }
    },
    ring({ x, y }, color, radius = 1.3): void {
      add(isPlain ? PLAIN_SECONDS : 0.45, (context, life) => {
        const spread = host.reducedMotion ? 0.7 : lerp(0.3, 1, easeOut(life));
        posed(context, { x, y, scaleX: unit, opacity: 1 - life }, () =>
          stroke(context, oval(0, 0, radius * spread), color, isPlain ? 0.06 : lerp(0.22, 0.04, life)),
        );
      });
    },
    float({ x, y }, text, color = '#fff', size = 1, role = 'points'): void {
      const height = size * unit * (isPlain ? 0.8 : 1);
      for (const older of texts)
        if (Math.hypot(older.x - x, older.y - y) < TEXT_SPACING * height)
          older.seconds = DISPLACED_TEXT_SECONDS;
      const draw: Effect['draw'] = (context, life) =>
        drawCaption(context, text, palette[role] ?? color, height, {
          x,
          y: y - unit - motion() * easeOut(life) * (isPlain ? 0.5 : 1),
          scaleX: host.reducedMotion || isPlain ? 1 : overshoot(0.1 + life * 4),
          opacity: 1 - easeIn(life * 3 - 2),
        });
      texts.push({ x, y, life: 0, seconds: TEXT_SECONDS, draw });
    },
    shake(strength = 0.25): void {
      if (!isPlain) shaking = Math.max(shaking, strength);
    },
    applyShake(context): void {
      const reach = shaking > 0.005 ? shaking * motion() : 0;
      context.translate(Math.sin(time * 71) * reach, Math.cos(time * 53) * reach);
    },
    draw(context, delta): void {
      time += delta;
      shaking = approach(shaking, 0, delta, 0.11);
      const isAlive = (effect: Effect): boolean => (effect.life += delta / effect.seconds) < 1;
      particles = particles.filter(isAlive);
      texts = texts.filter(isAlive);
      if (!particles.length && !texts.length) return;
      // Resetting only the transform avoids a save and a restore for each particle.
      const { a, b, c, d, e, f } = context.getTransform();
      for (const effect of [...particles, ...texts]) {
        effect.draw(context, effect.life);
        context.setTransform(a, b, c, d, e, f);
      }
    },
  };
}
