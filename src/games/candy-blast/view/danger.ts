/** The danger line: faint dashes until the pile crosses it, then a red alarm and a countdown. */
import { TICKS_PER_SECOND } from '../../../core/math.js';
import { drawCaption } from '../../../stage/caption.js';
import { verticalGradient, fill, posed, stroke, type Context } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { WHITE } from '../art/pieces.js';
import { WIDTH } from '../rules/physics.js';
import type { BlastWorld } from '../rules/state.js';

const ALARM = '#ff2d55';
/** A warning triangle, since a disc could be mistaken for a candy. */
const SIGN = 'M0-37 34 17H-34Z';
/** A settling pile may cross the line several times a second. The alarm stays at least this long, so that it never flashes. */
const MIN_ALARM_SECONDS = 0.4;

export function createDangerLine(
  world: BlastWorld,
  host: ViewHost<unknown>,
): (context: Context, delta: number) => void {
  const { state, settings } = world;
  const { dangerY } = state;
  const line = `M8 ${dangerY}H${WIDTH - 8}`;
  let alarmSeconds = 0;
  /** The number on the sign. */
  let count = 0;

  return (context, delta) => {
    const { dangerTicks, pileShare } = state;
    const left = Math.max(0, settings.dangerTime - dangerTicks / TICKS_PER_SECOND);
    if (dangerTicks && !world.reason) {
      if (!alarmSeconds) host.announce(host.text('danger'));
      if (!alarmSeconds || count !== Math.ceil(left)) host.sound('danger', 1);
    }
    if (dangerTicks) count = Math.ceil(left);
    alarmSeconds = dangerTicks ? MIN_ALARM_SECONDS : Math.max(0, alarmSeconds - delta);
    if (alarmSeconds) {
      fill(
        context,
        `M0 0H${WIDTH}V${dangerY}H0`,
        verticalGradient(context, 0, dangerY, [`${ALARM}00`, `${ALARM}38`]),
      );
      stroke(context, line, ALARM, 6);
    }
    context.setLineDash([6, 7.05]);
    stroke(context, line, alarmSeconds ? WHITE : pileShare > 0.8 ? '#ff8fa8' : '#ffffff60', 2);
    context.setLineDash([]);
    if (!alarmSeconds || !count) return;
    // The sign swells at each whole second after the first.
    const beat = host.reducedMotion || dangerTicks < TICKS_PER_SECOND ? 0 : (left % 1) ** 4;
    const at = { x: WIDTH / 2, y: dangerY - 19 };
    posed(context, { ...at, scaleX: 1 + 0.3 * beat }, () => {
      fill(context, SIGN, ALARM);
      stroke(context, SIGN, WHITE, 4);
    });
    drawCaption(context, host, host.number(count), WHITE, 26, at);
  };
}
