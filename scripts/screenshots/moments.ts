/** Each game's best moment, for the docs' pictures: the first points after `seconds` of the expert bot's play. */
import type { Scene } from './capture.js';

export const MOMENTS: Record<string, Pick<Scene, 'attributes' | 'seconds' | 'burst'>> = {
  // The multiplier rises beside a golden food. Solid walls keep the snake in one piece.
  'snake-game': {
    seconds: 27,
    attributes: {
      walls: 'solid',
      'horizontal-grid-size': '12',
      'vertical-grid-size': '14',
      'snake-start-size': '4',
    },
  },
  // A fever begins.
  'candy-blast': {
    seconds: 10,
    burst: { until: 'BoosterUsed', afterMs: 67 },
    attributes: { seed: 'picture-10' },
  },
  // A star clears its colour.
  'falling-candy': {
    seconds: 2,
    burst: { until: 'BoosterUsed', afterMs: 400 },
    attributes: { seed: 'picture-33', 'start-level': '24' },
  },
  // A rocket and a bomb combine.
  'candy-pop': { burst: { until: 'BoosterUsed', afterMs: 433 }, attributes: { seed: 'picture-337' } },
  // The multiplier rises in a shower.
  'food-catch': { seconds: 23.8, attributes: {} },
};
