/** The octopus, or a brand's catcher: it leans as it moves, pops at a catch and blushes red at trash. */
import { clamp, lerp } from '../../../core/math.js';
import { mapValues } from '../../../core/settings.js';
import { approach, easeIn, progress, pulse } from '../../../stage/ease.js';
import { fill, softCircle, pictureArt, posed, type Context, type Painting } from '../../../stage/paint.js';
import { createSprite, type Sprite } from '../../../stage/sprite.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { armArt, faceArt, headArt, pupilsArt } from '../art/octopus.js';
import type { Colors } from '../art/palette.js';
import { PLAYER_Y, REACH_X, type CatchWorld } from '../rules/state.js';

export interface PlayerView {
  pop(): void;
  /** `hurt` is how red it is, from 0 to 1. */
  draw(context: Context, frame: Frame, hurt: number): void;
}

const HEAD = 56;
const ARM = 62;
const BRAND_SIZE = 76;
const POP_SECONDS = 0.45;
const HIDE_SECONDS = 0.6;
const HUNGRY_DISTANCE = 130;
/** Each arm's shoulder and its angle below level, for the right side. The last one reaches for food. */
const ARMS = [
  { x: 3, y: 8, angle: 1.2 },
  { x: 8, y: 9, angle: 0.6 },
  { x: 17, y: 7, angle: 0, reach: 0.55 },
];

const reddened =
  (art: Painting, blush: string): Painting =>
  (context) => {
    art(context);
    context.globalCompositeOperation = 'source-atop';
    fill(context, 'M-70-70H70V70H-70', blush);
  };

export function createPlayerView(world: CatchWorld, host: ViewHost<unknown>, colors: Colors): PlayerView {
  const { state } = world;
  const { scale } = host.surface;
  const [picture] = host.pictures('playerImage');
  const tintable = (art: Painting, size: number): Sprite => {
    const [plain, red] = [
      createSprite(art, size, scale),
      createSprite(reddened(art, colors.blush), size, scale),
    ];
    return (context, pose) => {
      plain(context, pose);
      if (redness) red(context, { ...pose, opacity: redness });
    };
  };
  const body = picture ? tintable(pictureArt(picture), BRAND_SIZE) : tintable(headArt(colors.skin), HEAD);
  const arm = tintable(armArt(colors.skin), ARM);
  const faces = mapValues(faceArt, (art) =>
    createSprite((context) => art(context, colors.skin), HEAD, scale),
  );
  const pupils = createSprite(pupilsArt, HEAD, scale);
  const shadow = createSprite((context) => softCircle(context, 0, 0, 60, colors.shadow, 0.45), 70, scale);
  let redness = 0;
  let sincePop = POP_SECONDS;
  let sinceEnd = world.reason ? HIDE_SECONDS : 0;
  let lean = 0;
  let reaching = 0;
  let gaze = 0;

  function drawOctopus(context: Context, time: number, delta: number): void {
    const treat = state.items.find(({ kind, y }) => kind !== 'trash' && y < PLAYER_Y);
    const away = treat ? treat.x - state.player.x : 0;
    const isHungry = treat && PLAYER_Y - treat.y < HUNGRY_DISTANCE && Math.abs(away) < REACH_X * 1.5;
    const mood = redness ? 'hurt' : sincePop < POP_SECONDS ? 'happy' : isHungry ? 'hungry' : 'calm';
    reaching = approach(reaching, isHungry || mood === 'happy' ? 1 : 0, delta, 0.09);
    gaze = approach(gaze, clamp(away / 20, -2.4, 2.4), delta, 0.1);
    for (const { x, y, angle, reach = 0.15 } of ARMS) {
      for (const side of [-1, 1]) {
        const wave = 0.14 * Math.sin(time * 4.5 + x * 0.4 + side);
        const turn = side * (angle + wave - reach * reaching) + lean * 0.45;
        arm(context, { x: side * x, y, angle: turn, scaleX: side, scaleY: 1 });
      }
    }
    body(context, { y: -8 });
    faces[mood](context, { x: lean * 3, y: -8 });
    if (mood === 'calm' || mood === 'hungry') pupils(context, { x: lean * 3 + gaze, y: treat ? -10 : -8 });
  }

  return {
    pop: () => (sincePop = 0),
    draw(context, { time, delta, between }, hurt): void {
      const { x, previousX } = state.player;
      const motion = host.reducedMotion ? 0 : 1;
      redness = hurt;
      sincePop += delta;
      if (world.reason) sinceEnd += delta;
      lean = approach(lean, motion * Math.sign(x - previousX), delta, 0.08);
      const opacity = 1 - easeIn((sinceEnd / HIDE_SECONDS) * 2 - 1);
      const popping = progress(sincePop / POP_SECONDS);
      const swell = motion * 0.2 * pulse(popping * 1.6);
      const wobble = motion * 0.16 * Math.sin(popping * 11) * (1 - popping);
      const size = motion ? opacity : 1;
      posed(context, { x: lerp(previousX, x, between), y: PLAYER_Y, opacity }, () => {
        shadow(context, { y: picture ? 33 : 40, scaleY: 0.22 });
        const pose = {
          y: motion * 2 * Math.sin(time * 2.6),
          angle: lean * 0.2,
          scaleX: size * (1 + swell + wobble),
          scaleY: size * (1 + swell - wobble),
        };
        if (picture) body(context, pose);
        else posed(context, pose, () => drawOctopus(context, time * motion, delta));
      });
    },
  };
}
