/** What the player is told and offered, as plain data. Titles and notices are keys of the language files. */
import { PRIZE_NAMES, type PrizeName } from '../../core/prizes.js';
import type { PlaysNotice } from '../../protocol/messages.js';
import type { DeliveryStatus } from './delivery.js';
import type { CampaignFlow } from './flow.js';
import type { PageReward } from './host.js';
import type { LeadNotice } from './lead.js';
import { needsLead } from './player.js';
import { hasWon, holdLeftMs, rewardKey } from './rewards.js';
import type { ClosedReason } from './schedule.js';
import type { RunResult, Step } from './steps.js';

export type Notice = Exclude<DeliveryStatus, 'idle'> | 'unsaved' | 'practice' | LeadNotice;

export interface GameView {
  step: 'game';
  isPractice: boolean;
  /** The labels of the rewards that have sold out, while that is being said. A prize may have gone with none. */
  soldOut?: string[];
}

/** A step that covers the game. */
export interface PanelView extends PlaysNotice {
  step: Exclude<Step, 'game'>;
  title: 'beforeGame' | 'beforeReward' | 'whileStocksLast' | 'afterGame' | 'yourRewards' | ClosedReason;
  /** Shown in place of the title. A player who has come back has none. */
  result?: RunResult;
  /** The labels of the rewards that the form will not bring, if there are any. */
  soldOut?: string[];
  notice?: Notice;
  /** The server's own words for a refusal, in place of the title or of the notice. */
  serverTitle?: string;
  serverMessage?: string;
  /** The form has the panel to itself, unless a reward must first say that no code had unlocked. */
  hidesRewards?: boolean;
  showsRanking?: boolean;
  canSkip?: boolean;
  canPractise?: boolean;
  canPlay?: boolean;
  canShare?: boolean;
  /** Only the server knows when a run may begin, so the player may ask it again. */
  canTryAgain?: boolean;
}

export type StepView = GameView | PanelView;

const showsPractice = (flow: CampaignFlow): boolean =>
  flow.runs.isPractice() && ['playing', 'paused', 'over'].includes(flow.currentGame()?.state ?? '');

/** The prizes that the game's own screens must neither offer nor call won. */
export const hiddenPrizes = (flow: CampaignFlow): readonly PrizeName[] =>
  showsPractice(flow) ? PRIZE_NAMES : flow.availability.soldOutPrizes();

export const goalScore = (flow: CampaignFlow): number =>
  showsPractice(flow) ? 0 : flow.availability.nextGoal();

function leadTitle(flow: CampaignFlow): PanelView['title'] {
  if (flow.steps.isAtGate()) return 'beforeGame';
  if (!hasWon(flow)) return 'afterGame';
  return holdLeftMs(flow) > 0 ? 'beforeReward' : 'whileStocksLast';
}

function deliveryNotice(flow: CampaignFlow): Notice | undefined {
  const status = flow.delivery.status();
  if (status === 'unsent' && !flow.isKept()) return 'unsaved';
  if (status !== 'idle') return status;
  return flow.runs.isPractice() && flow.steps.result ? 'practice' : undefined;
}

export function stepView(flow: CampaignFlow): StepView {
  const { settings, schedule, delivery, steps, availability, lead } = flow;
  const { playsLeft, nextPlayAt } = schedule.allowance;
  const step = steps.currentStep();
  const soldOut = availability.soldOutRewards().map(({ label }) => label);
  if (step === 'game')
    return { step, isPractice: showsPractice(flow), ...(availability.isAnnouncing && { soldOut }) };
  if (step === 'lead') {
    return {
      step,
      title: leadTitle(flow),
      soldOut: soldOut.length ? soldOut : undefined,
      hidesRewards: !flow.pageRewards().some((reward) => rewardView(flow, reward)),
      notice: lead.notice,
      serverMessage: lead.notice === 'leadFailed' ? lead.refusal?.message : undefined,
      canSkip: settings.leadOptional && !delivery.isLeadRequired,
      canPractise: lead.notice === 'leadFailed' && !lead.refusal && !!settings.endpoint,
    };
  }
  const reason = schedule.closedReason();
  const notice = deliveryNotice(flow);
  const title = reason ?? (playsLeft === 0 ? 'noPlays' : undefined);
  const result = reason ? undefined : steps.result;
  return {
    step,
    title: title ?? (hasWon(flow) ? 'yourRewards' : 'afterGame'),
    result,
    notice,
    serverTitle: reason === 'refused' ? schedule.serverMessage : undefined,
    serverMessage: notice === 'refused' ? delivery.serverMessage : undefined,
    ...((!title || title === 'noPlays') && { playsLeft, nextPlayAt }),
    showsRanking: !title || title === 'closed' || title === 'noPlays',
    canShare: !!settings.shareUrl && !!result,
    canPlay: !title,
    canTryAgain:
      title === 'noPlays'
        ? flow.clock.now() >= Date.parse(nextPlayAt!)
        : title === 'refused' || (title === 'notOpen' && !!settings.endpoint),
  };
}

export interface RewardView {
  key: string;
  /** Empty where there is none. */
  code: string;
  /** Why the server's code is missing. */
  notice?: 'waiting' | 'soldOut' | 'notNow' | 'alreadyClaimed';
  /** The server's own words, in place of the notice. */
  message?: string;
  earlier?: string[];
  /** False until the server has answered the claim. */
  isSettled: boolean;
}

const REFUSALS: Record<string, RewardView['notice']> = { 'sold-out': 'soldOut', 'not-now': 'notNow' };

/** Undefined while the reward is hidden. */
export function rewardView(flow: CampaignFlow, reward: PageReward): RewardView | undefined {
  const key = rewardKey(reward);
  const { rewards } = flow.readSaved();
  const step = flow.steps.currentStep();
  if (!Object.hasOwn(rewards, key) || step === 'game') return undefined;
  const { code, reason, message, earlier } = rewards[key]!;
  if (step === 'lead' && reason !== 'not-now') return undefined;
  // A refusal needs no form.
  if (needsLead(flow) && code !== null) return undefined;
  if (!flow.settings.endpoint)
    return reward.isScoreInvalid ? undefined : { key, code: reward.code, isSettled: true };

  if (code) return { key, code: String(code), earlier, isSettled: true };
  const refusal = REFUSALS[reason!] ?? 'alreadyClaimed';
  return { key, code: '', notice: code === undefined ? 'waiting' : refusal, message, isSettled: !!reason };
}
