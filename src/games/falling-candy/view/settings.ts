import { docsOnly } from '../../../core/docs-only.js';
import { flag, image, type Values } from '../../../core/settings.js';
import type { ViewHost } from '../../../stage/view.js';
import { candySettings } from '../../../stage/candy/settings.js';

export const lookSettings = {
  ...candySettings,
  mascot: flag({
    default: true,
    group: 'images',
    about: docsOnly(
      'Set to `false` to remove the witch, or the `mascot-image`. The plain look has no witch.',
    ),
  }),
  mascotImage: image({ about: docsOnly("A brand's mascot, who stands on the case in the witch's place.") }),
  stripedRowImage: image({ about: docsOnly('With `boosters`, marks the candy that clears its row.') }),
  stripedColumnImage: image({ about: docsOnly('With `boosters`, marks the candy that clears its column.') }),
  colorClearImage: image({ about: docsOnly('With `boosters`, marks the candy that clears its colour.') }),
};

export type FallingHost = ViewHost<Values<typeof lookSettings>>;
