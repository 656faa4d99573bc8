import { expect } from '@open-wc/testing';
import { kebabCase } from '../../src/core/settings.js';
import { tableOf } from '../../src/element/settings.js';
import { details, finish, flush, forEachGame, part, textOf, warnings } from './harness.js';

const otherValue = ({ kind, min, max, choices, default: preset }) =>
  ({ number: preset === max ? min : max, flag: !preset, choice: choices?.at(-1), color: 'teal' })[kind] ??
  'other';

forEachGame('settings', ({ tag, definition, mount }) => {
  it('reads every setting as an attribute and as a property, and goes back to its default', () => {
    const game = document.createElement(tag);
    for (const [name, setting] of Object.entries(tableOf(definition))) {
      const value = otherValue(setting);
      expect(game[name], name).to.equal(setting.default);
      game.setAttribute(kebabCase(name), ` ${value} `);
      expect(game[name], name).to.equal(value);
      game.removeAttribute(kebabCase(name));
      expect(game[name], name).to.equal(setting.default);
      game[name] = String(value);
      expect(game[name], name).to.equal(value);
    }
  });

  it('takes values as people type them, with no warning', async () => {
    const game = await mount(
      'max-seconds="60s" ui=" HUD " muted haptics="no" controls="" prize-one-visible-probability="7,5" prize-one-min-score="1.000" prize-one-run-percent="“5%”"',
    );
    expect(game).to.include({
      maxSeconds: 60,
      ui: 'hud',
      muted: true,
      haptics: false,
      controls: 'auto',
      prizeOneVisibleProbability: 7.5,
      prizeOneMinScore: 1000,
      prizeOneRunPercent: 5,
    });
    expect(warnings).to.eql([]);
  });

  it('shows a rule setting at once while ready, and otherwise in the next run', async () => {
    const game = await mount();
    game.maxSeconds = 6;
    expect(game.replay().settings.maxSeconds).to.equal(6);
    game.start();
    game.maxSeconds = 7;
    await finish(game);
    expect([game.maxSeconds, game.replay().settings.maxSeconds]).to.eql([7, 6]);
    game.start();
    expect(game.replay().settings.maxSeconds).to.equal(7);
  });

  it('applies a look setting during a run', async () => {
    const game = await mount();
    game.start();
    game.setAttribute('text-score', 'Crisps');
    game.backgroundColor = 'rgb(1, 2, 3)';
    await flush();
    expect(textOf(game, 'score')).to.contain('Crisps');
    const { data } = part(game, 'frame').querySelector('canvas').getContext('2d').getImageData(1, 1, 1, 1);
    expect([...data]).to.eql([1, 2, 3, 255]);
    expect(game.state).to.equal('playing');
  });

  it('gives the same board for a seed, and a new seed to each run without one', async () => {
    const game = await mount();
    const board = game.snapshot();
    game.start();
    await finish(game);
    game.start();
    expect(game.snapshot()).to.eql(board);
    game.removeAttribute('seed');
    game.restart();
    const { seed } = game.replay();
    game.restart();
    expect(game.replay().seed).not.to.be.oneOf([seed, 'contract']);
  });

  for (const [markup, attribute, words] of [
    ['max-seconds="2"', 'max-seconds', ['"2"', '5 to 3600', 'using 5']],
    ['prize-two-run-percent="lots"', 'prize-two-run-percent', ['"lots"', '0 to 100', 'using 100']],
    ['ui="tiny"', 'ui', ['"tiny"', 'full, hud, none', 'using full']],
    ['background-color="bleu"', 'background-color', ['"bleu"', 'colour']],
    ['max-secnds="9"', 'max-secnds', ['max-seconds']],
    ['prize-one-score-increment="5"', 'prize-one-visible-probability', ['never appears']],
  ]) {
    it(`warns once of ${markup}, and plays on`, async () => {
      const game = await mount(markup);
      game.className = 'changed';
      game.start();
      await finish(game);
      expect(details('GameWarning').map((detail) => detail.attribute)).to.eql([attribute]);
      expect(warnings).to.have.length(1);
      for (const word of [attribute, ...words]) expect(warnings[0]).to.contain(word);
    });
  }

  it('warns once of a bad property and of a misspelling that come later', async () => {
    const game = await mount();
    game.maxSeconds = {};
    game.maxSeconds = {};
    game.setAttribute('logo-imge', 'x');
    await flush();
    expect(details('GameWarning').map(({ attribute }) => attribute)).to.eql(['max-seconds', 'logo-imge']);
  });

  it('warns of a slot that no screen has', async () => {
    const game = await mount();
    game.innerHTML = '<p slot="gameover"></p><p slot="paused"></p><p></p>';
    await flush();
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('slot="gameover" is not one of start, paused, game-over');
  });

  it('shows no clock for a limit that is set during a run, until the next run', async () => {
    const game = await mount();
    game.maxSeconds = null;
    const hasClock = () => !!game.shadowRoot.querySelector('[part~=time]');
    game.start();
    game.maxSeconds = 30;
    await flush();
    // Candy Pop has a clock of its own.
    expect(hasClock()).to.equal(game.localName === 'candy-pop');
    game.restart();
    await flush();
    expect(hasClock()).to.equal(true);
  });

  it('does not warn of ordinary attributes, or of a conflict that the same task mends', async () => {
    const game = await mount(
      'class="a" title="b" lang="en" dir="ltr" data-seed="c" role="group" name="d" slot="e"',
    );
    game.prizeOneMinScore = 5;
    game.prizeOneVisibleProbability = 9;
    await flush();
    expect(warnings).to.eql([]);
  });
});
