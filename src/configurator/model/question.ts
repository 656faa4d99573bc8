/** What the bots are asked to play for a `Work`. */
import type { Reward } from '../../core/reward.js';
import type { Question } from '../../odds/play.js';
import { serverSecondsOf } from './campaign-file.js';
import { GAMES } from './games.js';
import type { Work } from './work.js';

export function questionOf(work: Work): Question {
  const { game, campaign } = work;
  const settings = Object.fromEntries(
    Object.entries(work.settings).filter(([name]) => name in GAMES[game]!.rules.settings),
  );
  if (!campaign.on) return { game, settings, rewards: [] };
  if (campaign.settings.endpoint) settings.maxSeconds = serverSecondsOf(work);
  const rewards = campaign.rewards.map(
    ({ label, settings }) =>
      ({ name: settings.name || label, for: settings.for, minScore: settings.minScore }) as Reward,
  );
  return { game, settings, rewards };
}
