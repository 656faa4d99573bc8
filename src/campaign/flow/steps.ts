/**
 * Which step shows. Only the phase is kept; the step is worked out from it, the dates and what is saved.
 *
 *   any ─ Play, with a form to fill first and no word that it is closed ─► gate
 *   any ─ a run starts ─► game ─ it ends ─► celebrating ─ 2 s, or Play again ─► after
 *                         game ─ it is stopped with a prize, or the player returns to a reward ─► after
 */
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import { isGated, needsLead } from './player.js';
import { dropNotNow, earnedRewards, hasWon } from './rewards.js';
import type { Schedule } from './schedule.js';

export type Step = 'game' | 'lead' | 'result' | 'closed';

type Phase = 'game' | 'gate' | 'celebrating' | 'after';

export interface RunResult {
  score: number;
  newBest: boolean;
}

/** The game's own screen counts up the score first. */
export const CELEBRATION_MS = 2000;

export interface Steps {
  /** Of the last run that ended on this page, until the next one starts. */
  result?: RunResult;
  /** True only during `practise()`. */
  isPractising?: boolean;
  currentStep(): Step;
  /** The player pressed Play, and the form comes first. */
  isAtGate(): boolean;
  /** Gets past a form that cannot be sent, to a run that wins nothing. */
  practise(): void;
  /** A player who comes back to a reward, or to a pending run, sees that first. */
  restoreStep(): void;
  /** Returns whether the game may start. If not, the step that prevents it is showing. */
  requestStart(): boolean;
  /** Returns whether a run without a ticket begins, now that any server has answered. */
  confirmStart(): boolean;
  runStarted(): void;
  /** A stopped run has no result. */
  runEnded(result?: RunResult): void;
}

export function createSteps(context: FlowContext, schedule: Schedule, delivery: Delivery): Steps {
  const { settings, clock, viewChanged, readSaved } = context;
  let phase: Phase = 'game';
  let cancelCelebration: (() => void) | undefined;

  function isTimeForLead(): unknown {
    if (schedule.serverReason === 'signIn') return false;
    // What was won can still be claimed after the close.
    if (hasWon(context) && (phase === 'after' || schedule.closedReason())) return true;
    if (phase !== 'after') return phase === 'gate' && !schedule.closedReason();
    return steps.result && settings.leadForm === 'after-game' && !schedule.serverReason;
  }

  /** With nothing to add, the game's own screen stays. */
  const hasResultToShow = (): unknown =>
    earnedRewards(context).length ||
    (steps.result && (settings.shareUrl || context.hasLeaderboard() || 'playsLeft' in schedule.allowance)) ||
    delivery.status() !== 'idle';

  const steps: Steps = {
    currentStep() {
      const state = context.currentGame()?.state;
      // A run that began in time is played to its end, and keeps what it wins.
      if (phase === 'celebrating' || state === 'playing' || state === 'paused') return 'game';
      if (isTimeForLead() && needsLead(context)) return 'lead';
      if (schedule.closedReason()) return 'closed';
      return phase === 'after' && hasResultToShow() ? 'result' : 'game';
    },
    isAtGate: () => phase === 'gate',
    practise() {
      steps.isPractising = true;
      context.startGame();
      steps.isPractising = false;
    },
    restoreStep() {
      dropNotNow(context);
      if (Object.keys(readSaved().rewards).length || readSaved().errands.length) phase = 'after';
    },
    requestStart() {
      schedule.serverReason = undefined;
      if (schedule.closedReason()) return false;
      if (phase === 'celebrating') {
        // A quick Play again must not hide what was just won.
        phase = 'after';
        if (steps.currentStep() === 'lead' || earnedRewards(context).some((reward) => !reward.seen))
          return false;
      }
      phase = 'game';
      // A server is asked first, so that nobody fills in a form for a campaign that is closed.
      return !!settings.endpoint || steps.confirmStart();
    },
    confirmStart() {
      if (schedule.closedReason()) return false;
      if (isGated(context)) phase = 'gate';
      return !isGated(context);
    },
    runStarted() {
      cancelCelebration?.();
      phase = 'game';
      steps.result = undefined;
    },
    runEnded(result) {
      steps.result = result;
      // A stopped run has no screen of its own to wait for, but may be about to restart.
      phase = result ? 'celebrating' : 'game';
      cancelCelebration = clock.setTimer(
        () => {
          if (context.currentGame()?.state !== 'starting') phase = 'after';
          viewChanged();
        },
        result ? CELEBRATION_MS : 0,
      );
    },
  };
  return steps;
}
