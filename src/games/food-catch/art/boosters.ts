import { SHIELD, type Emblem } from '../../../stage/booster-art.js';
import type { BoosterKind } from '../rules/state.js';
import { GOLD, ROSE } from './pieces.js';

/** A horseshoe, a shield and a raining cloud. */
export const EMBLEMS: Record<BoosterKind, Emblem> = {
  magnet: ['M-42-42H-14V4A14 14 0 0 0 14 4V-42H42V4A42 42 0 0 1-42 4Z', 'M-36-24H-20M20-24H36', ROSE, 1],
  shield: SHIELD,
  shower: [
    'M-28 10A18 18 0 0 1-28-26A28 28 0 0 1 24-30A20 20 0 0 1 28 10ZM-22 20C-46 50 2 50-22 20M22 20C-2 50 46 50 22 20',
    'M-14-16Q0 0 14-16',
    GOLD,
    3,
  ],
};
