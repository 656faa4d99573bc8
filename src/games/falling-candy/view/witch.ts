/** The witch leans over the case, holds the next pair at her wand's tip, and flicks it in. */
import type { Point } from '../../../core/math.js';
import { pulse } from '../../../stage/ease.js';
import { pictureArt, posed, roundedRect, type Context } from '../../../stage/paint.js';
import { createSprite, type Sprite } from '../../../stage/sprite.js';
import type { Frame } from '../../../stage/view.js';
import { bubbleArt, WAND_LENGTH, wandArt, witchArt, type Mood } from '../art/witch.js';
import type { FallingHost } from './settings.js';

export interface Witch {
  cast(): void;
  cheer(): void;
  draw(context: Context, frame: Frame, isWorried: boolean): void;
}

/** In field units: the room that she needs above the case, and her own size. */
export const HEADROOM = 212;
const SIZE = 184;
const RIM = -14;
const CAST_SECONDS = 0.4;
const CHEER_SECONDS = 0.9;

/** `previewCentre` is the middle of the next pair. */
export function createWitch(host: FallingHost, previewCentre: Point): Witch {
  const { scale, bounds } = host.surface;
  const { isPlain } = host.palette;
  const [picture] = host.pictures('mascotImage');
  const figure = (mood: Mood): Sprite =>
    createSprite(picture ? pictureArt(picture) : witchArt(mood), SIZE, scale);
  const figures = { calm: figure('calm'), delighted: figure('delighted'), worried: figure('worried') };
  const wand = createSprite(wandArt, SIZE, scale);
  const bubble = createSprite(bubbleArt(host.palette), SIZE, scale);
  const shoulderX = previewCentre.x + 36 + (WAND_LENGTH * SIZE) / 100;
  let [castAge, cheerAge] = [Infinity, Infinity];
  return {
    cast: () => void (castAge = 0),
    cheer: () => void (cheerAge = 0),
    draw(context, { time, delta }, isWorried): void {
      const motion = host.reducedMotion || isPlain ? 0 : 1;
      const flick = motion * pulse((castAge += delta) / CAST_SECONDS);
      const hop = motion * pulse((2 * (cheerAge += delta)) / CHEER_SECONDS);
      const sway = motion * Math.sin(time * 2);
      const mood = cheerAge < CHEER_SECONDS ? 'delighted' : isWorried ? 'worried' : 'calm';
      if (!isPlain) bubble(context, previewCentre);
      if (!host.look.mascot || (isPlain && !picture)) return;
      posed(context, {}, () => {
        // She stands behind the case.
        context.clip(roundedRect({ ...bounds, height: RIM - bounds.y }, 0));
        if (!picture) wand(context, { x: shoulderX, y: RIM - 10, angle: 0.5 + 0.04 * sway - 0.5 * flick });
        figures[mood](context, {
          x: shoulderX + (picture && !isPlain ? 0 : 32),
          y: RIM - SIZE / 2 - 4 - 6 * hop,
          angle: 0.025 * sway - 0.09 * flick,
        });
      });
    },
  };
}
