/** Any `Project` of the configurator, hostile text included. */
import fc from 'fast-check';
import {
  FIELD_TYPES,
  LANGUAGES,
  newProject,
  PLACEMENT_KINDS,
  placementSettings,
  promotionSettings,
  rewardRuleSettings,
  readProject,
  TABLES,
  THEME,
} from '../../src/configurator/model/index.js';
import { campaignSettings, leaderboardSettings, rewardSettings } from '../../src/campaign/settings.js';
import { mapValues } from '../../src/core/settings.js';
import { EVENT_TYPES } from '../../src/protocol/event-types.js';
import './css-style-sheet.js';

const HOSTILE = `"'\`<b>&amp; {{ 1 + 1 }} {x} \${x} \\ </script></style></template><!-- é`;

const PIECES = [
  ...[HOSTILE, '"', "'", '<', '>', '&', '&#34;', '{', '}', '|', ' ', '\n', '\r\n', '\t', '\0', '\x85'],
  ...['\u2028', '\ud800', '🍬', 'نص', 'word', '--game-ink: red;', '<snake-game>', 'javascript:', '0'],
];

const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 12 }),
);

function valueOf(setting) {
  const { kind, min, max } = setting;
  if (kind === 'number')
    return setting.whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
  if (kind === 'choice') return fc.constantFrom(...setting.choices);
  return kind === 'flag' ? fc.boolean() : text;
}

const some = (shape) => fc.record(shape, { requiredKeys: [] });
const overridesOf = (table, shape) => some({ ...mapValues(table, valueOf), ...shape });
const textOr = (...values) => fc.oneof(text, fc.constantFrom(...values));

const field = fc.record({
  name: textOr('email', 'terms', '__proto__'),
  label: text,
  type: fc.constantFrom(...FIELD_TYPES),
  required: fc.boolean(),
});
const date = textOr('2027-03-01', '2027-04-01T09:00+01:00', '2027-02-30');
const reward = fc.record({
  label: text,
  settings: overridesOf(rewardSettings, { name: textOr('box'), for: textOr('prize-one', 'prize-two') }),
  rules: overridesOf(rewardRuleSettings, {
    releaseBetween: textOr('8-22', '22:00-06:00', '0-24', '9-9', '24-3'),
  }),
});

const campaign = fc.record({
  on: fc.constant(true),
  settings: overridesOf(campaignSettings, {
    startsAt: date,
    endsAt: date,
    endpoint: textOr('https://promo.example/campaigns/a', '/campaigns/a'),
  }),
  form: fc.option(
    fc.record({ fields: fc.array(field, { minLength: 1, maxLength: 3 }), action: text, button: text }),
  ),
  rewards: fc.array(reward, { maxLength: 3 }),
  ranking: fc.option(overridesOf(leaderboardSettings)),
  server: fc.record({
    origins: fc.array(textOr('https://brand.example/page', 'https://*.example'), { maxLength: 2 }),
    timeZone: textOr('Europe/Madrid'),
  }),
  promotion: overridesOf(promotionSettings, {
    emailFrom: fc.oneof(
      textOr('promo@brand.example'),
      textOr('Pip, Peel & Co: (UK)').map((name) => `${name} <promo@brand.example>`),
    ),
  }),
  webhooks: fc.array(
    fc.record({
      url: textOr('https://crm.example/hook', 'https://me:secret@crm.example/', 'crm.example'),
      events: fc.subarray([...EVENT_TYPES]),
    }),
    { maxLength: 3 },
  ),
});

export const anyProject = (game) =>
  fc
    .record({
      settings: overridesOf(TABLES[game]),
      theme: some(
        mapValues(THEME, () => textOr('#e4002b', 'rgb(0 0 0 / 40%)', `'Brand Sans', "Añejo", serif`)),
      ),
      language: textOr('pt-BR', ...Object.keys(LANGUAGES)),
      campaign: fc.oneof(campaign, fc.constant(newProject().campaign)),
      placement: fc.record({
        kind: fc.constantFrom(...PLACEMENT_KINDS),
        settings: overridesOf(placementSettings),
      }),
      size: some({ width: textOr('480px'), 'max-width': textOr('90%'), height: textOr('min(500px, 80svh)') }),
    })
    .map((given) => readProject({ game, ...given }).project);

/** Has every part, and `HOSTILE` wherever text goes. */
export const hostileProject = (game) =>
  readProject({
    game,
    settings: { textTitle: HOSTILE, maxSeconds: 45, music: false, muted: true, prizeOneRunPercent: 12.5 },
    theme: { '--game-accent': '#e4002b', '--game-font': `'Brand Sans', serif` },
    language: 'es',
    campaign: {
      on: true,
      settings: { name: 'crunch', leadForm: 'before-reward', leadOptional: true },
      form: {
        fields: [
          { name: 'email', label: HOSTILE, type: 'email', required: true },
          { name: 'terms', label: HOSTILE, type: 'checkbox' },
        ],
        action: '/newsletter',
        button: HOSTILE,
      },
      rewards: [
        { label: HOSTILE, settings: { name: 'box', for: 'prize-one', minScore: 10, href: '/shop?c={code}' } },
      ],
      ranking: { period: 'week', limit: 5 },
    },
  }).project;
