/** The scores that a goal starts with. `npx tsx scripts/figures/goals.ts` measures them. */
import type { Overrides, Project } from '../model/project.js';

/** The rules that the scores were measured with. */
export const GOAL_RULES = { boosters: true, maxSeconds: 60 };

/** Most beginners reach `easy`. About one play in five of a casual crowd reaches `hard`. */
export const GOAL_SCORES: Record<string, { easy: number; hard: number }> = {
  'snake-game': { easy: 200, hard: 600 },
  'food-catch': { easy: 300, hard: 1880 },
  'candy-pop': { easy: 1200, hard: 4900 },
  'candy-blast': { easy: 800, hard: 2900 },
  'falling-candy': { easy: 150, hard: 850 },
};

/** Games score on different scales, so a score that a goal chose becomes its like in `game`. The user's own stays. */
export function scoresForGame(project: Project, game: string): Project {
  const [from, to] = [GOAL_SCORES[project.game], GOAL_SCORES[game]];
  function convert(settings: Overrides, name: string): Overrides {
    const level = (['easy', 'hard'] as const).find((level) => from && from[level] === settings[name]);
    return level && to ? { ...settings, [name]: to[level] } : settings;
  }
  const rewards = project.campaign.rewards.map((reward) => ({
    ...reward,
    settings: convert(reward.settings, 'minScore'),
  }));
  return {
    ...project,
    settings: convert(project.settings, 'goalScore'),
    campaign: { ...project.campaign, rewards },
  };
}
