/** The attributes of the three campaign elements. */
import { docsOnly } from '../core/docs-only.js';
import { choice, flag, points, string, whole } from '../core/settings.js';
import { textSettings } from '../element/base/language.js';
import { campaignStrings, leaderboardStrings, rewardStrings } from '../locales/index.js';
import { LONGEST_LEADERBOARD } from '../protocol/limits.js';

export const campaignSettings = {
  name: string('text', {
    group: 'page',
    about: docsOnly('Tells this campaign from your others, in analytics and in what the browser keeps.'),
  }),
  leadForm: choice(['after-game', 'before-game', 'before-reward'], {
    group: 'page',
    about: docsOnly(
      'When the form is shown. `before-reward` shows it only to a player who has won something.',
    ),
  }),
  leadOptional: flag({ default: false, group: 'page', about: docsOnly('Adds Skip to the form.') }),
  leadSend: choice(['checked', 'blind'], {
    group: 'page',
    about: docsOnly(
      '`blind` posts the form without reading the answer, for a handler that has no CORS headers.',
    ),
  }),
  analytics: choice(['off', 'datalayer'], {
    group: 'page',
    about: docsOnly(
      '`datalayer` pushes events to `window.dataLayer`. A consent tool may set or remove it at any time.',
    ),
  }),
  storage: choice(['local', 'none'], {
    group: 'page',
    about: docsOnly('`none` reads and writes nothing in the browser, for the campaign and for its game.'),
  }),
  startsAt: string('text', {
    group: 'page',
    about: docsOnly(
      "When it opens, as `2027-03-01` or `2027-03-01T09:00+01:00`. Without an offset, in the player's time zone.",
    ),
  }),
  endsAt: string('text', {
    group: 'page',
    about: docsOnly('When it closes. A date alone includes that whole day.'),
  }),
  shareUrl: string('url', { group: 'page', about: docsOnly('Adds Share to the result, with this address.') }),
  postMessageOrigin: string('url', {
    group: 'page',
    about: docsOnly('Inside an iframe, forwards events to the parent page if it has this origin.'),
  }),
  endpoint: string('url', { group: 'page', about: docsOnly("The campaign's address on a campaign server.") }),
  playerToken: string('text', {
    group: 'page',
    about: docsOnly(
      'A token that your site signs for the member who is signed in. One with another `sub` is another person.',
    ),
  }),
  ...textSettings(campaignStrings),
};

export const rewardSettings = {
  name: string('text', {
    group: 'page',
    about: docsOnly('Its name in analytics, odds and exports. With a campaign server, the same as there.'),
  }),
  for: string('text', {
    group: 'prizes',
    about: docsOnly('The prize that earns it: `prize-one`, `prize-two` or `prize-three`.'),
  }),
  minScore: points({
    default: 0,
    group: 'prizes',
    about: docsOnly('The score that earns it. With `for`, both are needed.'),
  }),
  code: string('text', {
    group: 'prizes',
    about: docsOnly('The code to show. Any visitor can read it in the source.'),
  }),
  href: string('url', {
    group: 'prizes',
    about: docsOnly('Where to use it. `{code}` stands for the code, encoded.'),
  }),
  ...textSettings(rewardStrings),
};

export const leaderboardSettings = {
  period: choice(['all', 'day', 'week'], {
    group: 'page',
    about: docsOnly('The runs that count. A week begins on Monday.'),
  }),
  limit: whole('count', {
    default: 10,
    min: 1,
    max: LONGEST_LEADERBOARD,
    group: 'page',
    about: docsOnly("Rows, beside the player's own."),
  }),
  endpoint: string('url', {
    group: 'page',
    about: docsOnly("A campaign's address, for a ranking that stands alone."),
  }),
  ...textSettings(leaderboardStrings),
};
