/** How much faster than it was played a replay is checked, at each game's default settings. */
import { range, ticksToMs } from '../src/core/math.js';
import { simulate } from '../src/core/simulate.js';
import { catalogue } from '../src/games/catalogue.js';
import { createRun, verifyReplay, type GameTag } from '../src/rules.js';
import { LONGEST_RUN_SECONDS } from '../src/protocol/limits.js';
import { atLeast, median, timeMs } from './measure.js';

const SEEDS = 5;
const ROUNDS = 7;

const targetOf = (game: GameTag): number => (game === 'candy-blast' ? 50 : 1000);

export function run(): boolean {
  const games = catalogue.map(({ rules: { tag }, bot }) => {
    const runs = range(SEEDS).map((seed) => {
      const played = createRun(tag, { seed, settings: { maxSeconds: LONGEST_RUN_SECONDS } });
      simulate(played, bot, 'expert');
      return { replay: played.replay(), score: played.snapshot().score };
    });
    const verifyAll = (): void =>
      runs.forEach(({ replay, score }) => {
        const verdict = verifyReplay(replay);
        if (!verdict.valid || verdict.score !== score) throw new Error(`A replay of ${tag} did not verify.`);
      });
    return { tag, verifyAll, playedMs: ticksToMs(runs.reduce((sum, { replay }) => sum + replay.ticks, 0)) };
  });
  const rounds = range(ROUNDS).map(() => games.map(({ verifyAll }) => timeMs(verifyAll)));
  return games
    .map(({ tag, playedMs }, index) => {
      const ms = median(rounds.map((round) => round[index]!));
      console.log(
        `${tag}: a run of ${Math.round(playedMs / SEEDS / 1000)} s takes ${(ms / SEEDS).toFixed(1)} ms`,
      );
      return atLeast(`${tag}'s multiple of real time`, playedMs / ms, targetOf(tag));
    })
    .every(Boolean);
}
