/** Items fall, and a caught one shrinks into the player. */
import { lerp } from '../../../core/math.js';
import { easeIn, progress } from '../../../stage/ease.js';
import { posed, roundedRect, type Context } from '../../../stage/paint.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import type { Colors } from '../art/palette.js';
import { GONE_Y, HEIGHT, PLAYER_Y, START_Y, type CatchWorld, type Item } from '../rules/state.js';
import { FIELD, FLOOR, hasBoardImage } from './board.js';
import type { ItemPainter } from './item-sprites.js';
import { createPlainItems } from './plain-pieces.js';
import { createPlayfulItems } from './playful-pieces.js';

export interface ItemsView extends Pick<ItemPainter, 'spriteOf'> {
  swallow(item: Item): void;
  /** It may leave the context clipped. */
  draw(context: Context, frame: Frame): void;
}

const FADE_UNITS = 45;
const SWALLOW_SECONDS = 0.16;

export function createItemsView({ state }: CatchWorld, host: ViewHost<unknown>, colors: Colors): ItemsView {
  const { palette } = host;
  const painter = palette.isPlain ? createPlainItems(host, palette) : createPlayfulItems(host, colors);
  /** Plain items come from behind the frame and go behind the floor, where playful ones fade. */
  const opening =
    palette.isPlain && roundedRect({ ...FIELD, height: hasBoardImage(host) ? HEIGHT : FLOOR }, 0);
  let swallowed: { item: Item; share: number }[] = [];

  return {
    spriteOf: painter.spriteOf,
    swallow: (item) => swallowed.push({ item, share: 0 }),
    draw(context, { time, delta, between }): void {
      if (opening) context.clip(opening);
      for (const item of state.items) {
        const y = lerp(item.previousY, item.y, between);
        const opacity = opening ? 1 : progress(Math.min(y - START_Y, GONE_Y - y) / FADE_UNITS);
        posed(context, { x: item.x, y, opacity }, () =>
          painter.draw(context, item, host.reducedMotion ? 0 : time),
        );
      }
      swallowed = swallowed.filter((each) => (each.share += delta / SWALLOW_SECONDS) < 1);
      for (const { item, share } of swallowed)
        painter.spriteOf(item).sprite(context, {
          x: lerp(item.x, state.player.x, share),
          y: lerp(item.y, PLAYER_Y, share),
          scaleX: 1 - easeIn(share),
        });
    },
  };
}
