/** The default snake's head, seen from above and facing right. It is drawn afresh each frame, for its face. */
import { fill, radialGradient, oval, posed, stroke, type Context } from '../../../stage/paint.js';
import type { Skin } from './palette.js';

const PUPIL = '#22104d';
const MOUTH = '#4d0f3c';
const TONGUE = '#ff4577';

/** Open at the neck, so that its outline runs into the body's. */
const SKULL = 'M-42-25C-34-47 4-48 24-36C56-24 56 24 24 36C4 48-34 47-42 25';
const NAPE = `${SKULL}Q-54 0-42-25`;
const FORKED_TONGUE = 'M-10 0H20L29-8M20 0 29 8';

/** As text, so that it is parsed once and not built in every frame. */
const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;
const EYE = {
  rim: circle(0, 0, 23),
  ball: circle(0, 0, 19.5),
  pupil: circle(0, 0, 11.5),
  glint: circle(-3.5, -4.5, 4),
};
const NOSTRILS = circle(35, -10, 3.2) + circle(35, 10, 3.2);

export interface Face {
  /** Which way the head points, so that the light still comes from above. */
  angle: number;
  /** Which way it looks, from straight ahead. */
  gaze: number;
  /** These three run from 0 to 1. */
  blink: number;
  mouth: number;
  tongue: number;
  dizzy: boolean;
}

function eye(context: Context, { angle, gaze, blink, dizzy }: Face, skin: Skin): void {
  fill(context, EYE.rim, skin.edge);
  fill(context, EYE.ball, skin.light);
  if (dizzy) {
    fill(context, EYE.ball, '#fff');
    stroke(context, 'M-8-8 8 8M-8 8 8-8', PUPIL, 7);
  } else if (blink > 0.7) {
    stroke(context, 'M-1-13Q10 0-1 13', PUPIL, 6);
  } else {
    posed(context, { scaleX: 1 - blink, scaleY: 1 }, () => {
      fill(context, EYE.ball, '#fff');
      posed(context, { x: 6.5 * Math.cos(gaze), y: 6.5 * Math.sin(gaze), angle: -angle }, () => {
        fill(context, EYE.pupil, PUPIL);
        fill(context, EYE.glint, '#fff');
      });
    });
  }
}

export function drawHead(context: Context, face: Face, skin: Skin): void {
  const { angle, mouth, tongue } = face;
  const up = { x: -Math.sin(angle), y: -Math.cos(angle) };
  posed(context, { x: -9 * up.x, y: -9 * up.y }, () => fill(context, SKULL, skin.shadow));
  if (tongue) posed(context, { x: 20 + 30 * tongue }, () => stroke(context, FORKED_TONGUE, TONGUE, 7));
  stroke(context, SKULL, skin.edge, 9);
  fill(
    context,
    NAPE,
    radialGradient(context, 8 + 18 * up.x, 18 * up.y, 70, [skin.light, skin.middle, skin.dark]),
  );
  if (mouth > 0.05) {
    const gape = oval(37, 0, 19 * mouth, 12 + 16 * mouth);
    stroke(context, gape, skin.edge, 13 * mouth);
    stroke(context, gape, skin.light, 6 * mouth);
    fill(context, gape, MOUTH);
    fill(context, oval(41, 0, 10 * mouth, 14 * mouth), TONGUE);
  } else {
    fill(context, NOSTRILS, skin.edge);
  }
  for (const side of [-1, 1])
    posed(context, { x: -3 - 6 * mouth, y: side * 24 }, () => eye(context, face, skin));
}
