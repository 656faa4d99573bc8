/** Colours that are hard to read. A game adapts the colours that the user leaves alone, so only her own pairs can clash. */
import { blend, parse, wcagContrast } from 'culori';
import { GAMES } from '../model/games.js';
import { THEME, type Project } from '../model/project.js';
import type { Finding } from './finding.js';

/** Below this, text is as good as invisible. */
const INVISIBLE = 1.5;

/** With the contrast that each needs: WCAG's for small text, its lower one for large text, and less for a shape. */
const PAIRS = [
  { front: '--game-accent-text', ground: '--game-accent', least: 3 },
  { front: '--game-panel-text', ground: '--game-panel', least: 4.5 },
  { front: '--game-hud-text', ground: '--game-hud', least: 3 },
  { front: '--game-player', ground: '--game-board', least: 1.3 },
];

export function colorFindings({ game, theme, settings }: Project): Finding[] {
  // A skin brings an accent of its own, which is not known here.
  const colors = settings.skin ? theme : { '--game-accent': GAMES[game]!.theme.accent, ...theme };
  return PAIRS.flatMap(({ front, ground, least }): Finding | [] => {
    const [over, under] = [front, ground].map((name) => parse((colors as typeof theme)[name] ?? ''));
    // What shows through a translucent ground is not known either.
    if (!over || !under || (under.alpha ?? 1) < 1) return [];
    const ratio = wcagContrast(blend([under, over], 'normal'), under);
    if (ratio >= least) return [];
    const isText = front.endsWith('-text');
    const blocks = isText && ratio < INVISIBLE;
    const verdict = blocks ? 'cannot be read' : `is hard to ${isText ? 'read' : 'see'}`;
    return {
      step: 'Look',
      control: front.slice(2),
      blocks,
      message: `“${THEME[front]!.label}” ${verdict}: it is too close to the colour behind it. Make it lighter or darker, or clear it.`,
    };
  });
}
