import { docsOnly } from '../../../core/docs-only.js';
import { image, type Values } from '../../../core/settings.js';
import { candySettings } from '../../../stage/candy/settings.js';
import type { ViewHost } from '../../../stage/view.js';

export const lookSettings = {
  ...candySettings,
  bombImage: image({ about: docsOnly('With `boosters`, replaces the bomb.') }),
  feverImage: image({
    about: docsOnly('With `boosters`, shows behind the candies in a fever, in place of “×2”.'),
  }),
};

export type BlastHost = ViewHost<Values<typeof lookSettings>>;
