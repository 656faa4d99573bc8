import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { z } from 'zod';
import { readFromRoot } from '../../scripts/paths.js';
import { CampaignError, parseCampaign, readCampaignFile } from '../../src/server/domain/campaign-file.js';
import { CAMPAIGN, createSandbox } from './support.js';

const parse = (changes) => parseCampaign({ ...CAMPAIGN, ...changes });

test('a name and a game are enough', () => {
  const campaign = parseCampaign({ name: 'crunch', game: 'candy-pop' }, '/srv/promo/campaign.json');
  assert.equal(campaign.settings.maxSeconds, 600);
  assert.equal(campaign.timeZone, 'UTC');
  assert.equal(campaign.limits.trustedProxies, 0);
  assert.equal(campaign.database, '/srv/promo/crunch.sqlite');
});

test('settings and origins are taken as people write them', () => {
  const campaign = parse({
    settings: { 'max-seconds': '2 min', snakeBaseSpeed: '7,5' },
    origins: ['https://Brand.example:443/'],
  });
  assert.deepEqual([campaign.settings.maxSeconds, campaign.settings.snakeBaseSpeed], [120, 7.5]);
  assert.deepEqual(campaign.origins, ['https://brand.example']);
});

const MISTAKES = [
  [{ name: 'a b' }, /name: must be 1 to 64/],
  [{ game: 'snake' }, /game: must be one of snake-game/],
  [{ version: 2 }, /version: must be 1/],
  [{ timezone: 'UTC' }, /timezone: is not known.*timeZone/],
  [{ timeZone: 'Madrid' }, /timeZone: must be a time zone/],
  [{ origins: ['https://brand.example/play'] }, /origins\[0\]: must be an origin/],
  [{ origins: 'https://brand.example' }, /origins: must be a list/],
  [{ settings: { maxSeconds: 601 } }, /settings.maxSeconds: .* from 5 to 600\.$/],
  [{ settings: { snakeBaseSpeed: 'fast' } }, /settings.snakeBaseSpeed: .*"fast"/],
  [{ settings: { snakeBaseSped: 3 } }, /settings.snakeBaseSped: .*snakeBaseSpeed/],
  [{ settings: { logoImage: 'a.png' } }, /settings.logoImage: is not a rule setting/],
  [{ settings: { prizeOneMinScore: 10 } }, /settings.prizeOneVisibleProbability: .*never appears/],
  [{ rewards: [{ name: 'a', for: 'prize-four' }] }, /rewards\[0\].for: must be one of/],
  [{ rewards: [{ name: 'a' }, { name: 'a' }] }, /rewards\[1\].name: a is already/],
  [{ startsAt: '01/02/2027' }, /startsAt: must be a date/],
  [{ endsAt: '2027-02-30' }, /endsAt: must be a date/],
  [{ startsAt: '2027-03-02', endsAt: '2027-03-01' }, /endsAt: must be after/],
  [{ limits: { workers: 0 } }, /limits.workers: must be a whole number, 1 or more/],
  [{ plays: { limit: 0, per: 'day' } }, /plays.limit: must be a whole number, 1 or more/],
  [{ plays: { limit: 3 } }, /plays.per: must be one of hour, day, week, campaign/],
  [{ identity: { secretEnv: 's3cret!' } }, /identity.secretEnv: must be the name of an environment variable/],
  [{ identity: { secretEnv: 'A', secret: 'b' } }, /identity.secret: is not known/],
  [{ form: { required: 'email' } }, /form.required: must be a list/],
  [{ form: { consents: { terms: true } } }, /form.consents.terms: must be text/],
  [{ form: { email: 'a', consents: { a: 'Yes.' } } }, /form.email: a is already/],
  [{ rewards: [{ name: 'a', per: 'hour' }] }, /rewards\[0\].per: must be one of campaign, week, day/],
  [{ rewards: [{ name: 'a', release: { count: 1, per: 'day' } }] }, /rewards\[0\].release: needs startsAt/],
  ...['8-22', '08:00-08:00', '08:00-24:30'].map((between) => [
    { rewards: [{ name: 'a', release: { count: 1, per: 'day', between } }] },
    /release.between: must be two different times of day/,
  ]),
  [
    { game: 'food-catch', settings: { spawnInterval: 0.25 } },
    /:\n {2}settings.spawnInterval: 0.25 does not fit .* or set "maxLevel": \d+\.$/,
  ],
  [{ game: 'food-catch', settings: { spawnMultiplier: 0.5 } }, /settings.spawnMultiplier: .*would flood/],
  [
    { game: 'candy-pop', settings: { goldScore: 5 } },
    /settings.goldScore: 5 does not fit .*"silverScore": 5/,
  ],
];

for (const [changes, reason] of MISTAKES) {
  test(`${JSON.stringify(changes)} is refused with its key and the reason`, () => {
    assert.throws(
      () => parse(changes),
      (error) => error instanceof CampaignError && !assert.match(error.message, reason),
    );
  });
}

test("dates without an offset are in the campaign's time zone", () => {
  const read = (key, date) => new Date(parse({ [key]: date })[key]).toISOString().slice(0, 16);
  assert.equal(read('startsAt', '2027-03-01'), '2027-02-28T23:00');
  assert.equal(read('startsAt', '2027-07-01 09:00'), '2027-07-01T07:00');
  assert.equal(read('startsAt', '2027-07-01T09:00-05:00'), '2027-07-01T14:00');
  assert.equal(
    read('endsAt', '2027-03-28'),
    '2027-03-28T22:00',
    'the end of the day on which the clocks change',
  );
  assert.equal(read('startsAt', '2027-03-28T02:30'), '2027-03-28T01:30', 'a skipped time');
  assert.equal(read('startsAt', '2027-10-31T02:30'), '2027-10-31T00:30', 'a repeated time');
});

test('the shipped schema has the keys that the server takes', () => {
  const schema = z.fromJSONSchema({ ...JSON.parse(readFromRoot('campaign.schema.json')), allOf: undefined });
  const release = { count: 50, per: 'day', between: '08:00-22:00' };
  const file = { ...CAMPAIGN, plays: { limit: 3, per: 'day' }, rewards: [{ name: 'a', release }] };
  assert.equal(schema.safeParse(file).error, undefined);
  for (const mistake of [{ play: {} }, { plays: { limit: 3, per: 'month' } }, { identity: {} }])
    assert.ok(schema.safeParse({ ...file, ...mistake }).error);
});

test('a file is named when it is missing or broken, and read despite a byte-order mark', async (t) => {
  const { folder } = await createSandbox(t);
  const path = join(folder, 'campaign.json');
  await assert.rejects(readCampaignFile(path), /campaign.json does not exist/);
  writeFileSync(path, '{ "name": "a", }');
  await assert.rejects(readCampaignFile(path), /campaign.json is not valid JSON/);
  writeFileSync(path, `\ufeff${JSON.stringify({ ...CAMPAIGN, database: 'data/a.db' })}`);
  assert.equal((await readCampaignFile(path)).database, join(folder, 'data/a.db'));
});
