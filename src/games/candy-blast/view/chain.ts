/** The chain that the player is linking. Once it is long enough to blast, it changes colour and shows what it is worth. */
import type { Point } from '../../../core/math.js';
import { createCaptions } from '../../../stage/caption.js';
import { stroke, type Context } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { colorsOf } from '../art/palette.js';
import { drawLoop } from '../art/plain.js';
import { earnsBomb, pointsFactor } from '../rules/boosters.js';
import { candyWithId, chainPoints } from '../rules/rules.js';
import { meanRadius, type BlastWorld } from '../rules/state.js';
import type { Sprite } from '../../../stage/sprite.js';
import type { Jellies } from './pieces.js';

const POINTS_HEIGHT = 20;
/** In candy widths. */
const LOOP_WIDTH = 1.06;

export interface ChainLine {
  drawBelow(context: Context, finger?: Point): void;
  drawAbove(context: Context, finger?: Point): void;
}

export function createChainLine(
  { state, settings }: BlastWorld,
  host: ViewHost<unknown>,
  jellies: Jellies,
  bomb: Sprite,
): ChainLine {
  const { palette } = host;
  const colors = colorsOf(palette);
  const size = 2 * meanRadius(settings);
  const drawCaption = createCaptions(host);
  const linked = (): Point[] => state.chain.map((id) => jellies.of(candyWithId(state, id)!));
  const isLongEnough = (): boolean => state.chain.length >= settings.minChainLength;

  function drawBeads(context: Context, links: Point[], finger?: Point): void {
    const glow = isLongEnough() ? colors.chainGlow : colors.shortChainGlow;
    // The line runs above the faces.
    const beads = links.map(({ x, y }) => [x, y - size * 0.3]);
    const line = new Path2D(`M${beads.join(' ')} ${finger ? [finger.x, finger.y] : ''}`);
    const dots = new Path2D(`M${beads.join('h.1M')}h.1`);
    for (const spread of [9, 6, 3, 0]) {
      stroke(context, line, spread ? glow : colors.chain, size / 12 + spread);
      stroke(context, dots, spread ? glow : colors.chain, size / 4.5 + spread);
    }
  }

  return {
    drawBelow(context, finger): void {
      if (!palette.isPlain || !state.chain.length) return;
      const centres = linked().map(({ x, y }) => [x, y]);
      if (finger)
        stroke(context, new Path2D(`M${centres.at(-1)} ${[finger.x, finger.y]}`), palette.boardInk, 1);
      drawLoop(context, palette, new Path2D(`M${centres.join(' ')}h.1`), size * LOOP_WIDTH, isLongEnough());
    },
    drawAbove(context, finger): void {
      const links = linked();
      const last = links.at(-1);
      if (!last) return;
      if (!palette.isPlain) drawBeads(context, links, finger);
      if (!isLongEnough()) return;
      if (earnsBomb(settings, links.length)) bomb(context, { x: last.x, y: last.y, scaleX: 0.8 });
      // Above the whole chain, where neither it nor the finger is in the way.
      const y = Math.min(...links.map((link) => link.y)) - size / 2 - POINTS_HEIGHT;
      const text = host.number(chainPoints(settings, links.length) * pointsFactor(state));
      drawCaption(context, text, colors.largePoints, POINTS_HEIGHT, { x: last.x, y });
    },
  };
}
