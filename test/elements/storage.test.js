import { expect } from '@open-wc/testing';
import { playWithBot } from '../support/in-page/bot.js';
import { clock, click, details, forEachGame, part, STORAGE_KEY } from './harness.js';

forEachGame('storage', ({ tag, mount }) => {
  const TIMED = 'max-seconds="20"';
  /** As the first release wrote it. Every later one must read it. */
  const VERSION_1 = `{"version":1,"muted":true,"best":{"${tag} maxSeconds=20":987654}}`;

  async function scoreAndEnd(game) {
    await playWithBot(game, { until: 'ScoreChanged' });
    while (game.state === 'playing') await clock.unpaintedFrame(250);
    await clock.endTask();
    expect(game.score).to.be.above(0);
    return details('GameOver').at(-1);
  }

  it('keeps the best score for each set of rule settings, and writes nothing before play', async () => {
    const game = await mount(TIMED);
    expect(localStorage).to.have.length(0);
    const result = await scoreAndEnd(game);
    expect(result).to.include({ newBest: true, bestScore: game.score });
    expect(await scoreAndEnd(game), 'a tie').to.include({ newBest: false, bestScore: result.score });
    const next = await mount(`${TIMED} seed="other" text-title="Other"`);
    expect(next.bestScore).to.equal(result.score);
    next.maxSeconds = 21;
    expect(next.bestScore).to.equal(0);
  });

  it('keeps the player’s mute, but not the page’s', async () => {
    const game = await mount('muted');
    game.muted = false;
    expect(localStorage).to.have.length(0);
    await click(part(game, 'mute'));
    expect((await mount()).muted).to.equal(true);
  });

  it('reads format version 1', async () => {
    localStorage.setItem(STORAGE_KEY, VERSION_1);
    expect(await mount(TIMED)).to.include({ bestScore: 987654, muted: true });
  });

  it('reads and writes nothing with storage="none"', async () => {
    localStorage.setItem(STORAGE_KEY, VERSION_1);
    const game = await mount(`${TIMED} storage="none"`);
    expect(game).to.include({ bestScore: 0, muted: false });
    await click(part(game, 'mute'));
    expect(await scoreAndEnd(game)).to.include({ newBest: true, bestScore: game.score });
    expect({ ...localStorage }).to.eql({ [STORAGE_KEY]: VERSION_1 });
  });

  it('starts afresh from damaged data', async () => {
    for (const damaged of ['{', 'null', '{"version":1,"best":7}', VERSION_1.replace('987654', '"x"')]) {
      localStorage.setItem(STORAGE_KEY, damaged);
      expect((await mount(TIMED)).bestScore, damaged).to.equal(0);
    }
  });

  it('leaves a later format’s data alone', async () => {
    localStorage.setItem(STORAGE_KEY, '{"version":2}');
    const game = await mount();
    await click(part(game, 'mute'));
    expect([game.muted, localStorage.getItem(STORAGE_KEY)]).to.eql([true, '{"version":2}']);
  });
});
