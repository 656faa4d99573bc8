/** What the player is told and offered, as plain data. Titles and notices are keys of the language files. */
import type { DeliveryStatus } from './delivery.js';
import type { CampaignFlow } from './flow.js';
import type { PageReward } from './host.js';
import { rewardKey } from './rewards.js';
import type { ClosedReason } from './schedule.js';
import type { RunResult } from './steps.js';

export type Notice = Exclude<DeliveryStatus, 'idle'> | 'practice' | 'leadFailed' | 'stillSending';

export interface GameView {
  step: 'game';
  isPractice: boolean;
}

export interface LeadView {
  step: 'lead';
  title: 'beforeGame' | 'beforeReward' | 'afterGame';
  notice?: 'sending' | 'stillSending' | 'leadFailed';
  canSkip: boolean;
  canPractise: boolean;
}

export interface ResultView {
  step: 'result';
  /** Shown in place of the title. A player who has come back has none. */
  result?: RunResult;
  title: 'yourRewards' | 'afterGame';
  notice?: Notice;
  canShare: boolean;
}

export interface ClosedView {
  step: 'closed';
  title: ClosedReason;
  notice?: Notice;
  showsRanking: boolean;
  /** Only the server knows when it opens, so the player may ask it again. */
  canTryAgain: boolean;
}

export type StepView = GameView | LeadView | ResultView | ClosedView;

function gameView({ context, runs }: CampaignFlow): GameView {
  const state = context.host.game()?.state;
  const hasRun = state === 'playing' || state === 'paused' || state === 'over';
  return { step: 'game', isPractice: runs.isPractice && hasRun };
}

function leadView({ context, steps, lead }: CampaignFlow): LeadView {
  const { leadOptional, endpoint } = context.host.settings;
  const titleAfterRun = context.rewards.hasWon ? 'beforeReward' : 'afterGame';
  const notices = { idle: undefined, sending: 'sending', failed: 'leadFailed' } as const;
  return {
    step: 'lead',
    title: steps.isAtGate ? 'beforeGame' : titleAfterRun,
    notice: lead.isSlow ? 'stillSending' : notices[lead.status],
    canSkip: leadOptional,
    canPractise: lead.status === 'failed' && !!endpoint,
  };
}

function deliveryNotice({ delivery, runs, steps }: CampaignFlow): Notice | undefined {
  if (delivery.status !== 'idle') return delivery.status;
  return runs.isPractice && steps.result ? 'practice' : undefined;
}

function resultView(flow: CampaignFlow): ResultView {
  const { host, rewards } = flow.context;
  const { result } = flow.steps;
  return {
    step: 'result',
    result,
    title: rewards.hasWon ? 'yourRewards' : 'afterGame',
    notice: deliveryNotice(flow),
    canShare: !!host.settings.shareUrl && !!result,
  };
}

function closedView(flow: CampaignFlow): ClosedView {
  const reason = flow.schedule.closedReason ?? 'notOpen';
  return {
    step: 'closed',
    title: reason,
    notice: deliveryNotice(flow),
    showsRanking: reason === 'closed',
    canTryAgain: reason === 'notOpen' && !!flow.context.host.settings.endpoint,
  };
}

const STEP_VIEWS = { game: gameView, lead: leadView, result: resultView, closed: closedView };

export const stepView = (flow: CampaignFlow): StepView => STEP_VIEWS[flow.steps.current](flow);

export interface RewardView {
  key: string;
  /** Empty where there is none. */
  code: string;
  /** Why the server's code is missing. */
  notice?: 'waiting' | 'soldOut' | 'alreadyClaimed';
  /** False until the server has answered the claim. */
  isSettled: boolean;
}

/** Undefined while the reward is hidden. */
export function rewardView({ context, steps }: CampaignFlow, reward: PageReward): RewardView | undefined {
  const key = rewardKey(reward);
  const { rewards } = context.store.read();
  if (!Object.hasOwn(rewards, key) || context.player.needsLead || steps.current === 'game') return undefined;
  if (!context.host.settings.endpoint)
    return reward.isScoreInvalid ? undefined : { key, code: reward.code, isSettled: true };

  const { code, reason } = rewards[key]!;
  if (code) return { key, code: String(code), isSettled: true };
  const refusal = reason === 'sold-out' ? 'soldOut' : 'alreadyClaimed';
  return { key, code: '', notice: code === undefined ? 'waiting' : refusal, isSettled: !!reason };
}
