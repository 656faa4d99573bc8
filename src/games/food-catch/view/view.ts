/** Draws one run of Food Catch, and reacts to its events. */
import { lerp } from '../../../core/math.js';
import { createEffects } from '../../../stage/effects.js';
import { fill, posed, stroke, type Context } from '../../../stage/paint.js';
import type { View, ViewHost } from '../../../stage/view.js';
import { paintScenery } from '../art/scenery.js';
import { DANGER, DEEP, GOLD, WHITE } from '../art/pieces.js';
import { PLAYER_Y, WIDTH, type CatchWorld, type ViewEvent, type Item } from '../rules/state.js';
import { createHurtView } from './hurt.js';
import { createItemsView } from './pieces.js';
import { createPlayerView } from './player.js';
import { createWater, SEA_BED } from './water.js';

const FOAM = '#bff6ff';
const TRASH_COLORS = ['#454958', '#8d959f', DANGER];
/** Room beside the field that is worth dimming. */
const WIDE_MARGIN = 30;

export function createView(world: CatchWorld, host: ViewHost<unknown>): View<ViewEvent> {
  const { bounds } = host.surface;
  const effects = createEffects(host, 26);
  const items = createItemsView(world, host);
  const player = createPlayerView(world, host);
  const drawWater = createWater(host.surface);
  const hurt = createHurtView(world, host);

  function takeTrash(item: Item): void {
    hurt.begin();
    effects.shake();
    effects.burst(item, {
      colors: TRASH_COLORS,
      shape: 'confetti',
      count: 14,
      reach: 3.4,
      size: 0.24,
      fall: 1,
    });
    host.sound('trash', lerp(0.9, 1, Math.random()));
    host.vibrate(90);
    if (!world.reason) host.announce(`${host.text('lives')}: ${host.number(world.state.lives)}`);
  }

  function takeGoodItem({ kind }: Item, points: number): void {
    // From the top of the player, which would hide most of a burst from its middle.
    const at = { x: world.state.player.x, y: PLAYER_Y - 30 };
    const isFood = kind === 'food';
    player.pop();
    effects.ring(at, isFood ? WHITE : GOLD[1], isFood ? 2 : 3.2);
    effects.burst(at, { colors: [WHITE, FOAM], count: 9, reach: 3, size: 0.18, fall: -1.4, seconds: 0.8 });
    effects.burst(at, {
      colors: [GOLD[1], GOLD[0], GOLD[2]],
      shape: 'spark',
      count: isFood ? 9 : 20,
      reach: isFood ? 3.6 : 5,
      size: 0.46,
    });
    if (points) effects.float(at, `+${host.number(points)}`, GOLD[1], isFood ? 1 : 1.35);
    if (isFood) host.sound('catch', lerp(1, 1.15, Math.random()));
    if (kind === 'bonus') host.sound('bonus');
    host.vibrate(15);
  }

  function raiseLevel(level: number): void {
    host.banner(host.text('faster'));
    host.announce(`${host.text('level')} ${host.number(level)}`);
    host.sound('level');
  }

  /** In a wide box, a shaft of light shows where play ends. A brand's backdrop is never darkened. */
  function paintBoard(context: Context): void {
    const { x, y, width, height } = bounds;
    if (x > -WIDE_MARGIN) return;
    const shaft = `M0 ${y - 2}v${height + 4}H${WIDTH}V${y - 2}Z`;
    if (host.hasBrandBackdrop) fill(context, shaft, '#ffffff30');
    else fill(context, `M${x} ${y}h${width}v${height}H${x}Z${shaft}`, `${DEEP}48`);
    stroke(context, shaft, '#ffffff60', 1.2);
  }

  return {
    paintBackdrop: (context) => paintScenery(context, bounds, WIDTH / 2, SEA_BED),
    paintBoard,
    onEvent(event): void {
      if (event.name === 'level') return raiseLevel(event.level);
      items.swallow(event.item);
      if (event.item.kind === 'trash') takeTrash(event.item);
      else takeGoodItem(event.item, event.points);
    },
    draw(context, frame): void {
      const redness = hurt.advance(frame.delta);
      if (!host.hasBrandBackdrop) drawWater(context, host.reducedMotion ? 0 : frame.time);
      // Behind the pieces, so that a burst never hides the player's face or the next trash.
      effects.draw(context, frame.delta);
      hurt.draw(context);
      posed(context, {}, () => {
        effects.applyShake(context);
        player.draw(context, frame, redness);
        items.draw(context, frame);
      });
    },
  };
}
