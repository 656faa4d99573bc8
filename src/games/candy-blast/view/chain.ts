/** The chain that the player is linking. Once it is long enough to blast, it glows gold and shows what it is worth. */
import type { Point } from '../../../core/math.js';
import { drawCaption } from '../../../stage/caption.js';
import { stroke, type Context } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { GOLD, WHITE } from '../art/pieces.js';
import { candyWithId, chainPoints } from '../rules/rules.js';
import { meanRadius, type BlastWorld } from '../rules/state.js';
import type { Jellies } from './pieces.js';

const POINTS_HEIGHT = 20;

export function createChainLine(
  { state, settings }: BlastWorld,
  host: ViewHost<unknown>,
  jellies: Jellies,
): (context: Context, finger?: Point) => void {
  const size = 2 * meanRadius(settings);
  return (context, finger) => {
    const links = state.chain.map((id) => jellies.of(candyWithId(state, id)!));
    const last = links.at(-1);
    if (!last) return;
    const isLongEnough = links.length >= settings.minChainLength;
    const glow = isLongEnough ? `${GOLD}48` : '#ffffff38';
    // The line runs above the faces.
    const beads = links.map(({ x, y }) => [x, y - size * 0.3]);
    const line = new Path2D(`M${beads.join(' ')} ${finger ? [finger.x, finger.y] : ''}`);
    const dots = new Path2D(`M${beads.join('h.1M')}h.1`);
    for (const spread of [9, 6, 3, 0]) {
      stroke(context, line, spread ? glow : WHITE, size / 12 + spread);
      stroke(context, dots, spread ? glow : WHITE, size / 4.5 + spread);
    }
    if (!isLongEnough) return;
    // Above the whole chain, where neither it nor the finger is in the way.
    const y = Math.min(...links.map((link) => link.y)) - size / 2 - POINTS_HEIGHT;
    const text = host.number(chainPoints(settings, links.length));
    drawCaption(context, host, text, GOLD, POINTS_HEIGHT, { x: last.x, y });
  };
}
