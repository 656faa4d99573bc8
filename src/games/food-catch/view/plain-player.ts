/** The catcher in the plain look: a bowl or a brand's picture, which stands upright on the floor. */
import { lerp } from '../../../core/math.js';
import { easeOut } from '../../../stage/ease.js';
import { pictureArt } from '../../../stage/paint.js';
import type { PlainPalette } from '../../../stage/palette.js';
import { createSprite } from '../../../stage/sprite.js';
import type { ViewHost } from '../../../stage/view.js';
import { bowlArt } from '../art/plain.js';
import type { CatchWorld } from '../rules/state.js';
import { FLOOR } from './board.js';
import type { PlayerView } from './player.js';

const [BOWL_SIZE, BRAND_SIZE] = [70, 76];
/** At a catch it grows by this share, and is back in this time. */
const POP = { swell: 0.08, seconds: 0.2 };

export function createPlainPlayer(
  { state }: CatchWorld,
  host: ViewHost<unknown>,
  palette: PlainPalette,
): PlayerView {
  const { scale } = host.surface;
  const [picture] = host.pictures('playerImage');
  const body = picture
    ? createSprite(pictureArt(picture), BRAND_SIZE, scale)
    : createSprite(bowlArt(palette, false), BOWL_SIZE, scale);
  const hurtBody = picture ? body : createSprite(bowlArt(palette, true), BOWL_SIZE, scale);
  const height = picture ? BRAND_SIZE * Math.min(1, picture.height / picture.width) : BOWL_SIZE * 0.96;
  let sincePop = POP.seconds;

  return {
    pop: () => (sincePop = 0),
    draw(context, { delta, between }, hurt): void {
      const { x, previousX } = state.player;
      sincePop += delta;
      const scaleX = host.reducedMotion ? 1 : 1 + POP.swell * (1 - easeOut(sincePop / POP.seconds));
      (hurt ? hurtBody : body)(context, {
        x: lerp(previousX, x, between),
        y: FLOOR - (height * scaleX) / 2,
        scaleX,
      });
    },
  };
}
