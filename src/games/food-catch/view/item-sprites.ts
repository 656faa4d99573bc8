/** The sprite of each item: a brand's picture at the size that `item-scale` gives it, or the look's own art. */
import { isPrizeName } from '../../../core/prizes.js';
import { camelCase } from '../../../core/settings.js';
import { emblemArt } from '../../../stage/booster-art.js';
import { pictureArt, type Context, type Painting } from '../../../stage/paint.js';
import { prizeArt } from '../../../stage/prize-art.js';
import { createSprite, type Sprite } from '../../../stage/sprite.js';
import type { ViewHost } from '../../../stage/view.js';
import { EMBLEMS } from '../art/boosters.js';
import { isBooster } from '../rules/boosters.js';
import type { Item, ItemKind, MixKind } from '../rules/state.js';

export const ITEM_SIZE = 44;

/** `width` and `height` are what it covers, in field units. */
export interface ItemSprite {
  sprite: Sprite;
  width: number;
  height: number;
  isBranded: boolean;
}

/** One look's way to draw an item, at the origin. */
export interface ItemPainter {
  spriteOf(item: Pick<Item, 'kind' | 'variant'>): ItemSprite;
  draw(context: Context, item: Item, time: number): void;
}

/** `finish` may add to each painting, as a rim does. */
export function createItemSprites(
  host: ViewHost<unknown>,
  ownArt: Record<MixKind, Painting[]>,
  finish: (art: Painting, kind: ItemKind, size: number) => Painting = (art) => art,
): ItemPainter['spriteOf'] {
  const sprites: Partial<Record<ItemKind, ItemSprite[]>> = {};

  function artOf(kind: ItemKind): Painting[] {
    if (isPrizeName(kind)) return [prizeArt(host, kind)];
    return isBooster(kind) ? [emblemArt(host.palette, EMBLEMS[kind])] : ownArt[kind];
  }

  function spritesOf(kind: ItemKind): ItemSprite[] {
    const spriteAt = (art: Painting, size: number): Sprite =>
      createSprite(finish(art, kind, size), size, host.surface.scale);
    const pictures = host.pictures(camelCase(`${kind}-image`));
    if (!pictures.length)
      return artOf(kind).map((art) => ({
        sprite: spriteAt(art, ITEM_SIZE),
        width: ITEM_SIZE,
        height: ITEM_SIZE,
        isBranded: false,
      }));
    return pictures.map((picture) => {
      const size = ITEM_SIZE * host.itemScale(picture);
      const fit = size / Math.max(picture.width, picture.height);
      return {
        sprite: spriteAt(pictureArt(picture), size),
        width: picture.width * fit,
        height: picture.height * fit,
        isBranded: true,
      };
    });
  }

  return ({ kind, variant }) => {
    const choices = (sprites[kind] ??= spritesOf(kind));
    return choices[variant % choices.length]!;
  };
}
