/** The danger line: quiet dashes until the pile crosses it, then a red alarm and a countdown. */
import { TICKS_PER_SECOND } from '../../../core/math.js';
import { drawCaption } from '../../../stage/caption.js';
import { downward, fill, posed, stroke, type Context } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { WHITE } from '../art/pieces.js';
import { WIDTH } from '../rules/physics.js';
import type { BlastWorld } from '../rules/state.js';

const ALARM = '#ff2d55';
/** A warning triangle, since a disc would pass for a candy. */
const SIGN = 'M0-37 34 17H-34Z';
/** A settling pile may cross the line several times a second. The alarm lingers, so that it never flashes. */
const LINGER_SECONDS = 0.4;

export function createDangerLine(
  world: BlastWorld,
  host: ViewHost<unknown>,
): (context: Context, delta: number) => void {
  const { state, settings } = world;
  const { dangerY } = state;
  const line = `M8 ${dangerY}H${WIDTH - 8}`;
  let lingering = 0;
  /** The number on the sign. */
  let count = 0;

  return (context, delta) => {
    const { dangerTicks, pileShare } = state;
    const left = Math.max(0, settings.dangerTime - dangerTicks / TICKS_PER_SECOND);
    if (dangerTicks && !world.reason) {
      if (!lingering) host.announce(host.text('danger'));
      if (!lingering || count !== Math.ceil(left)) host.sound('danger', 1);
    }
    if (dangerTicks) count = Math.ceil(left);
    lingering = dangerTicks ? LINGER_SECONDS : Math.max(0, lingering - delta);
    if (lingering) {
      fill(
        context,
        `M0 0H${WIDTH}V${dangerY}H0`,
        downward(context, 0, dangerY, [`${ALARM}00`, `${ALARM}38`]),
      );
      stroke(context, line, ALARM, 6);
    }
    context.setLineDash([6, 7.05]);
    stroke(context, line, lingering ? WHITE : pileShare > 0.8 ? '#ff8fa8' : '#ffffff60', 2);
    context.setLineDash([]);
    if (!lingering || !count) return;
    // The sign swells at each whole second after the first.
    const beat = host.reducedMotion || dangerTicks < TICKS_PER_SECOND ? 0 : (left % 1) ** 4;
    const at = { x: WIDTH / 2, y: dangerY - 19 };
    posed(context, { ...at, scaleX: 1 + 0.3 * beat }, () => {
      fill(context, SIGN, ALARM);
      stroke(context, SIGN, WHITE, 4);
    });
    drawCaption(context, host.surface, host.number(count), WHITE, 26, at);
  };
}
