import { expect, oneEvent } from '@open-wc/testing';
import { clock, finish, flush, forEachGame, part, pass, reach, textOf } from './harness.js';

const SCREENS = { ready: 'start', paused: 'paused', over: 'game-over' };
const PLAY = {
  en: 'Play',
  es: 'Jugar',
  fr: 'Jouer',
  de: 'Spielen',
  pt: 'Jogar',
  ar: 'العب',
  'pt-BR': 'Jogar',
  ja: 'Play',
  '': 'Play',
};

forEachGame('appearance', ({ definition, mount }) => {
  for (const [ui, hasScreens, hasHud] of [
    ['full', true, true],
    ['hud', false, true],
    ['none', false, false],
  ]) {
    it(`shows what ui="${ui}" asks for`, async () => {
      const game = await mount(`ui="${ui}"`);
      for (const [state, screen] of Object.entries(SCREENS)) {
        await reach(game, state);
        await pass(1000);
        expect([!!part(game, `${screen}-screen`), !!part(game, 'hud')], state).to.eql([hasScreens, hasHud]);
        expect(part(game, 'board').clientWidth).to.be.above(100);
      }
    });
  }

  it('replaces each screen’s content with its slot, also one filled later', async () => {
    const game = await mount('', { inside: '<p slot="start">a</p><p slot="paused">b</p>' });
    game.insertAdjacentHTML('beforeend', '<p slot="game-over">c</p>');
    for (const [state, screen] of Object.entries(SCREENS)) {
      await reach(game, state);
      await pass(1000);
      expect([...game.children].filter((child) => child.offsetHeight).map(({ slot }) => slot)).to.eql([
        screen,
      ]);
      expect(!!part(game, 'main-button')).to.equal(false);
    }
  });

  it('is restyled through parts and variables', async () => {
    const before = '<style>#game { --game-font: cursive } #game::part(title) { color: rgb(1, 2, 3) }</style>';
    const game = await mount('', { before });
    const { color, fontFamily } = getComputedStyle(part(game, 'title'));
    expect([color, fontFamily]).to.eql(['rgb(1, 2, 3)', 'cursive']);
  });

  it('keeps the button’s text readable on any accent, also after a change', async () => {
    const game = await mount('', { before: '<style>#game { --game-accent: navy }</style>' });
    const textColor = () => getComputedStyle(part(game, 'main-button')).color;
    expect(textColor()).to.equal('rgb(255, 255, 255)');
    for (const [accent, color] of [
      ['oklch(0.95 0.1 100)', 'rgb(0, 0, 0)'],
      ['#c00', 'rgb(255, 255, 255)'],
    ]) {
      game.style.setProperty('--game-accent', accent);
      // Two probes follow the accent, so the first event may be left from the change before.
      const probe = game.shadowRoot.querySelector('.probe');
      do await oneEvent(probe, 'transitionend');
      while (probe.getAnimations({ subtree: true }).length);
      expect(textColor(), accent).to.equal(color);
    }
  });

  it('shows on-screen buttons as `controls` asks, and never mirrors them', async () => {
    const game = await mount();
    game.start();
    for (const controls of ['auto', 'none', 'always']) {
      game.controls = controls;
      await flush();
      expect(!!part(game, 'pad'), controls).to.equal(controls === 'always' && !!definition.buttons);
    }
    const places = () =>
      [...game.shadowRoot.querySelectorAll('[part~=pad-button], [part~=board], [part~=board] > *')].map(
        (each) => Math.round(each.getBoundingClientRect().x),
      );
    const leftToRight = places();
    game.parentNode.dir = 'rtl';
    await clock.settle();
    expect(places()).to.eql(leftToRight);
    expect(getComputedStyle(part(game, 'hud')).direction).to.equal('rtl');
  });

  it('follows the nearest lang', async () => {
    const game = await mount();
    for (const [lang, play] of Object.entries(PLAY)) {
      game.parentNode.lang = lang;
      await flush();
      expect(textOf(game, 'main-button'), lang).to.equal(play);
    }
    game.lang = 'de';
    await flush();
    expect(textOf(game, 'main-button')).to.equal('Spielen');
  });

  it('writes numbers as the language does', async () => {
    const game = await mount('lang="ar-EG"');
    game.start();
    await flush();
    expect(textOf(game, 'score')).to.contain('٠');
  });

  it('takes text-* as plain text, in any language', async () => {
    const markup = '<b>Fish & chips</b>';
    const game = await mount(
      `lang="fr" text-title="${markup}" text-start="${markup}" text-time-up="${markup}"`,
    );
    expect([textOf(game, 'title'), textOf(game, 'main-button')]).to.eql([markup, markup]);
    game.removeAttribute('text-start');
    await flush();
    expect(textOf(game, 'main-button')).to.equal('Jouer');
    game.start();
    await finish(game);
    await pass(1000);
    expect(textOf(game, 'title')).to.equal(markup);
  });
});
