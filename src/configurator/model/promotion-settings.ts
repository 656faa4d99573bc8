/** The rules that only a campaign server keeps, as tables. None holds a secret: `secretsOf` names the variables that do. */
import { choice, flag, points, string, whole, type NumberSetting } from '../../core/settings.js';

const group = 'page';
const text = (about = ''): ReturnType<typeof string> => string('text', { group, about });

/** 0 means that the rule is off, or that the server chooses. */
const count = (max: number, about: string): NumberSetting =>
  whole('count', { default: 0, min: 0, max, group, about });

/** Each has the name of its key in the `limits` of campaign.json. */
export const serverLimits = {
  requestsPerMinute: count(10_000_000, 'From one network, which a whole venue may share.'),
  playerRequestsPerMinute: count(10_000_000, ''),
  leadsPerPlayer: count(1_000_000, ''),
  leadBytesPerPlayer: count(1_000_000_000, ''),
  verificationQueue: count(1_000_000, ''),
  workers: count(256, ''),
  trustedProxies: count(20, 'How many proxies stand in front of the server.'),
};

export const promotionSettings = {
  playLimit: count(100_000, 'Leave it empty for no limit.'),
  playsPer: choice(['day', 'hour', 'week', 'campaign'], { group, about: '' }),
  members: choice(['off', 'optional', 'required'], {
    group,
    about: 'A member is the same person on every device. Your shop’s developer connects the sign-in.',
  }),
  signInUrl: string('url', { group, about: 'Offered to a visitor who is not signed in.' }),
  signInLabel: text(),
  recordsConsent: flag({
    default: false,
    group,
    about:
      'Keeps the wording and time of each tick, and gives no code until the required fields are filled in.',
  }),
  retentionDays: count(36_500, 'Leave it empty to keep it. Allow for the campaign and its draws.'),
  emailFrom: text('As in `Autumn <promo@brand.example>`. Leave it empty to send no email.'),
  emailConfirm: flag({
    default: false,
    group,
    about: 'The code is sent only after the winner has followed a link in a first email.',
  }),
  emailTemplates: text('A folder beside campaign.json. Leave it empty for the built-in wording.'),
  draw: choice(['none', 'week', 'campaign'], { group, about: 'Each player has one entry.' }),
  drawWinners: whole('count', { default: 1, min: 1, max: 5000, group, about: '' }),
  drawReserves: whole('count', {
    default: 2,
    min: 0,
    max: 5000,
    group,
    about: 'They stand in for winners whom you cannot reach.',
  }),
  drawMinScore: points({ default: 0, group, about: '' }),
  drawSource: text('Public numbers that nobody knows yet, such as the next Lotto result.'),
  blockedWords: text('With commas between.'),
  allowedWords: text('Exceptions, with commas between.'),
  ...serverLimits,
  database: text('Beside campaign.json. By default it has the campaign’s name.'),
};

/** Of one reward. */
export const rewardRuleSettings = {
  per: choice(['campaign', 'week', 'day'], { group, about: '' }),
  releaseCount: count(50_000, 'They unlock at secret moments. Leave it empty to offer all codes at once.'),
  releasePer: choice(['day', 'hour'], { group, about: '' }),
  releaseBetween: text('As in `08:00-22:00`. Leave it empty for all day.'),
};
