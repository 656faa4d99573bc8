import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as model from '../../../src/configurator/model/index.js';
import { anyProject, hostileProject } from '../../support/projects.js';

const { FORMATS, linkOf, newProject, readLink, readSnippet, setCampaign, setSetting, snippetOf, TAGS } =
  model;
const SEEDED = { seed: 9, numRuns: 40 };

/** People have saved such links. Never replace it: add one for each later version. */
const VERSION_1 =
  'v1.824de2d4.XVBdSsNAEL5KGV8TLCIIQQQV9QD6pPgwSb6mS_cn7m5sNeQ-3sOLOdNUKb4sO_P97o7UsQNVlDxvUO6HghJyNr5LVI0zcMMJjz3QUnVRkBuSaahasU0oKGOXn0y26nIbv78cFpf1FU2CrKHeI5V745KbBj4L7QTny-VZrRzLvhu4UzGSRDfsejadV1mQM8dBMo4L-blwEwffrEVhwe19iE52NVYhoozYcmzVXUbZj7QysK2oX_7kcGysqrmGlfnuMOeP_hiOeBtM1Hdrkem1IG6y0WJ06rHVxvWQ837xEDRyDp-zfs2vF3XY_fvXQ48ZkJ5y76P5RBk8aNKkyH4jbCX3iCZICdoCG01JiO8QjXxSNJ3xmieSbBye1aAi8Zh-AA';

for (const game of TAGS) {
  test(`${game}: any project comes back from its link and from each snippet`, () =>
    fc.assert(
      fc.property(anyProject(game), (project) => {
        assert.deepEqual(readLink(`https://kit.example/#${linkOf(project).hash}`), { project, notes: [] });
        // Only what no snippet holds may come from the project that is open.
        const { server, promotion, webhooks, rewards } = project.campaign;
        const { kind, settings } = project.placement;
        const current = {
          ...setCampaign(newProject(), { server, promotion, webhooks }).project,
          size: kind === 'page' ? {} : project.size,
          placement: {
            kind: 'page',
            settings: Object.fromEntries(
              Object.entries(settings).filter(([name]) => !(name in model.PLACEMENT_TABLES[kind])),
            ),
          },
        };
        current.campaign.rewards = rewards.map(({ settings: { name }, rules }) => ({
          label: '',
          settings: { name },
          rules,
        }));
        for (const format of FORMATS)
          assert.deepEqual(readSnippet(snippetOf(project, format), current), { project, notes: [] });
      }),
      { ...SEEDED, examples: [[hostileProject(game)]] },
    ));
}

test('a link of version 1 still opens', () => {
  const { project, notes } = readLink(VERSION_1);
  assert.deepEqual(notes, []);
  assert.deepEqual(project, {
    game: 'snake-game',
    settings: { snakeBaseSpeed: 7, music: false, textTitle: 'Crème <b>' },
    theme: { '--game-accent': '#e4002b' },
    language: 'es',
    campaign: {
      on: true,
      settings: { name: 'crunch', leadForm: 'before-reward' },
      form: {
        fields: [{ name: 'email', label: 'Email', type: 'email', required: true }],
        action: '/news',
        button: 'Go',
      },
      rewards: [{ label: 'A box', settings: { name: 'box', for: 'prize-one' } }],
      ranking: { period: 'week' },
      server: { origins: [], timeZone: '' },
      promotion: {},
      webhooks: [],
    },
    placement: { kind: 'page', settings: {} },
    size: {},
  });
});

test('a link that is cut or changed anywhere gives a message and no project', () => {
  for (let at = 0; at < VERSION_1.length; at++) {
    for (const link of [
      VERSION_1.slice(0, at),
      `${VERSION_1.slice(0, at)}${VERSION_1[at] === 'x' ? 'y' : 'x'}${VERSION_1.slice(at + 1)}`,
    ]) {
      const { error, project } = readLink(link);
      assert.match(error, /damaged/);
      assert.equal(project, undefined);
    }
  }
  assert.match(readLink(VERSION_1.replace('v1', 'v3')).error, /newer/);
});

test('a link leaves dropped files out, and says which', () => {
  const { hash, leftOut } = linkOf(
    setSetting(newProject('food-catch'), 'foodImage', 'dropped/a-1.png|b.png').project,
  );
  assert.deepEqual(leftOut, ['dropped/a-1.png']);
  assert.deepEqual(readLink(hash).project.settings, { boosters: true, foodImage: 'b.png' });
});

test('a snippet holds only what differs, and keeps the page from shifting', () => {
  const { project } = setSetting(setSetting(newProject(), 'walls', 'wrap').project, 'snakeBaseSpeed', '7,5');
  for (const format of FORMATS) {
    assert.match(
      snippetOf(project, format),
      /<snake-game boosters="on" snake-base-speed="7.5"><\/snake-game>/,
    );
    assert.match(snippetOf(project, format), /snake-game:not\(:defined/);
  }
});

test('a damaged snippet gives a message and no project', () => {
  for (const [snippet, message] of [
    ['', /no game/],
    ['<p>Hello</p>', /no game/],
    ['<snake-game walls="solid></snake-game>', /inside a tag/],
    ['<snake-game walls="solid">', /lacks <\/snake-game>/],
    ['<game-campaign><snake-game></snake-game>', /lacks <\/game-campaign>/],
    ['x'.repeat(600_000), /too much/],
  ]) {
    const { error, project } = readSnippet(snippet);
    assert.match(error, message);
    assert.equal(project, undefined);
  }
});

test('a pasted snippet is not run, and what it cannot give is listed', () => {
  const { project, notes } = readSnippet(`<script>globalThis.wasRun = true</script>
    <game-campaign><snake-game walls=solid snake-base-sped=4 max-seconds=soon onclick="go()"><img></snake-game>
    <game-reward href="java&#9;script:go()">Box</game-reward></game-campaign><candy-pop></candy-pop>`);
  assert.equal(globalThis.wasRun, undefined);
  assert.deepEqual(project.settings, { walls: 'solid' });
  assert.deepEqual(project.campaign.rewards, [{ label: 'Box', settings: {} }]);
  for (const named of [
    '<script>',
    'mean snake-base-speed',
    '"soon"',
    'onclick',
    '<img>',
    'href',
    '<candy-pop>',
  ])
    assert.ok(
      notes.some((note) => note.includes(named)),
      named,
    );
});
