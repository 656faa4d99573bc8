import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { openRow, TAGS } from './all-games.js';
import { eventfulRuns, replaysOf } from './eventful-runs.js';

const TOUCH = { viewport: { hasTouch: true } };

/** What axe finds in a game, and each button under 44 px. */
async function audit(game, { finishAnimations, box }) {
  finishAnimations(game);
  const { violations, passes } = await window.axe.run(game, { rules: { 'target-size': { enabled: true } } });
  const small = [...game.shadowRoot.querySelectorAll('button')].filter(
    (button) => button.offsetWidth && Math.min(box(button).width, box(button).height) < 43.99,
  );
  return {
    state: game.state,
    sawButtons: passes.some(({ id }) => id === 'button-name'),
    faults: [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...small.map(({ outerHTML }) => outerHTML),
    ],
  };
}

test('axe finds nothing on any screen, and every button is at least 44 px', async (t) => {
  const host = await openRow(t, 'controls="always" prize-one-visible-probability="10"');
  await host.page.evaluate(axe.source);
  const clean = (state) => ({ state, sawButtons: true, faults: [] });
  for (const tag of TAGS) {
    assert.deepEqual(await host.one(tag, audit), clean('ready'), tag);
    for (const [command, seconds, state] of [
      ['start', 1, 'playing'],
      ['pause', 0.5, 'paused'],
      ['start', 8, 'over'],
    ]) {
      await host.one(tag, (game, _, command) => game[command](), command);
      await host.pass(seconds);
      assert.deepEqual(await host.one(tag, audit), clean(state), tag);
    }
  }
  await host.assertUnharmed();
});

test('the board is an application with a name and instructions', async (t) => {
  const host = await openRow(t);
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  const tree = await host.page.accessibility.snapshot({ interestingOnly: false });
  const boards = flatten(tree).filter(({ role }) => role === 'application');
  assert.equal(new Set(boards.map(({ name }) => name)).size, TAGS.length);
  for (const { name, description } of boards) assert.match(description, /arrow|Left or Right/i, name);
  await host.assertUnharmed();
});

/** The state, the focused part, and whether a ring shows it. */
function focusOf(game, { find }) {
  const focused = game.shadowRoot.activeElement;
  const ring = focused?.matches('.board')
    ? getComputedStyle(find(game, '.column'), '::after')
    : focused && getComputedStyle(focused.matches('.tool') ? focused.firstElementChild : focused);
  return [game.state, focused && [...focused.part].at(-1), ring?.outlineStyle === 'solid'];
}

const inputsOf = (game) => JSON.stringify(game.replay().inputs);

test('the keyboard alone goes through every screen, with focus in sight and in its place', async (t) => {
  const host = await openRow(t);
  for (const tag of TAGS) {
    const press = async (key, seconds, expected) => {
      await host.page.keyboard.press(key);
      await host.pass(seconds);
      if (expected)
        assert.deepEqual(await host.one(tag, focusOf), [...expected, true], `${tag} after ${key}`);
    };
    for (const part of ['fullscreen', 'mute', 'main-button']) await press('Tab', 0, ['ready', part]);
    await press('Enter', 1.25, ['playing', 'board']);
    const untouched = await host.one(tag, inputsOf);
    for (const key of ['ArrowUp', 'ArrowLeft', 'Space']) await press(key, 0.25);
    assert.notEqual(await host.one(tag, inputsOf), untouched, tag);
    await press('Escape', 0.25, ['paused', 'main-button']);
    await press('Enter', 7.5, ['over', 'main-button']);
    await press('Enter', 0.25, ['playing', 'board']);
    await press('Escape', 0.5, ['paused', 'main-button']);
    await press('Tab', 0, ['paused', 'button']);
  }
  await host.assertUnharmed();
});

test('single taps alone go through every screen, in a small box too', async (t) => {
  const host = await openRow(t, '', TOUCH);
  for (const tag of TAGS) {
    const tap = async (selector, seconds, state) => {
      const { x, y, width, height } = await host.one(
        tag,
        (game, { box, find, finishAnimations }, selector) => {
          finishAnimations(game);
          return box(find(game, selector));
        },
        selector,
      );
      assert.ok(width, `${tag} shows ${selector}`);
      await host.page.touchscreen.tap(x + width * 0.3, y + height * 0.85);
      await host.until((tag, state) => window[tag].state === state, tag, state);
      await host.pass(seconds);
    };
    await tap('.main', 1.25, 'playing');
    const untouched = await host.one(tag, inputsOf);
    await tap(tag === 'falling-candy' ? '[value=move-left]' : '.board', 0.5, 'playing');
    assert.notEqual(await host.one(tag, inputsOf), untouched, tag);
    await tap('.pause', 0.25, 'paused');
    await tap('.main', 7.5, 'playing');
    assert.equal(await host.one(tag, (game) => game.state), 'over');
    await tap('.main', 0, 'playing');
  }
  await host.assertUnharmed();
});

test('the live region tells of levels, lives, prizes and the result, without chatter', async (t) => {
  const runs = eventfulRuns(45);
  const host = await openRow(t);
  const heard = await host.each(async (game, { find }, replays) => {
    const region = find(game, '[aria-live=polite]');
    const said = [];
    new MutationObserver(() => said.push(region.textContent.trim())).observe(region, {
      childList: true,
      subtree: true,
    });
    game.watch(replays[game.id]);
    while (game.state === 'playing') await window[Symbol.for('clock')].unpaintedFrame(250);
    return said.filter(Boolean);
  }, replaysOf(runs));
  for (const tag of TAGS) {
    const { score, prizes, elapsedMs } = runs[tag].ending;
    const said = heard[tag];
    assert.ok(said.at(-1).includes(`Score: ${score.toLocaleString('en')}`), `${tag}: ${said}`);
    assert.equal(said.includes('Gold prize'), prizes.length > 0, `${tag}: ${said}`);
    assert.ok(said.length <= 2 + elapsedMs / 3000, `${tag}: ${said}`);
  }
  assert.ok(TAGS.some((tag) => heard[tag].includes('Gold prize')));
  assert.ok(heard['falling-candy'].includes('Level 2'), heard['falling-candy'].join());
  assert.match(heard['food-catch'].join(), /Lives: 2/);
  assert.match(heard['food-catch'].join(), /Faster|Level 2/);
  await host.assertUnharmed();
});
