/** A fever's backdrop. It shows faintly as the gauge nears the top, comes on in full, and fades when the fever ends. */
import { range } from '../../../core/math.js';
import { createCaptions } from '../../../stage/caption.js';
import { approach, progress } from '../../../stage/ease.js';
import type { Effects } from '../../../stage/effects.js';
import { fill, pictureArt, posed, roundedRect, TURN, type Context } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { colorsOf } from '../art/palette.js';
import { FEVER_FACTOR } from '../rules/boosters.js';
import { WIDTH } from '../rules/physics.js';
import type { BlastWorld, ViewEvent } from '../rules/state.js';
import { JAR } from './pieces.js';

export interface Fever {
  onEvent(event: ViewEvent): void;
  draw(context: Context, frame: Frame): void;
}

/** Between the danger line and a pile of the usual height. */
const CENTRE = { x: WIDTH / 2, y: 150 };
const RAYS = 12;
const RAY_LENGTH = 2000;
/** Half of a ray's width, in radians. */
const RAY_SPREAD = 0.13;
const SUNBURST = range(RAYS)
  .map((ray) => {
    const corners = [-RAY_SPREAD, RAY_SPREAD].map((side) =>
      [Math.cos, Math.sin].map((axis) => RAY_LENGTH * axis((ray * TURN) / RAYS + side)),
    );
    return `M0 0 ${corners}`;
  })
  .join('');

export function createFever({ state }: BlastWorld, host: ViewHost<unknown>, effects: Effects): Fever {
  const { palette, surface } = host;
  const colors = colorsOf(palette);
  // Formatting the first number takes milliseconds, which the first frame should not wait for.
  const factor = (): string => `×${host.number(FEVER_FACTOR)}`;
  const [picture] = host.pictures('feverImage');
  const emblem = picture && createSprite(pictureArt(picture), 120, surface.scale);
  const drawCaption = createCaptions(host);
  let strength = state.feverTicks ? 1 : 0;

  return {
    onEvent({ name }): void {
      if (name === 'fever-end') host.sound('feverEnd', 1);
      if (name !== 'fever') return;
      host.sound('fever', 1);
      host.banner(`${host.text('fever')} ${factor()}`);
      effects.burst(CENTRE, {
        colors: colors.sparks,
        shape: 'confetti',
        count: 40,
        reach: 7,
        size: 0.28,
        fall: 3,
        seconds: 1.4,
      });
    },
    draw(context, { time, delta }): void {
      strength = approach(strength, state.feverTicks ? 1 : progress(state.gauge - 0.75), delta, 0.15);
      if (strength < 0.01) return;
      posed(context, { opacity: strength }, () => {
        // A brand's backdrop stays as it is, and its board keeps its colour.
        const area = roundedRect(host.hasBrandBackdrop ? JAR : surface.bounds, 0);
        context.clip(area);
        if (palette.isPlain)
          return posed(context, { opacity: 0.16 }, () => fill(context, area, palette.points));
        if (!palette.board) fill(context, area, colors.fever);
        posed(context, { ...CENTRE, angle: host.reducedMotion ? 0 : time / 2 }, () =>
          fill(context, SUNBURST, colors.feverRays),
        );
      });
      if (!state.feverTicks) return;
      if (emblem) emblem(context, CENTRE);
      else drawCaption(context, factor(), colors.largePoints, palette.isPlain ? 32 : 64, CENTRE);
    },
  };
}
