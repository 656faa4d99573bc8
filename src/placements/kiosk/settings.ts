/** The attributes of `<game-kiosk>`. */
import { docsOnly } from '../../core/docs-only.js';
import { whole } from '../../core/settings.js';

export const kioskSettings = {
  idleSeconds: whole('seconds', {
    default: 45,
    min: 5,
    max: 3600,
    group: 'page',
    about: docsOnly('Seconds with no touch before it asks "Still there?", and then forgets the visitor.'),
  }),
};
