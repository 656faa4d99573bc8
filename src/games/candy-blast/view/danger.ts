/** The danger line: faint dashes until the pile crosses it, then an alarm and a countdown. */
import { TICKS_PER_SECOND } from '../../../core/math.js';
import { createCaptions } from '../../../stage/caption.js';
import { verticalGradient, fill, posed, stroke, type Context } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { colorsOf } from '../art/palette.js';
import { drawStripes } from '../art/plain.js';
import { WIDTH } from '../rules/physics.js';
import type { BlastWorld } from '../rules/state.js';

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
  const { palette } = host;
  const { isPlain } = palette;
  const colors = colorsOf(palette);
  const signInk = isPlain ? colors.alarm : colors.onAlarm;
  const drawCaption = createCaptions(host);
  let alarmSeconds = 0;
  /** The number on the sign. */
  let count = 0;

  function drawLine(context: Context, isNear: boolean): void {
    if (alarmSeconds) {
      if (palette.isPlain) return drawStripes(context, palette, dangerY, WIDTH);
      fill(context, `M0 0H${WIDTH}V${dangerY}H0`, verticalGradient(context, 0, dangerY, colors.alarmGlow));
      stroke(context, line, colors.alarm, 6);
    }
    context.setLineDash([6, 7.05]);
    if (isPlain) stroke(context, line, colors.alarm, isNear ? 2 : 0.8);
    else
      stroke(context, line, alarmSeconds ? colors.onAlarm : isNear ? colors.nearLine : colors.quietLine, 2);
    context.setLineDash([]);
  }

  return (context, delta) => {
    const { dangerTicks, pileShare } = state;
    const left = Math.max(0, settings.dangerTime - dangerTicks / TICKS_PER_SECOND);
    if (dangerTicks && !world.reason) {
      if (!alarmSeconds) host.announce(host.text('danger'));
      if (!alarmSeconds || count !== Math.ceil(left)) host.sound('danger', 1);
    }
    if (dangerTicks) count = Math.ceil(left);
    alarmSeconds = dangerTicks ? MIN_ALARM_SECONDS : Math.max(0, alarmSeconds - delta);
    drawLine(context, pileShare > 0.8);
    if (!alarmSeconds || !count) return;
    // The sign swells at each whole second after the first.
    const beat = host.reducedMotion || isPlain || dangerTicks < TICKS_PER_SECOND ? 0 : (left % 1) ** 4;
    const at = { x: WIDTH / 2, y: dangerY - 19 };
    posed(context, { ...at, scaleX: 1 + 0.3 * beat }, () => {
      fill(context, SIGN, palette.isPlain ? palette.boardPaper : colors.alarm);
      stroke(context, SIGN, signInk, isPlain ? 2 : 4);
    });
    drawCaption(context, host.number(count), signInk, isPlain ? 19 : 26, at);
  };
}
