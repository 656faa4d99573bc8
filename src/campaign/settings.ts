/** The attributes of the three campaign elements. */
import { choice, flag, points, string, whole } from '../core/settings.js';
import { textSettings } from '../element/language.js';
import { campaignStrings, leaderboardStrings, rewardStrings } from '../locales/index.js';

export const campaignSettings = {
  name: string('text', {
    group: 'page',
    about: 'Tells this campaign from your others, in analytics and in what the browser keeps.',
  }),
  leadForm: choice(['after-game', 'before-game', 'before-reward'], {
    group: 'page',
    about: 'When the form is shown. `before-reward` shows it only to a player who has won something.',
  }),
  leadOptional: flag({ default: false, group: 'page', about: 'Adds Skip to the form.' }),
  analytics: choice(['off', 'datalayer'], {
    group: 'page',
    about:
      '`datalayer` pushes events to `window.dataLayer`. A consent tool may set or remove it at any time.',
  }),
  storage: choice(['local', 'none'], {
    group: 'page',
    about: '`none` reads and writes nothing in the browser, for the campaign and for its game.',
  }),
  startsAt: string('text', {
    group: 'page',
    about:
      "When it opens, as `2027-03-01` or `2027-03-01T09:00+01:00`. Without an offset, in the player's time zone.",
  }),
  endsAt: string('text', { group: 'page', about: 'When it closes. A date alone includes that whole day.' }),
  shareUrl: string('url', { group: 'page', about: 'Adds Share to the result, with this address.' }),
  postMessageOrigin: string('url', {
    group: 'page',
    about: 'Inside an iframe, forwards events to the parent page if it has this origin.',
  }),
  endpoint: string('url', { group: 'page', about: "The campaign's address on a campaign server." }),
  ...textSettings(campaignStrings),
};

export const rewardSettings = {
  name: string('text', {
    group: 'page',
    about: 'Its name in analytics, odds and exports. With a campaign server, the same as there.',
  }),
  for: string('text', {
    group: 'prizes',
    about: 'The prize that earns it: `prize-one`, `prize-two` or `prize-three`.',
  }),
  minScore: points({
    default: 0,
    group: 'prizes',
    about: 'The score that earns it. With `for`, both are needed.',
  }),
  code: string('text', {
    group: 'prizes',
    about: 'The code to show. Any visitor can read it in the source.',
  }),
  href: string('url', { group: 'prizes', about: 'Where to use it. `{code}` stands for the code, encoded.' }),
  ...textSettings(rewardStrings),
};

export const leaderboardSettings = {
  period: choice(['all', 'day', 'week'], {
    group: 'page',
    about: 'The runs that count. A week begins on Monday.',
  }),
  limit: whole('count', {
    default: 10,
    min: 1,
    max: 100,
    group: 'page',
    about: "Rows, beside the player's own.",
  }),
  endpoint: string('url', { group: 'page', about: "A campaign's address, for a ranking that stands alone." }),
  ...textSettings(leaderboardStrings),
};
