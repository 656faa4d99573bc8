import { docsOnly } from '../../../core/docs-only.js';
import { image } from '../../../core/settings.js';
import { candySettings } from '../../../stage/candy/settings.js';

export const lookSettings = {
  ...candySettings,
  mascotImage: image({ about: docsOnly("A brand's mascot, who stands on the case in the witch's place.") }),
};
