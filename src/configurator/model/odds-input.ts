/** The settings and rewards that the odds simulation uses for a `Project`. A reward goes by the user's label. */
import type { Release, Reward } from '../../core/reward.js';
import type { OddsInput } from '../../odds/play.js';
import { serverSecondsOf } from './campaign-file.js';
import { GAMES } from './games.js';
import { rewardTitles } from './prize-titles.js';
import type { Overrides, Project } from './project.js';
import { readHours } from './promotion-file.js';

const DAY_MINUTES = 1440;

function releaseOf({
  releaseCount,
  releasePer = 'day',
  releaseBetween = '',
}: Overrides): Release | undefined {
  if (!releaseCount) return undefined;
  const [from, to] = (readHours(String(releaseBetween)) ?? '00:00-24:00')
    .split('-')
    .map((time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) as [number, number];
  const between = { from, to: to < from ? to + DAY_MINUTES : to };
  return { count: releaseCount, per: releasePer, between } as Release;
}

export function oddsInputOf(project: Project): OddsInput {
  const { game, campaign } = project;
  const settings = Object.fromEntries(
    Object.entries(project.settings).filter(([name]) => name in GAMES[game]!.rules.settings),
  );
  if (!campaign.on) return { game, settings, rewards: [] };
  if (campaign.settings.endpoint) settings.maxSeconds = serverSecondsOf(project);
  const titles = rewardTitles(campaign.rewards);
  const rewards = campaign.rewards.map(
    ({ settings, rules = {} }, index) =>
      ({
        name: titles[index],
        for: settings.for,
        minScore: settings.minScore,
        release: releaseOf(rules),
      }) as Reward,
  );
  return { game, settings, rewards };
}
