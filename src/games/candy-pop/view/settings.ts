import { docsOnly } from '../../../core/docs-only.js';
import { image } from '../../../core/settings.js';
import { candySettings } from '../../../stage/candy/settings.js';

export const lookSettings = {
  ...candySettings,
  rocketImage: image({
    about: docsOnly('Replaces the rocket. Draw it pointing up: it is turned for a row.'),
  }),
  bombImage: image({ about: docsOnly('Replaces the bomb.') }),
  burstImage: image({
    about: docsOnly('Replaces the colour burst. The candy that it clears is drawn at its corner.'),
  }),
};
