import { expect } from '@open-wc/testing';
import { clock, details, firedNames, flush, forEachGame, pass, place, reach } from './harness.js';

const BEGIN = 'GameStarting GameStarted';
/** By state and method: the state after the call, then its events. */
const OUTCOMES = {
  ready: { start: `playing ${BEGIN}`, pause: 'ready', stop: 'ready', restart: `playing ${BEGIN}` },
  starting: { start: 'starting', pause: 'starting', stop: 'ready', restart: `playing ${BEGIN}` },
  playing: {
    start: 'playing',
    pause: 'paused GamePaused',
    stop: 'ready GameStopped',
    restart: `playing GameStopped ${BEGIN}`,
  },
  paused: {
    start: 'playing GameResumed',
    pause: 'paused',
    stop: 'ready GameStopped',
    restart: `playing GameStopped ${BEGIN}`,
  },
  over: { start: `playing ${BEGIN}`, pause: 'over', stop: 'ready', restart: `playing ${BEGIN}` },
};

const isPainted = (canvas) =>
  canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);

forEachGame('states', ({ tag, mount }) => {
  it('paints its backdrop in one frame, and is ready with its pieces in the next', async () => {
    const game = place(`<${tag} style="height: 480px"></${tag}>`).firstElementChild;
    await clock.settle();
    const layers = [...game.shadowRoot.querySelectorAll('.layers canvas')];
    await clock.frame(0);
    expect([layers.map(isPainted), firedNames('GameReady')]).to.eql([[true, false], []]);
    await clock.frame(0);
    expect([layers.map(isPainted), firedNames('GameReady')]).to.eql([[true, true], ['GameReady']]);
  });

  for (const [state, outcomes] of Object.entries(OUTCOMES)) {
    it(`answers every method while ${state}`, async () => {
      const game = await mount();
      for (const [method, outcome] of Object.entries(outcomes)) {
        game.stop();
        await reach(game, state);
        for (const input of [undefined, null, 7, 'x', {}, { type: 'no-such' }]) game.act(input);
        expect(Object.keys(OUTCOMES).filter((name) => game.matches(`:state(${name})`))).to.eql([state]);
        game[method]();
        expect([game.state, ...firedNames()].join(' '), method).to.equal(outcome);
      }
    });
  }

  it('is safe to call before it is on a page', () => {
    const game = document.createElement(tag);
    for (const method of ['pause', 'start', 'pause', 'restart', 'stop', 'replay', 'focus']) game[method]();
    expect(game).to.include({ state: 'ready', score: 0, bestScore: 0 });
    expect(game.snapshot()).to.include({ tick: 0, score: 0, over: false });
  });

  it('keeps its read-only properties', async () => {
    const game = await mount();
    for (const name of ['state', 'score', 'bestScore', 'runId', 'whenReady'])
      expect(Reflect.set(game, name, 1), name).to.equal(false);
  });

  it('begins within a second, stands still while paused, and resets on stop()', async () => {
    const game = await mount();
    const first = game.snapshot();
    game.start();
    await pass(1250);
    game.pause();
    const paused = game.snapshot();
    expect(paused.tick).to.be.within(15, 75);
    await pass(2000);
    expect(game.snapshot()).to.eql(paused);
    expect(details('GamePaused')[0].elapsedMs).to.be.closeTo((paused.tick * 1000) / 60, 1);
    game.stop();
    expect(game.snapshot()).to.eql(first);
  });

  it('gives each run its own id', async () => {
    const game = await mount();
    game.start();
    const { runId } = game;
    game.restart();
    expect(game.runId).not.to.equal(runId);
    expect(details('GameStarted').map((detail) => detail.runId)).to.eql([runId, game.runId]);
    expect(details('GameStarting').map((detail) => detail.runId)).to.eql([runId, game.runId]);
    expect(details('GameStopped')[0].runId).to.equal(runId);
  });

  it('asks for no frames while idle', async () => {
    const game = await mount();
    for (const state of ['ready', 'paused', 'over']) {
      await reach(game, state);
      await pass(4000);
      await flush();
      expect(clock.pending(), state).to.equal(0);
    }
  });
});
