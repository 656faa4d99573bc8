/** The settings and rewards that the odds simulation uses for a `Project`. A reward goes by the user's label. */
import type { Reward } from '../../core/reward.js';
import type { OddsInput } from '../../odds/play.js';
import { serverSecondsOf } from './campaign-file.js';
import { GAMES } from './games.js';
import { rewardTitles } from './prize-titles.js';
import type { Project } from './project.js';

export function oddsInputOf(project: Project): OddsInput {
  const { game, campaign } = project;
  const settings = Object.fromEntries(
    Object.entries(project.settings).filter(([name]) => name in GAMES[game]!.rules.settings),
  );
  if (!campaign.on) return { game, settings, rewards: [] };
  if (campaign.settings.endpoint) settings.maxSeconds = serverSecondsOf(project);
  const titles = rewardTitles(campaign.rewards);
  const rewards = campaign.rewards.map(
    ({ settings }, index) =>
      ({ name: titles[index], for: settings.for, minScore: settings.minScore }) as Reward,
  );
  return { game, settings, rewards };
}
