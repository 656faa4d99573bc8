/** Marks the candies that are boosters, and draws the beams of those that are going off. */
import { camelCase } from '../../../core/settings.js';
import { easeIn } from '../../../stage/ease.js';
import { pictureArt, posed, stroke, type Context } from '../../../stage/paint.js';
import type { Frame } from '../../../stage/view.js';
import { boosterColors, BOOSTER_MARKS } from '../art/boosters.js';
import { CELL } from '../art/pieces.js';
import { reaches } from '../rules/boosters.js';
import { candiesInPlay, type FallingWorld } from '../rules/state.js';
import { centreOf, POP, type CandyPieces } from './pieces.js';
import type { FallingHost } from './settings.js';

export function drawBoosters(
  context: Context,
  { state, settings }: FallingWorld,
  host: FallingHost,
  pieces: CandyPieces,
  { time, between }: Frame,
): void {
  const [edge, line, core] = boosterColors(host.palette);
  const { isPlain } = host.palette;
  const isCalm = host.reducedMotion || isPlain;

  // A thin beam shows what will go, flares as the candies pop, and fades.
  const share = (state.phaseTicks + between) / state.phaseLength;
  for (const candy of state.fired) {
    const { x, y } = centreOf(candy);
    const beam = {
      'striped-row': `M0 ${y}H${settings.horizontalGridSize * CELL}`,
      'striped-column': `M${x} 0V${settings.verticalGridSize * CELL}`,
      'color-clear': state.matched
        .filter((other) => reaches(candy, other))
        .map(centreOf)
        .map((to) => `M${x} ${y} ${to.x} ${to.y}`)
        .join(''),
    }[candy.booster];
    const width = share < POP || isCalm ? 16 * share : 90 * (1 - share);
    posed(context, { opacity: 1 - easeIn(share) ** 2 }, () => {
      stroke(context, beam, line, width * 1.8);
      stroke(context, beam, core, width);
    });
  }

  for (const candy of candiesInPlay(state)) {
    if (!candy.booster) continue;
    const mark = BOOSTER_MARKS[candy.booster];
    const [picture] = host.pictures(`${camelCase(candy.booster)}Image`);
    const { x, y, scale } = pieces.of(candy);
    // A brand's picture would hide the candy, and the mark a plain form, so those go small in a corner.
    const pose =
      picture || isPlain
        ? { x: x - 24, y: y - 24, scaleX: scale * 0.6 }
        : { x, y, scaleX: scale * (isCalm ? 1 : 1 + 0.06 * Math.sin(time * 7)) };
    posed(context, pose, () => {
      if (picture) return pictureArt(picture)(context);
      stroke(context, mark, edge, 16);
      stroke(context, mark, line, 8);
    });
  }
}
