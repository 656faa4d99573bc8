/** The attributes of `<game-popup>`. */
import { docsOnly } from '../../core/docs-only.js';
import { choice, decimal, image, percent, string, whole } from '../../core/settings.js';
import { textSettings } from '../../element/base/language.js';
import { popupStrings } from './strings.js';

/** The words of `open-on`. */
export const TRIGGERS = ['button', 'delay', 'scroll', 'exit'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const popupSettings = {
  openOn: {
    ...string('text', {
      group: 'page',
      about: docsOnly(
        "Any of `button`, `delay`, `scroll` and `exit`, with spaces between. The first to happen opens it. `none` leaves it to the page's own buttons.",
      ),
    }),
    default: 'button',
  },
  delaySeconds: decimal('seconds', {
    default: 8,
    min: 0,
    max: 3600,
    group: 'page',
    about: docsOnly('With `delay`, how long the page is in view before it opens.'),
  }),
  scrollPercent: percent({
    default: 50,
    group: 'page',
    about: docsOnly('With `scroll`, how far down the page the visitor scrolls before it opens.'),
  }),
  everyDays: whole('count', {
    default: 7,
    min: 0,
    max: 3650,
    group: 'page',
    about: docsOnly('It opens by itself once in this many days. 0 is once on every page.'),
  }),
  label: string('text', {
    group: 'text',
    about: docsOnly(
      "The floating button's text and the pop-up's title. Without one, both have `text-start`.",
    ),
  }),
  buttonImage: image({ about: docsOnly('A picture on the floating button, in place of the gift.') }),
  position: choice(['bottom-right', 'bottom-left', 'top-right', 'top-left'], {
    group: 'page',
    about: docsOnly("The floating button's corner."),
  }),
  name: string('text', {
    group: 'page',
    about: docsOnly('Tells this pop-up from your others, in what the browser keeps.'),
  }),
  storage: choice(['local', 'none'], {
    group: 'page',
    about: docsOnly(
      '`none` reads and writes nothing in the browser, for the pop-up and what is in it. It then opens by itself at most once a page.',
    ),
  }),
  ...textSettings(popupStrings),
};
