import { expect } from '@open-wc/testing';
import { playWithBot } from '../support/in-page/bot.js';
import { details, finish, firedNames, flush, forEachGame, part, pass, textOf } from './harness.js';

forEachGame('goal', ({ mount }) => {
  it('shows the way to goal-score, says how far off a run was, and fires GoalReached once a run', async () => {
    const game = await mount('goal-score="900000"');
    expect(textOf(game, 'goal')).to.equal('Goal 900,000');
    game.start();
    await finish(game);
    // A campaign moves the goal on as a run ends.
    game.goalScore = 1;
    await pass(1000);
    const result = `Goal 900,000 · ${(900_000 - game.score).toLocaleString('en')} to go`;
    expect([textOf(game, 'goal'), game.goalText]).to.eql([result, result]);
    expect(details('GoalReached')).to.eql([]);

    game.maxSeconds = 60;
    game.start();
    await flush();
    expect(textOf(game, 'score')).to.match(/^Goal 1\s+0$/);
    expect(part(game, 'goal-bar').style.getPropertyValue('--_fill')).to.equal('0%');
    await playWithBot(game, { until: 'GoalReached' });
    await flush();
    expect(details('GoalReached')[0]).to.include({ goal: 1, challenge: false, runId: game.runId });
    expect(details('GoalReached')[0].score).to.be.above(0);
    expect(game.shadowRoot.querySelector('[role=status]').textContent).to.contain('Goal reached!');
    await playWithBot(game, { until: 'ScoreChanged' });
    expect(firedNames('GoalReached')).to.have.length(1);

    game.watch(game.replay());
    await flush();
    expect(part(game, 'goal-bar')).to.equal(null);
  });
});
