import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { loadCampaign } from '../../../scripts/generate/campaign.js';
import { block, fillBlocks, table } from '../../../scripts/generate/markdown.js';
import { loadPlacements } from '../../../scripts/generate/placements.js';
import { PARTS, SLOTS, VARIABLES } from '../../../scripts/generate/styling.js';
import { fromRoot, readFromRoot, ROOT } from '../../../scripts/paths.js';
import { SCREEN_NAMES } from '../../../src/element/screen-name.js';
import { catalogue } from '../../../src/games/catalogue.js';
import * as entry from '../../../src/index.js';

const { modules } = JSON.parse(readFromRoot('custom-elements.json'));
const isPlacement = ({ path }) => path.startsWith('lib/placements/');
/** What the main entry holds. */
const manifest = { modules: modules.filter((module) => !isPlacement(module)) };
const source = readdirSync(fromRoot('src/element'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFromRoot('src/element', file))
  .join('\n');

const found = (pattern, text = source) => [...text.matchAll(pattern)].map((match) => match[1]);
const namesOf = (list) => list.map(({ name }) => name);
const assertSame = (actual, expected) => assert.deepEqual(new Set(actual), new Set(expected));

test('the table of slots names the screens', () => assertSame(Object.keys(SLOTS), SCREEN_NAMES));

test('the table of variables names those that the styles and the palette read', () =>
  assertSame(Object.keys(VARIABLES), found(/(?:var\(\s*|')(--game-[\w-]+)/g)));

test('the table of parts names those in the templates', () => {
  const written = found(/\bpart="([^"]+)"/g).flatMap((names) => names.split(' '));
  assertSame(Object.keys(PARTS), [
    ...written.filter((name) => /^[\w-]+$/.test(name)),
    ...found(/\b(?:tool|awardItem)\(\s*[\w']+,\s*'([\w-]+)'/g),
    ...SCREEN_NAMES.map((name) => `${name}-screen`),
  ]);
});

test('the manifest and the entry hold the games and the campaign elements, and nothing else', () => {
  const declarations = manifest.modules.flatMap((module) => module.declarations);
  assertSame(
    declarations.map(({ tagName }) => tagName),
    [
      ...catalogue.map(({ rules }) => rules.tag),
      ...found(/define\('([\w-]+)'/g, readFromRoot('src/campaign/index.ts')),
    ],
  );
  assertSame(Object.keys(entry), namesOf(declarations));
});

const campaignModule = manifest.modules.find(
  ({ path }) => `./${path}` === JSON.parse(readFromRoot('package.json')).exports['./campaign'],
);

for (const { tag, source: path } of loadCampaign()) {
  const { name, attributes, members, events, slots, cssParts, cssProperties } =
    campaignModule.declarations.find(({ tagName }) => tagName === tag);
  const isCampaign = tag === 'game-campaign';
  const template = readFromRoot(isCampaign ? 'src/campaign/elements/steps.ts' : path);

  test(`${tag}: the manifest's attributes and members are the element's`, () => {
    assertSame(namesOf(attributes), entry[name].observedAttributes);
    // A plain field is on no prototype.
    const fields = found(/^ +declare (\w+):/gm, readFromRoot(path));
    for (const member of namesOf(members))
      assert.ok(member in entry[name].prototype || fields.includes(member), member);
    assert.equal(namesOf(members).includes('acceptLead'), isCampaign);
  });

  test(`${tag}: the manifest's parts are those in the template`, () => {
    const written = found(/\bpart=("[^"]+"|\$\{[^}]+\})/g, template).flatMap((value) =>
      found(/["']([\w -]+)["']/g, value),
    );
    assertSame(
      namesOf(cssParts),
      written.flatMap((names) => names.split(' ')),
    );
  });

  test(`${tag}: the manifest's slots are those that a page fills`, () => {
    // A campaign sorts its children that have no slot into these.
    const sorted = ['before', 'game', 'after', 'rewards', 'ranking'];
    const byTitle = found(/'([\w-]+)'/g, /const SLOTS[^;]+/.exec(template)?.[0] ?? '');
    const written = [...found(/<slot(?: name="([\w-]+)")?/g, template), ...byTitle];
    assertSame(
      namesOf(slots),
      written.map((slot = '') => (sorted.includes(slot) ? '' : slot)),
    );
  });

  test(`${tag}: the manifest's variables are those that its styles read`, () => {
    const styles = ['shared', 'steps', 'reward', 'leaderboard', 'form']
      .map((name) => readFromRoot(`src/campaign/elements/styles/${name}.ts`))
      .join('')
      .split('export const ')
      .find((each) => each.startsWith(`${tag.replace('game-', '')}Styles`));
    assertSame(namesOf(cssProperties), found(/var\(\s*(--game-[\w-]+)/g, styles));
  });

  test(`${tag}: an event's type spells out its detail`, () =>
    assert.equal(
      events.find((event) => event.name === 'GameWarning').type.text,
      'CustomEvent<{ message: string; attribute?: string }>',
    ));
}

for (const { path, declarations } of manifest.modules.filter((module) => module !== campaignModule)) {
  const [{ name, tagName, attributes, members, events }] = declarations;

  test(`${tagName}: the manifest gives the published path`, () => {
    const { exports } = JSON.parse(readFromRoot('package.json'));
    assert.equal(`./${path}`, exports['./*'].replace('*', tagName));
  });

  test(`${tagName}: the manifest's attributes are those that the element observes`, () =>
    assertSame(namesOf(attributes), entry[name].observedAttributes));

  test(`${tagName}: the manifest's members exist, and none is internal`, () => {
    for (const member of members) {
      assert.ok(member.name in entry[name].prototype, member.name);
      assert.doesNotMatch(member.name, /^#|Callback$|^(render|updated|styles)$/);
    }
    const readOnly = namesOf(members.filter((member) => member.readonly));
    for (const member of ['state', 'score', 'bestScore', 'runId', 'whenReady'])
      assert.ok(readOnly.includes(member), member);
    for (const member of ['start', 'pause', 'stop', 'restart', 'act', 'snapshot', 'replay', 'watch']) {
      assert.equal(members.find((each) => each.name === member)?.kind, 'method', member);
    }
  });

  test(`${tagName}: an event's type spells out its detail`, () =>
    assert.equal(
      events.find((event) => event.name === 'PrizeCollected').type.text,
      'CustomEvent<CommonDetail & { prize: PrizeName; points: number }>',
    ));
}

for (const { name: folder, tag } of loadPlacements()) {
  test(`${tag}: the manifest has its entry, attributes, members, parts and variables`, async () => {
    const { exports } = JSON.parse(readFromRoot('package.json'));
    const { declarations } = modules.find(({ path }) => `./${path}` === exports[`./${folder}`]);
    const [{ name, tagName, attributes, members, cssParts, cssProperties }] = declarations;
    const Element = (await import(`../../../src/placements/${folder}/index.js`))[name];
    const code = readdirSync(fromRoot('src/placements', folder), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => readFromRoot('src/placements', folder, file))
      .join('\n');
    assert.equal(tagName, tag);
    assertSame(namesOf(attributes), Element.observedAttributes);
    for (const member of members) assert.ok(member.name in Element.prototype, member.name);
    assertSame(
      namesOf(cssParts),
      found(/(?:\bpart="|\bcreate\('\w+', ')([\w -]+)/g, code).flatMap((names) => names.split(' ')),
    );
    assertSame(namesOf(cssProperties), found(/var\(\s*(--[a-z][\w-]+)/g, code));
  });
}

test('filling a page replaces its blocks and keeps its prose', () =>
  assert.equal(
    fillBlocks('page.md', `Before\n${block('one', 'old')}\nAfter`, { one: 'new $&' }),
    `Before\n${block('one', 'new $&')}\nAfter`,
  ));

test('a block that is unknown or unclosed is refused, and swallows no prose', () => {
  assert.throws(
    () => fillBlocks('page.md', block('two'), { one: '' }),
    /page\.md has an unknown block, "two"/,
  );
  const unclosed = `<!-- generated: one -->\nProse\n${block('two')}`;
  assert.throws(() => fillBlocks('page.md', unclosed, { one: '', two: '' }), /lacks the markers.*one/);
});

test('a bar in a cell does not split it', () =>
  assert.match(table(['Type'], [['a | b']]), /\| a \\\| b \|$/));

test('the generator names a word that it does not know', () => {
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/generate.ts', 'snak'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  assert.equal(status, 1);
  assert.match(stderr, /"snak" is not one of --check, snake-game/);
});
