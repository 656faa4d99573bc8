/** Draws the boosters on the board, and the small ones that show what a group would leave. */
import type { Point } from '../../../core/math.js';
import { cornerOf } from '../../../stage/board.js';
import type { CandyHost, Stage } from '../../../stage/candy/stage.js';
import { pictureArt, TURN, type Context } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import { plainBooster, playfulBooster, previewDisc } from '../art/boosters.js';
import { BOOSTERS, powerLeftBy } from '../rules/boosters.js';
import { groupOf, type Candy, type Power, type State } from '../rules/state.js';
import { CELL } from './pieces.js';

/** With `kind`, a burst shows the candy that it clears. */
type Place = Point & { scale: number; turn?: number; kind?: number };

export interface BoosterPainter {
  draw(context: Context, power: Power, place: Place): void;
  drawPreview(context: Context, power: Power, piece: Point): void;
}

const PREVIEW_SCALE = 0.42;
/** A playful booster stands out by being larger than its cell. */
const PLAYFUL_SIZE = 1.12 * CELL;

export function createBoosterPainter(host: CandyHost, stage: Stage): BoosterPainter {
  const { palette, surface } = host;
  const disc = createSprite(previewDisc, PREVIEW_SCALE * CELL, surface.scale);
  const pictures = BOOSTERS.map((booster) => host.pictures(`${booster}Image`)[0]);
  const sprites = BOOSTERS.map((booster, index) => {
    const picture = pictures[index];
    const art = palette.isPlain
      ? plainBooster(booster, palette, cornerOf(host, 8) * 2.5)
      : playfulBooster(booster);
    return createSprite(
      picture ? pictureArt(picture) : art,
      picture || palette.isPlain ? CELL : PLAYFUL_SIZE,
      surface.scale * 1.3,
    );
  });

  const draw: BoosterPainter['draw'] = (context, { booster, isUpright }, { x, y, scale, turn = 0, kind }) => {
    const index = BOOSTERS.indexOf(booster);
    const lying = booster === 'rocket' && !isUpright ? TURN / 4 : 0;
    sprites[index]!(context, { x, y, scaleX: scale, angle: turn + lying });
    // The candy keeps clear of the middle of a brand's picture.
    const aside = pictures[index] ? 0.3 * CELL : 0;
    if (booster === 'burst' && kind)
      stage.drawFlat(context, { kind, x: x + aside, y: y + aside, scale: 0.56 * scale });
  };

  return {
    draw,
    drawPreview(context, power, { x, y }): void {
      const corner = { x: x + 0.24 * CELL, y: y + 0.24 * CELL, scale: PREVIEW_SCALE };
      if (!palette.isPlain) disc(context, corner);
      draw(context, power, corner);
    },
  };
}

/** What the group of each candy would leave. */
export function previewsOf(state: State): Map<Candy, Power | undefined> {
  const previews = new Map<Candy, Power | undefined>();
  for (const candy of state.candies) {
    if (candy.power || previews.has(candy)) continue;
    const group = groupOf(state, candy);
    const power = powerLeftBy(group);
    for (const member of group) previews.set(member, power);
  }
  return previews;
}
