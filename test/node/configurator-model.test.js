import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8 } from 'fflate';
import * as model from '../../src/configurator/model/index.js';
import { scale } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import { toName } from '../../src/protocol/limits.js';
import { play } from '../support/play.js';

const { droppedPath, describeScale, newProject, setGame, setSetting, setTheme, TABLES, TAGS } = model;
const PNG = strToU8('\x89PNG\r\n\x1a\n', true);
const describe = (game, name, value) =>
  describeScale(setSetting(newProject(game), name, value).project, name);

test('an edit is parsed, a default is dropped, and a bad value changes nothing', () => {
  const { project } = setSetting(newProject(), 'maxSeconds', '2 min');
  assert.deepEqual(project.settings, { boosters: true, maxSeconds: 120 });
  assert.deepEqual(setSetting(project, 'maxSeconds', 3600).project, newProject());
  assert.deepEqual(setSetting(project, 'maxSeconds', 1).project.settings, { boosters: true, maxSeconds: 5 });
  const refusals = [
    setSetting(project, 'maxSeconds', 'soon'),
    ...['red; } body { color: red', '</style>', '`', '"open', 'rgb(0', 'v-bind(x)'].map((css) =>
      setTheme(project, '--game-font', css),
    ),
  ];
  for (const refused of refusals) assert.deepEqual([refused.project, refused.notes.length], [project, 1]);
});

test('a new project of any game has boosters, and a snippet without them opens without them', () => {
  for (const tag of TAGS) {
    assert.equal(model.markupOf(newProject(tag)), `<${tag} boosters="on"></${tag}>`);
    assert.deepEqual(model.readProject(newProject(tag)), { project: newProject(tag), notes: [] });
    assert.deepEqual(model.readSnippet(`<${tag}></${tag}>`, newProject(tag)).project.settings, {});
  }
});

test('another game keeps the brand, and has a board of its own', () => {
  const settings = { logoImage: 'logo.png', horizontalGridSize: 12, snakeBaseSpeed: 9 };
  assert.deepEqual(setGame({ ...newProject(), settings }, 'candy-pop').project.settings, {
    logoImage: 'logo.png',
  });
});

test('every scale has a description', () => {
  assert.equal(describe('snake-game', 'snakeBaseSpeed', 3), 'one move every 246 ms');
  assert.equal(describe('candy-blast', 'candySize', 5), 'about 7 candies across');
  assert.deepEqual(
    [0, 5, 10].map((value) => describe('candy-pop', 'prizeOneVisibleProbability', value)),
    ['never', 'once, after about 12 s', 'once, at the start'],
  );
  assert.equal(describe('snake-game', 'trapVisibleProbability', 5), 'about every 12 s');
  const settings = { prizeTwoVisibleProbability: 5, prizeTwoMaxVisibleTimes: 3 };
  assert.equal(
    describeScale({ ...newProject(), settings }, 'prizeTwoVisibleProbability'),
    'up to 3 times, about 12 s apart',
  );
  assert.deepEqual(
    [5, 10].map((value) => describe('snake-game', 'trapVisibleDuration', value)),
    ['stays for 6 s', 'stays until taken'],
  );
  for (const game of TAGS)
    for (const [name, { unit }] of Object.entries(TABLES[game]))
      for (const value of unit === 'scale' ? [0, 0.1, 5, 9.9, 10] : [])
        assert.doesNotMatch(describe(game, name, value), /^$|NaN|Infinity|e-\d/, name);
});

test('a new scale has a description too', (t) => {
  TABLES['candy-pop'].wobble = scale({ default: 4, group: 'play', about: '' });
  t.after(() => delete TABLES['candy-pop'].wobble);
  assert.equal(describeScale(newProject('candy-pop'), 'wobble'), '4 out of 10');
});

test('a speed-up does what its description says', () => {
  const settings = {
    speedUpScale: 4,
    speedUpVisibleProbability: 10,
    speedUpVisibleDuration: 10,
    horizontalGridSize: 6,
    verticalGridSize: 6,
  };
  const { events } = play(catalogue[0], { settings, level: 'beginner' });
  const { stepMs } = events.find(({ name }) => name === 'SpeedIncreased').detail;
  assert.equal(describe('snake-game', 'speedUpScale', 4), `each move ${246 - stepMs} ms shorter`);
});

test('a dropped file gets a safe name by what it holds, unless it is no image', () => {
  assert.match(droppedPath('../Crème | "1".JPG', PNG), /^dropped\/creme-1-[\da-f]{8}\.png$/);
  assert.match(
    droppedPath('شعار.svg', strToU8('<?xml version="1.0"?>\n<svg></svg>')),
    /^dropped\/image-\w+\.svg$/,
  );
  assert.notEqual(droppedPath('a.png', PNG), droppedPath('a.png', Uint8Array.of(...PNG, 1)));
  for (const text of ['', 'Hello', '<html><svg></svg>'])
    assert.equal(droppedPath('a.png', strToU8(text)), undefined);
});

test('a new field or reward gets a name that no other has, after a removal too', () => {
  const { campaign } = newProject();
  const { rewards, form } = campaign;
  function add(count) {
    for (let added = 0; added < count; added++) {
      form.fields.push(model.newField(campaign));
      rewards.push(model.newReward(campaign));
    }
    return [
      form.fields.map(({ name }) => name).join(' '),
      rewards.map(({ settings }) => settings.name).join(' '),
    ];
  }
  assert.deepEqual(add(5), [
    'email consent name field-4 field-5',
    'reward-1 reward-2 reward-3 reward-4 reward-5',
  ]);
  for (const list of [form.fields, rewards]) for (const index of [3, 0]) list.splice(index, 1);
  assert.deepEqual(add(2), [
    'consent name field-5 email field-6',
    'reward-2 reward-3 reward-5 reward-4 reward-6',
  ]);
});

test('each new campaign has a name of its own, and a typed name is made fit for the server', (t) => {
  let now = Date.parse('2027-03-03T12:00Z');
  t.mock.method(Date, 'now', () => now++);
  const names = [...TAGS, ...TAGS].map(model.newCampaignName);
  assert.equal(new Set(names).size, names.length);
  for (const name of [...names, toName('Café & cake!'), toName('long '.repeat(20))]) {
    const campaign = { on: true, settings: { name }, rewards: [{ label: 'Cake', settings: { name } }] };
    const file = JSON.parse(model.campaignFileOf(model.setCampaign(newProject(), campaign).project).text);
    assert.match(name, /^[\w-]{1,64}$/);
    assert.deepEqual([file.name, file.rewards[0].name], [name, name]);
  }
});
