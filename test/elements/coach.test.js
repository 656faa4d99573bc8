import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { playWithBot } from '../support/in-page/bot.js';
import { clock, flush, forEachGame, part, textOf } from './harness.js';

async function passSeconds(seconds) {
  for (let frame = 0; frame < seconds * 4; frame++) await clock.unpaintedFrame(250);
  await flush();
}

/** Does with a real mouse what the hand shows. */
async function followHand(game) {
  const trail = part(game, 'coach').querySelector('path');
  const numbers = trail.getAttribute('d').slice(1, -2).split(' ').map(Number);
  for (let at = 0; at < numbers.length; at += 2) {
    const { x, y } = new DOMPoint(numbers[at], numbers[at + 1]).matrixTransform(trail.getScreenCTM());
    await sendMouse({ type: 'move', position: [Math.round(x), Math.round(y)] });
    if (!at) await sendMouse({ type: 'down' });
  }
  await sendMouse({ type: 'up' });
}

forEachGame('coach and praise', ({ definition, mount }) => {
  it('shows a real move and the keys until that move is made, and not at the next start', async () => {
    const game = await mount('max-seconds="60"');
    expect(part(game, 'coach')).to.equal(null);
    game.start();
    await passSeconds(0.75);
    for (let waits = 0; waits < 12 && !part(game, 'coach'); waits++) await passSeconds(0.25);
    expect(textOf(game, 'keys')).to.equal(definition.strings.en.keys);
    game.coach = 'off';
    await flush();
    expect(part(game, 'coach')).to.equal(null);
    game.coach = true;
    await flush();

    await followHand(game);
    await passSeconds(1);
    expect(game.replay().inputs).not.to.equal('');
    if (definition.movesScore) expect(game.score).to.be.above(0);
    expect([game.state, part(game, 'coach')]).to.eql(['playing', null]);
    game.restart();
    await passSeconds(1.5);
    expect(part(game, 'coach')).to.equal(null);
  });

  it('praises a big move with the brand’s word, and keeps that from screen readers', async () => {
    const game = await mount(
      'max-seconds="180" text-praise-one="Yum" text-praise-two="Yum" text-praise-three="Yum"',
    );
    const isPraised = () => part(game, 'banner')?.textContent === 'Yum';
    for (let scores = 0; scores < 100 && game.state !== 'over' && !isPraised(); scores++)
      await playWithBot(game, { until: 'ScoreChanged' });
    expect(isPraised()).to.equal(true);
    expect(game.shadowRoot.querySelector('[role=status]').textContent).not.to.contain('Yum');
  });
});
