/** What the player is told and offered, as plain data. Titles and notices are keys of the language files. */
import { PRIZE_NAMES, type PrizeName } from '../../core/prizes.js';
import type { DeliveryStatus } from './delivery.js';
import type { CampaignFlow } from './flow.js';
import type { PageReward } from './host.js';
import type { LeadNotice } from './lead.js';
import { needsLead } from './player.js';
import { hasWon, holdLeftMs, rewardKey } from './rewards.js';
import type { ClosedReason } from './schedule.js';
import type { RunResult } from './steps.js';

export type Notice = Exclude<DeliveryStatus, 'idle'> | 'unsaved' | 'practice' | LeadNotice;

export interface GameView {
  step: 'game';
  isPractice: boolean;
  /** The labels of the rewards that have sold out, while that is being said. A prize may have gone with none. */
  soldOut?: string[];
}

export interface LeadView {
  step: 'lead';
  title: 'beforeGame' | 'beforeReward' | 'whileStocksLast' | 'afterGame';
  /** The labels of the rewards that the form will not bring, if there are any. */
  soldOut?: string[];
  notice?: LeadNotice;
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

const hasRun = ({ context }: CampaignFlow): boolean =>
  ['playing', 'paused', 'over'].includes(context.game()?.state ?? '');

const soldOutLabels = ({ availability }: CampaignFlow): string[] =>
  availability.soldOutRewards.map(({ label }) => label);

/** The prizes that the game's own screens must neither offer nor call won. */
export function hiddenPrizes(flow: CampaignFlow): readonly PrizeName[] {
  return flow.runs.isPractice && hasRun(flow) ? PRIZE_NAMES : flow.availability.soldOutPrizes;
}

function gameView(flow: CampaignFlow): GameView {
  const view: GameView = { step: 'game', isPractice: flow.runs.isPractice && hasRun(flow) };
  if (flow.availability.isAnnouncing) view.soldOut = soldOutLabels(flow);
  return view;
}

function leadTitle({ context, steps }: CampaignFlow): LeadView['title'] {
  if (steps.isAtGate) return 'beforeGame';
  if (!hasWon(context)) return 'afterGame';
  return holdLeftMs(context) > 0 ? 'beforeReward' : 'whileStocksLast';
}

function leadView(flow: CampaignFlow): LeadView {
  const { context, lead } = flow;
  const { leadOptional, endpoint } = context.settings;
  const soldOut = soldOutLabels(flow);
  return {
    step: 'lead',
    title: leadTitle(flow),
    soldOut: soldOut.length ? soldOut : undefined,
    notice: lead.notice,
    canSkip: leadOptional,
    canPractise: lead.notice === 'leadFailed' && !!endpoint,
  };
}

function deliveryNotice({ context, delivery, runs, steps }: CampaignFlow): Notice | undefined {
  if (delivery.status === 'unsent' && !context.store.isKept) return 'unsaved';
  if (delivery.status !== 'idle') return delivery.status;
  return runs.isPractice && steps.result ? 'practice' : undefined;
}

function resultView(flow: CampaignFlow): ResultView {
  const { context } = flow;
  const { result } = flow.steps;
  return {
    step: 'result',
    result,
    title: hasWon(context) ? 'yourRewards' : 'afterGame',
    notice: deliveryNotice(flow),
    canShare: !!context.settings.shareUrl && !!result,
  };
}

function closedView(flow: CampaignFlow): ClosedView {
  const reason = flow.schedule.closedReason ?? 'notOpen';
  return {
    step: 'closed',
    title: reason,
    notice: deliveryNotice(flow),
    showsRanking: reason === 'closed',
    canTryAgain: reason === 'notOpen' && !!flow.context.settings.endpoint,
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
  if (!Object.hasOwn(rewards, key) || steps.current === 'game' || steps.current === 'lead') return undefined;
  const { code, reason } = rewards[key]!;
  // A refusal needs no form.
  if (needsLead(context) && code !== null) return undefined;
  if (!context.settings.endpoint)
    return reward.isScoreInvalid ? undefined : { key, code: reward.code, isSettled: true };

  if (code) return { key, code: String(code), isSettled: true };
  const refusal = reason === 'sold-out' ? 'soldOut' : 'alreadyClaimed';
  return { key, code: '', notice: code === undefined ? 'waiting' : refusal, isSettled: !!reason };
}
