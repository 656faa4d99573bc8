/** A goal turns a project into a working campaign. It keeps the brand, and makes up no code, offer or address. */
import { readProject, setCampaign, startCampaign } from '../model/edits.js';
import { GAMES } from '../model/games.js';
import { COUPON_LABEL, EMAIL, NAME, NEWS, newReward } from '../model/new-items.js';
import type { Campaign, EditResult, Field, Placement, Project, Reward } from '../model/project.js';
import { GOAL_RULES, GOAL_SCORES } from './scores.js';

export interface Goal {
  title: string;
  about: string;
  placement: Placement['kind'];
  score: 'easy' | 'hard';
  /** What a winner reads until the user names the offer. Without it, the score is only a goal to chase. */
  reward?: string;
  form?: { when: 'before-reward' | 'after-game'; fields: Field[] };
  ranking?: 'day' | 'week';
}

const POPUP = { openOn: 'button exit', label: 'Play and win' };

const TABLE = {
  coupon: {
    title: 'Hand out a coupon',
    about: 'Easy to win, and the winner sees your code at once.',
    placement: 'page',
    score: 'easy',
    reward: COUPON_LABEL,
  },
  emails: {
    title: 'Collect emails',
    about: 'Easy to win, and winners give their email for the code.',
    placement: 'page',
    score: 'easy',
    reward: COUPON_LABEL,
    form: { when: 'before-reward', fields: [EMAIL, NEWS] },
  },
  contest: {
    title: 'Run a weekly contest',
    about: 'A ranking that starts again each Monday. Needs a campaign server.',
    placement: 'page',
    score: 'hard',
    form: { when: 'after-game', fields: [EMAIL, NEWS] },
    ranking: 'week',
  },
  popup: {
    title: 'Add a pop-up',
    about: 'A button on your site opens the game. An email for a code.',
    placement: 'popup',
    score: 'easy',
    reward: COUPON_LABEL,
    form: { when: 'before-reward', fields: [EMAIL, NEWS] },
  },
  fair: {
    title: 'Go to a trade fair',
    about: 'A tablet at your stand. Every player is asked for their details, and the best win.',
    placement: 'kiosk',
    score: 'hard',
    reward: 'Your prize',
    form: { when: 'after-game', fields: [{ ...NAME, required: true }, EMAIL, NEWS] },
    ranking: 'day',
  },
} satisfies Record<string, Goal>;

export type GoalName = keyof typeof TABLE;
export const GOALS: Record<GoalName, Goal> = TABLE;

const isGoalLabel = (label: string): boolean => Object.values(GOALS).some(({ reward }) => reward === label);

const isGoalField = ({ name, label }: Field): boolean =>
  [NAME, EMAIL, NEWS].some((field) => field.name === name && field.label === label);

/** Whether a goal wrote this text, which is then in English. */
export const isGoalText = (text: unknown): boolean =>
  isGoalLabel(String(text)) || [NEWS.label, POPUP.label].includes(String(text));

/** The reward that a goal sets the score of: the first that needs no prize. */
export const scoreRewardIndex = ({ rewards }: Campaign): number =>
  rewards.findIndex(({ settings }) => !settings.for);

function rewardsFor(campaign: Campaign, goal: Goal, minScore: number): Reward[] {
  const { rewards } = campaign;
  if (!goal.reward) return rewards.filter(({ label, settings }) => settings.code || !isGoalLabel(label));
  const own = rewards[scoreRewardIndex(campaign)];
  const reward = {
    ...own,
    label: own?.label && !isGoalLabel(own.label) ? own.label : goal.reward,
    settings: { ...(own ?? newReward(campaign)).settings, minScore },
  };
  return own ? rewards.map((other) => (other === own ? reward : other)) : [...rewards, reward];
}

/** A form that the user has worked on stays as it is. */
function fieldsFor({ form }: Campaign, goal: Goal): Field[] {
  if (!goal.form) return [];
  return form.fields.every(isGoalField) ? goal.form.fields : form.fields;
}

export function applyGoal(project: Project, name: GoalName): EditResult {
  const goal = GOALS[name];
  const { game, campaign, placement } = startCampaign(project).project;
  const score = GOAL_SCORES[game]![goal.score];
  const { project: started, notes } = readProject({
    ...project,
    // With a reward, the campaign shows its score as the goal.
    settings: { ...project.settings, ...GOAL_RULES, goalScore: goal.reward ? undefined : score },
    campaign: {
      ...campaign,
      settings: { ...campaign.settings, leadForm: goal.form?.when },
      form: { ...campaign.form, fields: fieldsFor(campaign, goal) },
      rewards: rewardsFor(campaign, goal, score),
      ranking: goal.ranking ? { ...campaign.ranking, period: goal.ranking } : null,
    },
    placement: {
      kind: goal.placement,
      settings: { ...(goal.placement === 'popup' && POPUP), ...placement.settings },
    },
  });
  const hasOwnRules = Object.keys(project.settings).some(
    (setting) => setting in GAMES[game]!.rules.settings && !(setting in GOAL_RULES),
  );
  if (hasOwnRules) notes.push('You have changed how the game plays, so check the score to win under Prizes.');
  return { project: started, notes };
}

/** The goal that a project is most like, however it was made. */
export function goalOf({ campaign, placement }: Project): GoalName | undefined {
  if (!campaign.on) return undefined;
  if (placement.kind !== 'page') return placement.kind === 'kiosk' ? 'fair' : 'popup';
  if (campaign.ranking?.period === 'week') return 'contest';
  if (scoreRewardIndex(campaign) < 0) return undefined;
  return campaign.form.fields.length ? 'emails' : 'coupon';
}

/** Sets the score of one reward. Where the game has none to win, it gets a campaign with one. */
export function setScoreToWin(project: Project, index: number, minScore: number): EditResult {
  const { campaign } = project;
  const rewards = campaign.rewards.length ? campaign.rewards : [newReward(campaign)];
  const edited = setCampaign(startCampaign(project).project, {
    rewards: rewards.map((reward, at) =>
      at === index ? { ...reward, settings: { ...reward.settings, minScore } } : reward,
    ),
  });
  if (campaign.rewards.length && !campaign.on) edited.notes.push('Your campaign is switched on again.');
  if (!campaign.rewards.length) edited.notes.push('The reward is added. Give it your code under Campaign.');
  return edited;
}
