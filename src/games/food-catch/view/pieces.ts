/** Items swim or tumble down, the good ones sparkle, and a caught one shrinks into the player. */
import { lerp, range } from '../../../core/math.js';
import { isPrizeName } from '../../../core/prizes.js';
import { easeIn, progress } from '../../../stage/ease.js';
import { prizeArt } from '../../../stage/prize-art.js';
import {
  fill,
  softCircle,
  pictureArt,
  posed,
  TURN,
  type Context,
  type Painting,
} from '../../../stage/paint.js';
import { BLEED, createSprite, paintCanvas, type Sprite } from '../../../stage/sprite.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { bonusArt, DANGER, foodArt, GOLD, SPARK, trashArt, warningArt, WHITE } from '../art/pieces.js';
import { GONE_Y, PLAYER_Y, START_Y, type CatchWorld, type Item, type ItemKind } from '../rules/state.js';

export interface ItemsView {
  swallow(item: Item): void;
  draw(context: Context, frame: Frame): void;
}

const SIZE = 44;
const OUTLINES = { treat: { color: WHITE, width: 1.3 }, trash: { color: DANGER, width: 1.9 } };
const FADE_UNITS = 45;
const SWALLOW_SECONDS = 0.16;
const DEFAULT_ART = { food: foodArt, trash: trashArt, bonus: bonusArt };

/** A rim that follows any picture's outline, so that it is visible over any backdrop. */
const outlined =
  (art: Painting, { color, width }: typeof OUTLINES.treat, scale: number): Painting =>
  (context) => {
    const canvas = paintCanvas(art, SIZE * scale);
    const side = 100 * BLEED;
    context.shadowColor = color;
    for (const step of range(8)) {
      context.shadowOffsetX = Math.cos((step * TURN) / 8) * width * scale;
      context.shadowOffsetY = Math.sin((step * TURN) / 8) * width * scale;
      context.drawImage(canvas, -side / 2, -side / 2, side, side);
    }
  };

export function createItemsView({ state }: CatchWorld, host: ViewHost<unknown>): ItemsView {
  const { scale } = host.surface;
  const halo = createSprite((context) => softCircle(context, 0, 0, 60, GOLD[0]), SIZE * 1.5, scale);
  const spark = createSprite((context) => fill(context, SPARK, WHITE), 15, scale);
  const warning = createSprite(warningArt, 17, scale);
  const sprites: Partial<Record<ItemKind, Sprite[]>> = {};
  const isBranded = (kind: ItemKind): boolean => host.pictures(`${kind}Image`).length > 0;
  const [swims, marksTrash] = [!isBranded('food'), isBranded('trash') || isBranded('food')];
  let swallowed: { item: Item; share: number }[] = [];

  function artOf(kind: ItemKind): Painting[] {
    if (isPrizeName(kind)) return [prizeArt(host, kind)];
    return isBranded(kind) ? host.pictures(`${kind}Image`).map(pictureArt) : DEFAULT_ART[kind];
  }

  function spriteOf({ kind, variant }: Item): Sprite {
    const choices = (sprites[kind] ??= artOf(kind).map((art) =>
      createSprite(outlined(art, kind === 'trash' ? OUTLINES.trash : OUTLINES.treat, scale), SIZE, scale),
    ));
    return choices[variant % choices.length]!;
  }

  function drawItem(context: Context, item: Item, time: number): void {
    const { kind, id } = item;
    const sway = Math.sin(time * 3 + id * 2);
    if (kind === 'trash') {
      spriteOf(item)(context, { angle: 0.45 * Math.sin(time * 1.6 + id) });
      if (marksTrash) warning(context, { x: 16, y: -16 });
    } else if (kind === 'food') {
      // Only our own fish are mirrored: a product's label must stay readable.
      const facing = id % 2 ? 1 : -1;
      const swimming = {
        angle: facing * 0.4 + sway * 0.16,
        scaleX: facing * (1 + Math.sin(time * 9 + id) / 22),
      };
      spriteOf(item)(context, swims ? { ...swimming, scaleY: 1 } : { angle: sway * 0.2 });
    } else {
      halo(context, { scaleX: 1 + sway * 0.08 });
      spriteOf(item)(context, { angle: sway * 0.2 });
      for (const index of range(4)) {
        const angle = time + (index * TURN) / 4;
        const scaleX = 0.7 + 0.35 * Math.sin(time * 5 + index * 2);
        spark(context, { x: Math.cos(angle) * 29, y: Math.sin(angle) * 29, scaleX });
      }
    }
  }

  return {
    swallow: (item) => swallowed.push({ item, share: 0 }),
    draw(context, { time, delta, between }): void {
      for (const item of state.items) {
        const y = lerp(item.previousY, item.y, between);
        const opacity = progress(Math.min(y - START_Y, GONE_Y - y) / FADE_UNITS);
        posed(context, { x: item.x, y, opacity }, () =>
          drawItem(context, item, host.reducedMotion ? 0 : time),
        );
      }
      swallowed = swallowed.filter((each) => (each.share += delta / SWALLOW_SECONDS) < 1);
      for (const { item, share } of swallowed)
        spriteOf(item)(context, {
          x: lerp(item.x, state.player.x, share),
          y: lerp(item.y, PLAYER_Y, share),
          scaleX: 1 - easeIn(share),
        });
    },
  };
}
