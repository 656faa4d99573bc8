/**
 * Members of our own classes and interfaces that a script gives short names, as a minifier does with variables.
 * Only a name listed here is changed. It must never leave the script: not to a page, storage, the server or
 * arcade-3d.js. test/node/internal-names.test.js holds each to that.
 */
import { transform } from 'esbuild';

const BASE = `canWarn defineSettings isDefaulted isFaulty isGiven isLive languageChanged markLanguages misspellings
  onClose reportWarning reportWarnings setDefaults settingChanged settingsChanged settingsTable warnOnce`;

const SHELL = `allUrls artVersion canRestart commandOf countProgress createControls delayRestart focusGame
  hasJustStarted hasTouch holdsFrame isDrawable isEnding isGettingReady isSecondTap isWaiting isWatching lastRun
  loadImages needsFrames onAttributeChange onLateKey onResize onState onTick onTouchChange onViewportChange
  paintBackdrop paintBoard paletteManager presentation releaseAll releaseKeys requestFrames ruleValues saveBest
  saveMuted scoreFlashTick setUrls showsResult skipGetReady startScreenAlign toggleMute togglePause
  updatePalette viewHost viewManager viewOf wasMuted watchTicks`;

const CAMPAIGN = `acceptedCount allowance announcement asksNickname availability canPlay canPractise canShare canSkip
  canTryAgain clearRefusal closedReason confirmStart currentGame currentStep delivery forgetPerson formerLeads
  handOver hasLeadForm hasLeaderboard hasSoldOut hearRefusal isAllowed isAtGate isFinal isInView isKept isLeadRequired
  isLinkCopied isPractice isPractising isScoreInvalid isSending isSettled loadIfStale memberId nextGoal notifyPage
  offersPrize pageHidden pageRewards postToAction practise prizeCollected randomId readSaved resend runEnded
  runStarted saveNickname sendLater sendNickname sendSaved serverMessage serverReason serverTitle setInView setTimer
  showsRanking soldOutPrizes soldOutRewards startGame tryAgain updateSaved viewChanged wantsNickname`;

export const INTERNAL_NAMES = [BASE, SHELL, CAMPAIGN].join(' ').split(/\s+/);

export async function shortenInternalNames(code: string): Promise<string> {
  const anyName = `(${INTERNAL_NAMES.join('|')})`;
  // A member that is also looked up by a string would no longer be found.
  const quoted = new RegExp(`["'\`]${anyName}["'\`]`).exec(code);
  if (quoted) throw new Error(`The script has ${quoted[0]} as a string. Take it out of internal-names.ts.`);
  return (await transform(code, { mangleProps: new RegExp(`^${anyName}$`) })).code;
}
