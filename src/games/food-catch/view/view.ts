/** Draws one run of Food Catch, and reacts to its events. */
import { lerp } from '../../../core/math.js';
import { isPrizeName } from '../../../core/prizes.js';
import { createEffects } from '../../../stage/effects.js';
import { posed } from '../../../stage/paint.js';
import type { View, ViewHost } from '../../../stage/view.js';
import { paintScenery } from '../art/scenery.js';
import { BITS, colorsOf } from '../art/palette.js';
import { isBooster } from '../rules/boosters.js';
import { PLAYER_Y, WIDTH, type CatchWorld, type ViewEvent, type Item } from '../rules/state.js';
import { FLOOR, hasBoardImage, paintBoard } from './board.js';
import { createBoostersView } from './boosters.js';
import { createHurtView } from './hurt.js';
import { createItemsView } from './pieces.js';
import { createPlainPlayer } from './plain-player.js';
import { createPlayerView } from './player.js';
import { createWater } from './water.js';

export function createView(world: CatchWorld, host: ViewHost<unknown>): View<ViewEvent> {
  const { bounds } = host.surface;
  const { palette } = host;
  const colors = colorsOf(palette);
  const showsSea = !host.hasBrandBackdrop && !palette.board && !hasBoardImage(host);
  const [effects, texts] = [createEffects(host, 26), createEffects(host, 26)];
  const items = createItemsView(world, host, colors);
  const player = palette.isPlain
    ? createPlainPlayer(world, host, palette)
    : createPlayerView(world, host, colors);
  const drawWater = createWater(host.surface);
  const hurt = createHurtView(world, host, colors);
  const drawBoosters = world.settings.boosters && createBoostersView(world, host, colors, items.spriteOf);

  function smash(item: Item): void {
    effects.shake();
    // In the plain look a burst means something good.
    if (!palette.isPlain)
      effects.burst(item, {
        colors: colors.debris,
        shape: 'confetti',
        count: 14,
        reach: 3.4,
        size: 0.24,
        fall: 1,
      });
  }

  function breakShield(item: Item): void {
    smash(item);
    effects.ring({ x: world.state.player.x, y: PLAYER_Y }, colors.specialRing, 5);
    host.sound('save');
    host.announce(host.text('shield'));
  }

  function takeTrash(item: Item): void {
    hurt.begin();
    smash(item);
    host.sound('trash', lerp(0.9, 1, Math.random()));
    host.vibrate(90);
    if (!world.reason) host.announce(`${host.text('lives')}: ${host.number(world.state.lives)}`);
  }

  function takeGoodItem({ kind }: Item, points: number, praise: number): void {
    // From the top of the player, which would hide most of a burst from its middle.
    const at = { x: world.state.player.x, y: PLAYER_Y - 30 };
    const isFood = kind === 'food';
    const power = isBooster(kind) ? 2 : praise;
    player.pop();
    if (!palette.isPlain) {
      effects.ring(at, isFood ? colors.glint : colors.specialRing, (isFood ? 2 : 3.2) + power);
      effects.burst(at, { colors: BITS.bubbles, count: 9, reach: 3, size: 0.18, fall: -1.4, seconds: 0.8 });
    }
    effects.burst(at, {
      colors: BITS.sparks,
      shape: 'spark',
      count: (isFood ? 9 : 20) + 10 * power,
      reach: ((isFood ? 3.6 : 5) + 1.5 * power) * (palette.isPlain ? 0.55 : 1),
      size: 0.46,
    });
    if (points) texts.float(at, `+${host.number(points)}`, colors.points, isFood ? 1 : 1.35);
    if (isFood) host.sound('catch', lerp(1, 1.15, Math.random()));
    else if (!isPrizeName(kind)) host.sound(kind);
    if (praise && drawBoosters) host.sound('multiplier');
    if (isBooster(kind)) host.banner(host.text(kind));
    // Its trash has just turned into food.
    if (kind === 'shower') for (const item of world.state.items) effects.ring(item, colors.specialRing, 2);
    host.vibrate(15);
  }

  function raiseLevel(level: number): void {
    host.banner(host.text('faster'));
    host.announce(`${host.text('level')} ${host.number(level)}`);
    host.sound('level');
  }

  return {
    paintBackdrop: (context) => paintScenery(context, bounds, WIDTH / 2, FLOOR),
    paintBoard: (context) => paintBoard(context, host),
    onEvent(event): void {
      if (event.name === 'level') return raiseLevel(event.level);
      if (event.name === 'save') return breakShield(event.item);
      items.swallow(event.item);
      if (event.item.kind === 'trash') takeTrash(event.item);
      else takeGoodItem(event.item, event.points, event.praise);
    },
    draw(context, frame): void {
      const redness = hurt.advance(frame.delta);
      if (showsSea) drawWater(context, host.reducedMotion ? 0 : frame.time);
      // Not before the first tick, where they would peep out from behind the start screen.
      if (drawBoosters && world.tick) drawBoosters(context, frame);
      // Behind the pieces, so that a burst never hides the player's face or the next trash.
      effects.draw(context, frame.delta);
      hurt.draw(context);
      posed(context, {}, () => {
        effects.applyShake(context);
        player.draw(context, frame, redness);
        items.draw(context, frame);
      });
      texts.draw(context, frame.delta);
    },
  };
}
