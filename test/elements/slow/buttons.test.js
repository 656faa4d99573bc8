import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { commandsOf } from '../../../src/element/player-input.js';
import { click, finish, firedNames, flush, forEachGame, part, pass } from '../harness.js';

const buttonsFor = (...commands) =>
  commands
    .map(
      (name) => `<button type="button" id="${name}" commandfor="game" command="--${name}">${name}</button>`,
    )
    .join('');
const byId = (id) => document.getElementById(id);
const press = (key) => sendKeys({ press: key }).then(flush);

forEachGame('buttons and keys', ({ definition, mount }) => {
  it('obeys a page’s buttons once for each click, and takes the keyboard', async () => {
    const game = await mount('', { before: buttonsFor('start', 'pause', 'stop', 'restart', 'mute') });
    for (const [command, state] of [
      ['start', 'playing'],
      ['mute', 'playing'],
      ['pause', 'paused'],
      ['restart', 'playing'],
      ['stop', 'ready'],
    ]) {
      await click(byId(command));
      expect([game.state, document.activeElement.id], command).to.eql([state, 'game']);
    }
    expect(game.muted).to.equal(true);
    expect(firedNames('GameStarted', 'GamePaused', 'GameStopped')).to.eql([
      'GameStarted',
      'GamePaused',
      'GameStopped',
      'GameStarted',
      'GameStopped',
    ]);
  });

  it('obeys a page’s button by keyboard', async () => {
    const game = await mount('', { before: buttonsFor('start', 'pause') });
    for (const key of ['Enter', 'Space']) {
      for (const [command, state] of [
        ['start', 'playing'],
        ['pause', 'paused'],
      ]) {
        byId(command).focus();
        await press(key);
        expect(game.state, `${key} on ${command}`).to.equal(state);
      }
    }
  });

  it('ignores a disabled button, an unknown command and another element’s button', async () => {
    const before = `${buttonsFor('start', 'dance')}<button id="other" commandfor="dance" command="--start">x</button>`;
    const game = await mount('', { before });
    byId('start').disabled = true;
    for (const id of ['start', 'dance', 'other']) await click(byId(id));
    expect(game.state).to.equal('ready');
  });

  it('obeys a slotted button’s command, but not its value', async () => {
    const inside = `<p slot="start"><button id="vote" value="start">x</button>${buttonsFor('start')}</p>`;
    const game = await mount('', { inside });
    await click(byId('vote'));
    expect(game.state).to.equal('ready');
    await click(byId('start'));
    await press('p');
    expect(game.state).to.equal('paused');
  });

  const keyed = commandsOf(definition).filter((command) => Object.values(definition.keys).includes(command));
  if (keyed.length) {
    it('plays the same by a page’s buttons as by their keys', async () => {
      const game = await mount('', { before: buttonsFor(...keyed) });
      const inputsBy = async (give) => {
        game.restart();
        await pass(1000);
        for (const command of keyed) await give(command).then(() => pass(500));
        return game.replay().inputs;
      };
      const byKey = await inputsBy((command) =>
        press(Object.keys(definition.keys).find((code) => definition.keys[code] === command)),
      );
      expect(byKey).not.to.equal('');
      expect(await inputsBy((command) => click(byId(command)))).to.equal(byKey);
      expect(firedNames('GamePaused')).to.eql([]);
    });
  }

  for (const ui of ['full', 'none']) {
    it(`pauses and resumes on Escape and P with ui="${ui}"`, async () => {
      const game = await mount(`ui="${ui}"`);
      game.start();
      await flush();
      for (const key of ['Escape', 'p', 'P']) {
        for (const state of ['paused', 'playing']) {
          await press(key);
          expect(game.state, key).to.equal(state);
        }
      }
    });
  }

  it('leaves the keys with someone who is typing', async () => {
    const game = await mount('', { before: '<input id="email">' });
    byId('email').focus();
    game.start();
    await flush();
    await press('p');
    expect([game.state, byId('email').value]).to.eql(['playing', 'p']);
  });

  it('plays, pauses, resumes and mutes by its own buttons', async () => {
    const game = await mount();
    for (const [name, state] of [
      ['main-button', 'playing'],
      ['pause', 'paused'],
      ['main-button', 'playing'],
      ['mute', 'playing'],
    ]) {
      await click(part(game, name));
      expect(game.state, name).to.equal(state);
    }
    expect(part(game, 'mute')).to.have.attribute('aria-pressed', 'true');
  });

  it('asks for full screen, and accepts a refusal', async () => {
    const game = await mount('', { before: buttonsFor('fullscreen') });
    let asked = 0;
    game.requestFullscreen = () => Promise.reject(new Error(`Refusal ${++asked}`));
    await click(byId('fullscreen'));
    await click(part(game, 'fullscreen'));
    expect(asked).to.equal(2);
  });

  for (const [how, playAgain] of [
    ['a click', (game) => click(part(game, 'main-button'))],
    ['Space', () => press('Space')],
    ['Enter on the focused button', (game) => (part(game, 'main-button').focus(), press('Enter'))],
  ]) {
    it(`guards Play again for a moment against ${how}`, async () => {
      const game = await mount();
      game.start();
      await finish(game);
      await pass(1000);
      await playAgain(game);
      expect(game.state).to.equal('over');
      await pass(1000);
      await playAgain(game);
      expect(game.state).to.equal('playing');
    });
  }
});
