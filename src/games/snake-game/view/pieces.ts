/** Items pop in, bob in the playful look, blink before they go, and shrink into the mouth that takes them. */
import { mix, WHITE } from '../../../browser/color.js';
import { isPrizeName } from '../../../core/prizes.js';
import { camelCase } from '../../../core/settings.js';
import { blinkOpacity } from '../../../core/spawn.js';
import { emblemArt, SHIELD } from '../../../stage/booster-art.js';
import { easeOut, overshoot } from '../../../stage/ease.js';
import { prizeArt } from '../../../stage/prize-art.js';
import { softCircle, pictureArt, type Context } from '../../../stage/paint.js';
import { createSprite, type Sprite } from '../../../stage/sprite.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { effectColors } from '../art/palette.js';
import { GOLDEN_FOOD, hazardRing, itemArt, itemShadow, mine } from '../art/pieces.js';
import { plainHazard, plainItems } from '../art/plain.js';
import type { Item, ItemKind, State } from '../rules/state.js';

export interface ItemsView {
  /** Shrinks an item away. One that flees also flies up. */
  dismiss(item: Omit<Item, 'spawn'>, flees?: boolean): void;
  draw(context: Context, frame: Frame): void;
}

const POP_SECONDS = 0.35;
const SWALLOW_SECONDS = 0.14;
const FLIGHT = { seconds: 0.6, cells: 5 };
/** It must be noticed at once, and its wings take room. */
const GOLDEN_SIZE = 1.3;
/** In cells. A larger picture would hide what lies beside it. */
const LARGEST_PICTURE = 2.2;

/** An item, and what lies under it. */
interface ItemSprites {
  item: Sprite;
  ground?: Sprite;
}

/** `sizes` are in cells: of the game's own items, and of gifts and a brand's pictures. */
export function createItemsView(
  state: State,
  host: ViewHost<unknown>,
  sizes: Record<'own' | 'picture', number>,
): ItemsView {
  const { palette } = host;
  const { isPlain } = palette;
  const { scale } = host.surface;
  const { glow, danger } = effectColors(host);
  const ownArt = {
    ...(isPlain ? plainItems(palette) : { ...itemArt, trap: mine(palette.danger) }),
    'golden-food': emblemArt(palette, GOLDEN_FOOD),
    shield: emblemArt(palette, SHIELD),
  };
  const halo = createSprite(
    (context) => softCircle(context, 0, 0, 60, mix(WHITE, glow)),
    sizes.picture * 1.7,
    scale,
  );
  const sprites: Partial<Record<ItemKind, ItemSprites>> = {};
  const births = new WeakMap<Item, number>(state.items.map((item) => [item, -Infinity]));
  let leaving: (Omit<Item, 'spawn'> & { time: number; flees?: boolean }) | undefined;
  let age = 0;

  function createSprites(kind: ItemKind): ItemSprites {
    const [picture] = host.pictures(camelCase(`${kind}-image`));
    const art = picture ? pictureArt(picture) : isPrizeName(kind) ? prizeArt(host, kind) : ownArt[kind];
    const ownSize = sizes.own * (kind === 'golden-food' ? GOLDEN_SIZE : 1);
    const size = picture || isPrizeName(kind) ? sizes.picture : ownSize;
    const scaled = picture ? Math.min(size * host.itemScale(picture), Math.max(size, LARGEST_PICTURE)) : size;
    const item = createSprite(art, scaled, scale);
    if (kind !== 'trap') return { item, ground: isPlain ? undefined : createSprite(itemShadow, size, scale) };
    const hazard = isPlain ? picture && plainHazard(palette) : hazardRing(danger);
    // A mark as large as a tall picture would claim cells that are safe.
    const squareness = picture ? Math.min(picture.width / picture.height, picture.height / picture.width) : 1;
    return { item, ground: hazard && createSprite(hazard, Math.max(size, scaled * squareness) * 1.1, scale) };
  }

  const spritesOf = (kind: ItemKind): ItemSprites => (sprites[kind] ??= createSprites(kind));

  return {
    dismiss: (item, flees) => (leaving = { ...item, time: age, flees }),
    draw(context, { time, delta }): void {
      const bob = host.reducedMotion || isPlain ? 0 : 1;
      const entrance = isPlain ? easeOut : overshoot;
      for (const item of state.items) if (!births.has(item)) births.set(item, age);
      age += delta;
      for (const item of state.items) {
        const scaleX = host.reducedMotion ? 1 : entrance((age - births.get(item)!) / POP_SECONDS);
        const pose = { x: item.x + 0.5, y: item.y + 0.5, scaleX, opacity: blinkOpacity(item.spawn) };
        const phase = time * 4 + item.x + item.y;
        const isTrap = item.kind === 'trap';
        const lift = isTrap ? 0 : bob * 0.05 * sizes.picture * (1 + Math.sin(phase));
        if ((isPrizeName(item.kind) || item.kind === 'golden-food') && !isPlain)
          halo(context, { ...pose, scaleX: scaleX * (1 + lift) });
        spritesOf(item.kind).ground?.(context, pose);
        spritesOf(item.kind).item(context, {
          ...pose,
          y: pose.y - lift,
          angle: bob * 0.07 * Math.sin(phase / 2),
        });
      }
      if (!leaving) return;
      const { kind, x, y, flees } = leaving;
      const share = (age - leaving.time) / (flees ? FLIGHT.seconds : SWALLOW_SECONDS);
      const rise = flees ? bob * share * FLIGHT.cells : 0;
      if (share < 1) spritesOf(kind).item(context, { x: x + 0.5, y: y + 0.5 - rise, scaleX: 1 - share });
    },
  };
}
