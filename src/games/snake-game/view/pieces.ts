/** Items pop in, bob, blink before they go, and shrink into the mouth that takes them. */
import type { Point } from '../../../core/math.js';
import { isPrizeName } from '../../../core/prizes.js';
import { camelCase } from '../../../core/settings.js';
import { blinkOpacity } from '../../../core/spawn.js';
import { overshoot } from '../../../stage/ease.js';
import { prizeArt } from '../../../stage/prize-art.js';
import { softCircle, pictureArt, type Context, type Painting } from '../../../stage/paint.js';
import { createSprite, type Sprite } from '../../../stage/sprite.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { glowColor, hazardRing, itemArt, itemShadow } from '../art/pieces.js';
import type { Item, ItemKind, State } from '../rules/state.js';

export interface ItemsView {
  swallow(kind: ItemKind, cell: Point): void;
  draw(context: Context, frame: Frame): void;
}

const POP_SECONDS = 0.35;
const SWALLOW_SECONDS = 0.14;

/** `size` is an item's, in cells. */
export function createItemsView(state: State, host: ViewHost<unknown>, size: number): ItemsView {
  const { scale } = host.surface;
  const shadow = createSprite(itemShadow, size, scale);
  const hazard = createSprite(hazardRing, size * 1.1, scale);
  const glow = glowColor(host.hasBrandBackdrop);
  const halo = createSprite((context) => softCircle(context, 0, 0, 60, glow), size * 1.7, scale);
  const sprites: Partial<Record<ItemKind, Sprite>> = {};
  const births = new WeakMap<Item, number>(state.items.map((item) => [item, -Infinity]));
  let swallowed: (Point & { kind: ItemKind; time: number }) | undefined;
  let age = 0;

  function artOf(kind: ItemKind): Painting {
    if (isPrizeName(kind)) return prizeArt(host, kind);
    const [picture] = host.pictures(camelCase(`${kind}-image`));
    return picture ? pictureArt(picture) : itemArt[kind];
  }

  const spriteOf = (kind: ItemKind): Sprite => (sprites[kind] ??= createSprite(artOf(kind), size, scale));

  return {
    swallow: (kind, { x, y }) => (swallowed = { kind, x, y, time: age }),
    draw(context, { time, delta }): void {
      const motion = host.reducedMotion ? 0 : 1;
      for (const item of state.items) if (!births.has(item)) births.set(item, age);
      age += delta;
      for (const item of state.items) {
        const scaleX = motion ? overshoot((age - births.get(item)!) / POP_SECONDS) : 1;
        const pose = { x: item.x + 0.5, y: item.y + 0.5, scaleX, opacity: blinkOpacity(item.spawn) };
        const phase = time * 4 + item.x + item.y;
        const isTrap = item.kind === 'trap';
        const lift = isTrap ? 0 : motion * 0.05 * size * (1 + Math.sin(phase));
        if (isPrizeName(item.kind)) halo(context, { ...pose, scaleX: scaleX * (1 + lift) });
        (isTrap ? hazard : shadow)(context, pose);
        spriteOf(item.kind)(context, {
          ...pose,
          y: pose.y - lift,
          angle: motion * 0.07 * Math.sin(phase / 2),
        });
      }
      if (!swallowed) return;
      const { kind, x, y } = swallowed;
      const scaleX = 1 - (age - swallowed.time) / SWALLOW_SECONDS;
      if (scaleX > 0) spriteOf(kind)(context, { x: x + 0.5, y: y + 0.5, scaleX });
    },
  };
}
