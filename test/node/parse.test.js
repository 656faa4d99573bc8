import assert from 'node:assert/strict';
import { test } from 'node:test';
import { misspelling, parseSetting, parseSettings } from '../../src/core/parse.js';
import {
  choice,
  decimal,
  flag,
  image,
  images,
  percent,
  points,
  scale,
  string,
  whole,
} from '../../src/core/settings.js';
import { likelyName } from '../../src/core/spelling.js';

const table = {
  baseSpeed: scale({ default: 3 }),
  bonusPercent: percent({ default: 50 }),
  minScore: points({ default: 10 }),
  maxSeconds: whole('seconds', { default: 30, min: 5, max: 3600 }),
  timeLimit: decimal('seconds', { default: 60, min: 1, max: 3600 }),
  walls: choice(['wrap', 'solid'], {}),
  muted: flag({ default: false }),
  music: flag({ default: true }),
  textTitle: string('text', {}),
  logoImage: image({}),
  foodImage: images({}),
  backgroundColor: string('color', {}),
};

const parse = (name, raw) => parseSetting(name, table[name], raw, (text) => text === 'teal');

function reads(name, value, ...forms) {
  for (const raw of forms) assert.deepEqual(parse(name, raw), { value }, `${name}: ${raw}`);
}

test('numbers are read as people type and paste them', () => {
  reads('baseSpeed', 7.5, 7.5, '7.5', ' 7.5\n', '7,5', '“7.5”', '‘7,5’', '"7.5"', '7.5/10', '+7.5');
  reads('baseSpeed', 1, '1.000', '1,000');
  reads('baseSpeed', 0, '-0', -0);
  reads('bonusPercent', 5, '5', '5%', '5 %');
  reads('maxSeconds', 60, '60s', '60 S', '60 seconds', '1 min');
  reads(
    'minScore',
    1000,
    '1,000',
    '1.000',
    '1 000',
    '1\u00a0000',
    '1\u202f000',
    "1'000",
    '1000 points',
    '1e3',
  );
  reads('minScore', 1_000_000, '1,000,000', '1.000.000');
});

test('a number that could be thousands or decimals keeps its reading, with a warning that names both', () => {
  for (const [raw, value, other] of [
    ['1,200', 1.2, 1200],
    ['1.200', 1.2, 1200],
    ['1.000', 1, 1000],
    ['“1,800 s”', 1.8, 1800],
    ['5,400', 5.4, 5400],
  ]) {
    const message = `time-limit="${raw}" is not clear: it could be ${value} or ${other}; using ${value}.`;
    const warning = { message, attribute: 'time-limit' };
    assert.deepEqual(parse('timeLimit', raw), { value, warning, isAmbiguous: true });
  }
  reads('timeLimit', 1.2, '1,2', '1.20', 1.2);
  reads('timeLimit', 1.125, 1.125);
  reads('timeLimit', 1000, '1,000', '1000');
  reads('timeLimit', 90, '1,500 min');
  reads('maxSeconds', 1200, '1,200', '1.200');
});

test('a choice takes any letter case', () => reads('walls', 'solid', 'solid', ' SOLID ', '“Solid”'));

test('a flag is on when present and empty, and off for four words', () => {
  reads('muted', true, '', 'muted', 'true', 'ON', 'yes', '1', true);
  reads('music', false, 'false', 'Off', ' no ', '0', 0, false);
});

test('any other empty or removed value gives the default', () => {
  reads('baseSpeed', 3, '', '  ', '“”', null, undefined);
  reads('walls', 'wrap', '', null);
  reads('muted', false, null);
  reads('music', true, null);
});

test('text keeps its quotes, and a URL loses them', () => {
  reads('textTitle', '“Go” <b>', ' “Go” <b> ');
  reads('logoImage', '/My Logo.png', ' “/My Logo.png” ');
  reads('logoImage', 'https://brand.example/a.png', new URL('https://brand.example/a.png'));
  reads('foodImage', 'a.png|b.png', ' a.png | "b.png" |', ['a.png', 'b.png']);
  reads('backgroundColor', 'teal', 'teal');
});

test('a warning names the attribute, the value, the range and the value used', () => {
  assert.deepEqual(parse('baseSpeed', '12'), {
    value: 10,
    warning: { attribute: 'base-speed', message: 'base-speed="12" is not a number from 0 to 10; using 10.' },
  });
  assert.equal(
    parse('walls', 'brick').warning.message,
    'walls="brick" is not one of wrap, solid; using wrap.',
  );
});

test('out of range is clamped, and unreadable falls back to the default', () => {
  for (const [name, raw, used] of [
    ['baseSpeed', '−2', 0],
    ['baseSpeed', Infinity, 10],
    ['minScore', '2.6', 3],
    ['baseSpeed', 'fast', 3],
    ['baseSpeed', NaN, 3],
    ['baseSpeed', '5s', 3],
    ['baseSpeed', '0x5', 3],
    ['minScore', '1,000.000', 10],
    ['music', 'maybe', true],
    ['backgroundColor', 'tael', ''],
    ['baseSpeed', Object.create(null), 3],
    ['baseSpeed', Symbol('speed'), 3],
    ['walls', `a${' '.repeat(1_000_000)}b`, 'wrap'],
  ]) {
    const { value, warning } = parse(name, raw);
    assert.equal(value, used);
    assert.match(warning.message, / is not /);
  }
});

test('settings go by property or attribute name, and other keys are left alone', () => {
  const given = { 'base-speed': '4', minScore: -1, wals: 'solid', id: 'game', constructor: 1 };
  const { values, warnings } = parseSettings(table, given);
  assert.deepEqual([values.baseSpeed, values.minScore, values.walls], [4, 0, 'wrap']);
  assert.deepEqual(Object.keys(values), Object.keys(table));
  assert.deepEqual(
    warnings.map(({ attribute }) => attribute),
    ['min-score', 'wals'],
  );
});

test('a likely misspelling is given the right name', () => {
  for (const written of ['base-sped', 'base-speeed', 'bsae-speed', 'basespeed', 'base_speed']) {
    assert.match(misspelling(written, table).message, new RegExp(`^${written} .*Did you mean base-speed\\?`));
  }
  for (const written of ['prize-twe-image', 'prize-2-image'])
    assert.equal(likelyName(written, ['prize-one-image', 'prize-two-image']), 'prize-two-image');
});

test("the right name and a page's own attributes are no misspellings", () => {
  for (const name of [
    'base-speed',
    'id',
    'class',
    'style',
    'slot',
    'lang',
    'title',
    'data-speed',
    'aria-label',
  ]) {
    assert.equal(misspelling(name, table), undefined, name);
  }
});

test('a shortened name is matched to the setting that it ends', () => {
  const names = ['seed', 'snake-base-speed', 'food-image', 'text-title'];
  assert.equal(likelyName('speed', names), 'snake-base-speed');
  assert.equal(likelyName('food-img', names), 'food-image');
  assert.equal(likelyName('title', names), undefined);
});
