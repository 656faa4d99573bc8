/** Items in the playful look swim or tumble down, and the special ones sparkle. */
import { range } from '../../../core/math.js';
import { fill, softCircle, TURN, type Context, type Painting } from '../../../stage/paint.js';
import { BLEED, createSprite, paintCanvas } from '../../../stage/sprite.js';
import type { ViewHost } from '../../../stage/view.js';
import type { Colors } from '../art/palette.js';
import { bonusArt, foodArt, SPARK, trashArt, warningArt } from '../art/pieces.js';
import type { Item, ItemKind } from '../rules/state.js';
import { createItemSprites, ITEM_SIZE, type ItemPainter } from './item-sprites.js';

const OWN_ART = { food: foodArt, trash: trashArt, bonus: bonusArt };

/** A rim that follows any picture's outline, so that it is visible over any backdrop. */
const outlined =
  (art: Painting, color: string, width: number, size: number, scale: number): Painting =>
  (context) => {
    const canvas = paintCanvas(art, size * scale);
    const side = 100 * BLEED;
    context.shadowColor = color;
    for (const step of range(8)) {
      context.shadowOffsetX = Math.cos((step * TURN) / 8) * width * scale;
      context.shadowOffsetY = Math.sin((step * TURN) / 8) * width * scale;
      context.drawImage(canvas, -side / 2, -side / 2, side, side);
    }
  };

export function createPlayfulItems(host: ViewHost<unknown>, colors: Colors): ItemPainter {
  const { scale } = host.surface;
  const halo = createSprite((context) => softCircle(context, 0, 0, 60, colors.halo), ITEM_SIZE * 1.5, scale);
  const spark = createSprite((context) => fill(context, SPARK, colors.glint), 15, scale);
  const warning = createSprite(warningArt(colors.danger, colors.onDanger), 17, scale);
  const isBranded = (kind: ItemKind): boolean => host.pictures(`${kind}Image`).length > 0;
  const [swims, marksTrash] = [!isBranded('food'), isBranded('trash') || isBranded('food')];
  const spriteOf = createItemSprites(host, OWN_ART, (art, kind, size) =>
    kind === 'trash'
      ? outlined(art, colors.danger, 1.9, size, scale)
      : outlined(art, colors.rim, 1.3, size, scale),
  );

  function draw(context: Context, item: Item, time: number): void {
    const { kind, id } = item;
    const { sprite, width, height } = spriteOf(item);
    const zoom = Math.max(width, height) / ITEM_SIZE;
    const sway = Math.sin(time * 3 + id * 2);
    if (kind === 'trash') {
      sprite(context, { angle: 0.45 * Math.sin(time * 1.6 + id) });
      if (marksTrash) warning(context, { x: 16 * zoom, y: -16 * zoom });
    } else if (kind === 'food') {
      // Only our own fish are mirrored: a product's label must stay readable.
      const facing = id % 2 ? 1 : -1;
      const swimming = {
        angle: facing * 0.4 + sway * 0.16,
        scaleX: facing * (1 + Math.sin(time * 9 + id) / 22),
      };
      sprite(context, swims ? { ...swimming, scaleY: 1 } : { angle: sway * 0.2 });
    } else {
      halo(context, { scaleX: zoom * (1 + sway * 0.08) });
      sprite(context, { angle: sway * 0.2 });
      for (const index of range(4)) {
        const angle = time + (index * TURN) / 4;
        const scaleX = 0.7 + 0.35 * Math.sin(time * 5 + index * 2);
        spark(context, { x: Math.cos(angle) * 29 * zoom, y: Math.sin(angle) * 29 * zoom, scaleX });
      }
    }
  }

  return { spriteOf, draw };
}
