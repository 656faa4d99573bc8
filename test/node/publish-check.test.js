import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { differencesFrom } from '../../src/configurator/check/compare-server.js';
import { findingsOf } from '../../src/configurator/check/findings.js';
import { TRIAL_ROUNDS } from '../../src/configurator/check/winning.js';
import * as model from '../../src/configurator/model/index.js';
import { applyGoal, goalOf, GOALS, setScoreToWin } from '../../src/configurator/starters/goals.js';
import { GOAL_SCORES } from '../../src/configurator/starters/scores.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { fuzzing } from '../support/fuzzing.js';
import { anyProject } from '../support/projects.js';

const now = Date.UTC(2027, 5, 1);
const started = (goal, game = 'snake-game') => applyGoal(model.newProject(game), goal).project;

/** A goal's project with its blanks filled in, after `change` has had its way with it. */
function projectWith(change, goal = 'emails') {
  const project = structuredClone(started(goal));
  const { campaign } = project;
  campaign.settings.name = 'autumn';
  campaign.form.action = 'https://forms.example/f/1';
  campaign.rewards[0].label = 'A free box';
  campaign.rewards[0].settings.code = 'BOX';
  change({ ...project, ...campaign, game: project.settings, reward: campaign.rewards[0], project });
  return model.readProject(project).project;
}

function served({ settings, server, form, reward }) {
  settings.endpoint = 'https://promo.example/campaigns/autumn';
  server.origins = ['https://brand.example'];
  form.action = '';
  delete reward.settings.code;
}

/** Each finding as its control, with a mark if it blocks. */
const found = (project, evidence) =>
  findingsOf(project, { now, ...evidence }).map(({ control, blocks }) => `${blocks ? '!' : ''}${control}`);

test('a goal lacks only what the user alone knows, in every game', () => {
  const lacks = {
    coupon: ['!reward-0-code'],
    emails: ['!form-action', '!reward-0-code'],
    contest: ['!form-action', 'campaign-endpoint'],
    popup: ['!form-action', '!reward-0-code'],
    fair: ['!form-action', 'reward-0-code'],
  };
  for (const game of model.TAGS)
    for (const goal of Object.keys(GOALS)) {
      const project = started(goal, game);
      assert.deepEqual([goalOf(project), found(project)], [goal, lacks[goal]]);
      const { settings } = parseCampaign(JSON.parse(model.campaignFileOf(project).text));
      assert.deepEqual([settings.boosters, settings.maxSeconds], [true, 60]);
    }
});

test('a goal keeps the brand and what was typed, and leaves nothing of the goal before', () => {
  const own = projectWith(({ game, theme, form }) => {
    Object.assign(game, { logoImage: 'dropped/logo-1.png', textTitle: 'Crunch' });
    theme['--game-accent'] = '#0a7d4f';
    form.fields[0].label = 'Correo';
  });
  const through = (project, goals) => goals.reduce((last, goal) => applyGoal(last, goal).project, project);
  assert.deepEqual(through(own, ['fair', 'contest', 'emails']), own);
  const coupon = started('coupon');
  assert.deepEqual(through(coupon, ['fair', 'contest', 'coupon']), coupon);
  assert.deepEqual(applyGoal(own, 'coupon').notes, []);
  assert.match(
    applyGoal(model.setSetting(own, 'walls', 'solid').project, 'coupon').notes[0],
    /check the score/,
  );
});

test('another game gets its own score for the goal, and keeps a score that the user chose', () => {
  const scoreIn = (project) =>
    model.setGame(project, 'candy-pop').project.campaign.rewards[0].settings.minScore;
  assert.equal(scoreIn(started('coupon')), GOAL_SCORES['candy-pop'].easy);
  assert.equal(scoreIn(started('fair')), GOAL_SCORES['candy-pop'].hard);
  assert.equal(scoreIn(setScoreToWin(started('coupon'), 0, 333).project), 333);
});

const twin = ({ rewards, reward }) => rewards.push(structuredClone(reward));
const then =
  (...changes) =>
  (parts) =>
    changes.forEach((change) => change(parts));
const set = (part, values) => (parts) =>
  Object.assign(['reward', 'placement'].includes(part) ? parts[part].settings : parts[part], values);

// prettier-ignore
const MISTAKES = {
  'nothing': [() => {}, []],
  'nothing, with a server': [served, []],
  'an email address for the answers': [set('form', { action: 'me@brand.example' }), ['!form-action']],
  'two rewards of one name': [twin, ['!reward-1-name']],
  'a field with no name': [({ form }) => (form.fields[0].name = ''), ['!field-0-name']],
  'a closing date that is past': [set('settings', { endsAt: '2027-01-31' }), ['!campaign-ends-at']],
  'a form for winners, and no reward': [({ rewards }) => rewards.pop(), ['!campaign-lead-form']],
  'a score that no run can reach': [set('reward', { minScore: 900_000 }), ['!reward-0-min-score']],
  'a goal below the reward': [set('game', { goalScore: 50 }), ['goal-score']],
  'a reward for any run': [set('reward', { minScore: 0 }), ['reward-0-min-score']],
  'a reward for a prize that is off': [set('reward', { for: 'prize-two' }), ['!prize-two-visible-probability']],
  'a reward for no known prize': [set('reward', { for: 'gold' }), ['!reward-0-for']],
  'a prize that comes too late': [then(set('reward', { for: 'prize-one' }), set('game', { prizeOneVisibleProbability: 1, maxSeconds: 15 })), ['!prize-one-visible-probability']],
  'a prize that waits for too high a score': [set('game', { prizeOneVisibleProbability: 5, prizeOneMinScore: 900_000 }), ['prize-one-min-score']],
  'a prize with no reward': [set('game', { prizeOneVisibleProbability: 5 }), ['add-reward']],
  'a game with no food': [then(set('game', { foodVisibleProbability: 0, boosters: false })), ['!food-visible-probability', '!reward-0-min-score']],
  'white on white': [set('theme', { '--game-panel': 'white', '--game-panel-text': '#fffd' }), ['!game-panel-text']],
  'white on yellow-green': [set('theme', { '--game-accent': '#9c3', '--game-accent-text': 'white' }), ['game-accent-text']],
  'a dark panel alone, whose text adapts': [set('theme', { '--game-panel': 'black' }), []],
  'answers to localhost': [set('form', { action: 'http://localhost:3000/leads' }), ['!form-action']],
  'answers over http': [set('form', { action: 'http://forms.example/1' }), ['!form-action']],
  'a site that only begins like a local one': [set('form', { action: 'https://10.forms.example/1' }), []],
  'a link to the office network': [set('reward', { href: 'https://192.168.1.4/shop' }), ['reward-0-href']],
  'a picture over http': [set('game', { logoImage: 'http://brand.example/logo.png' }), ['logo-image']],
  'a picture that is not in the download': [set('game', { foodImage: 'img/a.png' }), ['food-image']],
  'a picture on her disk': [set('game', { logoImage: 'C:\\logo.png' }), ['logo-image']],
  'a limit on plays with no server': [set('promotion', { playLimit: 3 }), ['!campaign-endpoint']],
  'a server with another name': [then(served, set('settings', { name: 'spring' })), ['!campaign-endpoint']],
  'a server that knows no site': [then(served, set('server', { origins: [] })), ['!server-origins']],
  'a server, and a code in the page': [then(served, set('reward', { code: 'BOX' })), ['reward-0-code']],
  'a server, and a name that it spells otherwise': [then(served, set('reward', { name: 'free box' })), ['!reward-0-name']],
  'a server, and a longer run than it allows': [then(served, set('game', { maxSeconds: 900 })), ['max-seconds']],
  'a server, and dates with no time zone': [then(served, set('settings', { endsAt: '2028-01-01' })), ['server-time-zone']],
  'a pop-up for a mouse only': [set('placement', { openOn: 'exit' }), ['placement-open-on'], 'popup'],
  'a kiosk with a picture from the web': [set('game', { logoImage: 'https://brand.example/logo.png' }), ['logo-image'], 'fair'],
  'a goal’s English in a Spanish game': [({ project, form }) => ((project.language = 'es'), (form.button = 'Enviar')), ['field-1-label']],
};

for (const [name, [change, expected, goal]] of Object.entries(MISTAKES))
  test(`the check of ${name}`, () => {
    const project = projectWith(change, goal);
    assert.deepEqual(found(project), expected);
    for (const { message } of findingsOf(project, { now }))
      assert.doesNotMatch(message, /prize-(one|two)|min-score|visible-/);
  });

test('a missing file blocks, and a picture that does not load is a caution', () => {
  const project = projectWith(
    set('game', { logoImage: 'dropped/a-1.png', foodImage: 'https://brand.example/a.png' }),
  );
  assert.deepEqual(found(project), []);
  assert.deepEqual(found(project, { isMissing: () => true }), ['!logo-image', 'food-image']);
});

test('a reward that the bots do not win is a caution, once they have played enough', () => {
  const project = projectWith(set('reward', { minScore: 900 }));
  const run = (score) => ({ score, prizes: [], reason: 'time' });
  const said = (count, ...scores) => {
    const [beginner, average, expert] = scores.map(run);
    const rounds = Array(count).fill({ beginner, average, expert });
    return findingsOf(project, { now, rounds })
      .map(({ message }) => message)
      .join();
  };
  assert.match(
    said(TRIAL_ROUNDS, 100, 200, 300),
    /nobody won “A free box”. It needs 900 points, and the best run had 300/,
  );
  assert.match(said(TRIAL_ROUNDS, 100, 200, 900), /only experts/);
  assert.equal(said(TRIAL_ROUNDS, 100, 900, 900) + said(3, 100, 200, 300), '');
});

test('a running server is compared with the page', () => {
  const { campaign } = projectWith(served);
  const compare = (status) => differencesFrom(campaign, { state: 'open', ...status }).join('\n');
  const reward = { name: 'reward-1', available: true };
  assert.equal(compare({ rewards: [reward], consents: { consent: 'Send me news and offers' } }), '');
  assert.match(compare({ rewards: [{ ...reward, available: false }] }), /no codes for “A free box”/);
  assert.match(
    compare({ state: 'closed', rewards: [{ name: 'cake' }], consents: { consent: 'Yes' } }),
    /closed.\n.*not know “A free box”.*\n.*“cake”.*\n.*consent to “Yes”/,
  );
});

test('the odds go by her labels, and by the pace at which codes unlock', () => {
  const project = projectWith(
    then(
      served,
      twin,
      ({ reward }) => (reward.rules = { releaseCount: 5, releasePer: 'hour', releaseBetween: '22:00-02:00' }),
    ),
  );
  const { rewards } = model.oddsInputOf(project);
  assert.deepEqual(
    rewards.map(({ name }) => name),
    ['A free box (reward 1)', 'A free box (reward 2)'],
  );
  assert.deepEqual(
    rewards.map(({ release }) => release),
    [{ count: 5, per: 'hour', between: { from: 1320, to: 1560 } }, undefined],
  );
});

test('any project can be checked, and given any goal', () => {
  for (const game of model.TAGS)
    fc.assert(
      fc.property(anyProject(game), fc.constantFrom(...Object.keys(GOALS)), (project, goal) => {
        for (const { message } of findingsOf(project, { now })) assert.match(message, /\S/);
        const { theme, placement } = applyGoal(project, goal).project;
        assert.deepEqual([theme, placement.kind], [project.theme, GOALS[goal].placement]);
      }),
      fuzzing(20),
    );
});

test('another game’s campaign of the same name is pointed out', () => {
  const project = projectWith(() => {});
  assert.deepEqual(found(project, { others: [project, { ...project, game: 'candy-pop' }] }), [
    'rename-campaign',
  ]);
  assert.deepEqual(found(project, { others: [model.setGame(project, 'candy-pop').project] }), []);
});
