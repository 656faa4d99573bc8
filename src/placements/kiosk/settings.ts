/** The attributes of `<game-kiosk>`. */
import { docsOnly } from '../../core/docs-only.js';
import { string, whole } from '../../core/settings.js';
import { textSettings } from '../../element/base/language.js';
import { kioskStrings } from '../../locales/index.js';

export const kioskSettings = {
  idleSeconds: whole('seconds', {
    default: 45,
    min: 1,
    max: 3600,
    group: 'page',
    about: docsOnly('Seconds with no touch before it asks "Still there?".'),
  }),
  askSeconds: whole('seconds', {
    default: 10,
    min: 1,
    max: 120,
    group: 'page',
    about: docsOnly('Seconds for which it asks "Still there?", before it forgets the visitor.'),
  }),
  staffPin: string('text', {
    group: 'page',
    about: docsOnly(
      'Lets staff who type it download the leads that are on the device. Without it, nobody can.',
    ),
  }),
  ...textSettings(kioskStrings),
};
