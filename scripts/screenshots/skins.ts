/** The attributes that the screenshots use, beside a game's defaults. `RUN` fixes the run, and fills it with prizes. */
import { SKINS } from '../../demo/gallery/skins.js';

export const RUN = {
  seed: 'picture',
  'max-seconds': '50',
  'prize-one-visible-probability': '8',
  'prize-one-visible-duration': '10',
  'prize-two-visible-probability': '6',
};

export const branded = (tag: string): Record<string, string> => ({ ...SKINS[tag]?.attributes, ...RUN });
