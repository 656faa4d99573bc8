/** Items in the plain look fall upright. A mark beside a picture, never over it, says that it is bad or special. */
import { isPrizeName } from '../../../core/prizes.js';
import type { Context } from '../../../stage/paint.js';
import type { PlainPalette } from '../../../stage/palette.js';
import { createSprite } from '../../../stage/sprite.js';
import type { ViewHost } from '../../../stage/view.js';
import { crossArt, plainItemArt, starArt } from '../art/plain.js';
import { WIDTH, type Item } from '../rules/state.js';
import { createItemSprites, type ItemPainter } from './item-sprites.js';

const MARK = 21;
const MARK_GAP = 1;

export function createPlainItems(host: ViewHost<unknown>, palette: PlainPalette): ItemPainter {
  const spriteOf = createItemSprites(host, plainItemArt(palette));
  const cross = createSprite(crossArt(palette), MARK, host.surface.scale);
  const star = createSprite(starArt(palette), MARK, host.surface.scale);

  function draw(context: Context, item: Item): void {
    const { sprite, width, height, isBranded } = spriteOf(item);
    sprite(context, {});
    if (item.kind === 'food' || !(isBranded || isPrizeName(item.kind))) return;
    // Always on the right, where the eye learns to look, unless the field ends there.
    const offset = (width + MARK) / 2 + MARK_GAP;
    const x = item.x + offset + MARK / 2 < WIDTH ? offset : -offset;
    (item.kind === 'trash' ? cross : star)(context, { x, y: (MARK - height) / 2 });
  }

  return { spriteOf, draw };
}
