/**
 * Members of our own classes and interfaces that a script gives short names, as a minifier does with variables.
 * Only a name listed here is changed. List none that a page, storage or the server sees, or that is a key made at
 * run time. shorten-names.ts and test/node/internal-names.test.js each look for such a slip.
 */

const BASE = `addedLater canWarn choices defineSettings exceptions hooks isAmbiguous isDefaulted isFaulty isGiven
  isLive languageChanged listen markLanguages missing misspellings onClose parseSetting rendered reportWarning
  reportWarnings setDefaults settingChanged settingsChanged settingsTable warnOnce whole`;

const SHELL = `across allUrls announce announcement area art artVersion bestKey bpm canRestart choose commandOf
  commands configuration countProgress createControls createState delayRestart fade field focusGame frequencies gauges
  gesture hasJustStarted hasTouch hearts hidePrizes hold holdable holdsFrame invalidate isDrawable isEnding
  isGettingReady isLoading isPlaying isReached isReady isSecondTap isWaiting isWatching lastRun layers lesson
  loadImages model moved movesScore needsFrames onAttributeChange onChange onClick onInput onLateKey onReady onResize
  onState onTick onTouchChange isInViewRead paintBackdrop paintBoard paletteManager pixel presentation press
  prizesWon readyMs rebuild releaseAll releaseKeys requestFrames rewind rewordings ruleValues saveBest saveMuted
  scoreFlashTick session setUrls showsResult skipGetReady slide sounds startScreenAlign steps stepsPerBar swing tempo
  textures timeMs toggleMute togglePause translator trophies tune updateCoach updatePalette urgent viewHost
  viewManager viewOf wasMuted watchTicks bests forgetPlayer`;

const RULES = `award below between chance emit latestWins pick place prizeRandom prizesTaken reconcile scoreSetting
  shuffle ticksLeft timesLeft viewEvents warnings world`;

const STAGE = `applyShake boardInk boardPaper boardShape burst delta drawAbove drawBelow drawFlat flatArt getOrCreate
  given hasBrandBackdrop inView isPlain marks onEvent palette phase pictures reach reducedMotion ring scaleX scaleY
  shake tones`;

const GAMES = `age aim alarm alarmGlow bag bead beam begin behind blasts blush bursts candyAt cast chainGlow cheer
  clockTicks colorsOf coming countEnd dangerGlow dangerTicks dark debris dismiss dizzy drawBlasts drawPreview
  dropStart dropped due edge enteredAt entryRow fallShare feverRays feverTicks finger fired flees fromRow fuseTicks
  gaze glint grew ground gulp halo hasPopped heads impact isBranded isDrag isFalling isUpright jolt lag landed
  landedAge largePoints lastId lastMissTick lastX lastY lifts light lostTicks lostTime matched missedAge mouth moves
  movesAllowed nearLine nextId onAlarm onDanger onDone owed penalties phaseLength phaseTicks pileShare popsIn pose
  previousX previousY pupil quietLine releases restTicks rim shadow shine shortChainGlow side sinceBump sinceMoveMs
  sparks spawns specialRing spot spots sprite spriteOf squash stacks startScore stillTicks streak stuck swallow swell
  tile tipRadius tongue translucent turns under vacated variant waitingY walled wobble wobbleAge wraps`;

const CAMPAIGN = `acceptedCount allowance asksNickname availability canPlay canPractise canSkip canTryAgain
  clearRefusal clock closedReason confirmStart currentGame currentStep delivery detachStore flow forgetPerson
  formerLeads handOver hasLeadForm hasLeaderboard hasTime hear hearRefusal hidesRewards isAllowed isAnnouncing isAtGate isInView
  isKept isLeadRequired isLinkCopied isPractice isPractising isScoreInvalid isSending isSettled learn loadIfStale
  memberId nextGoal notifyPage offersPrize offsetMinutes pageHidden pageRewards postToAction practise prepare
  prizeCollected randomId readSaved resend restoreStep runEnded runStarted saveNickname schedule sendLater
  sendNickname sendSaved serverMessage serverReason serverTitle setInView setTimer showsRanking soldOutPrizes
  soldOutRewards startGame tryAgain updateSaved viewChanged wantsNickname refusal`;

const KIOSK = `addScore campaignSettings copySettings currentVisit downloadedIds gapTicks getStorage hasEnded
  hasHeadline hasUnstoredLeads idleScreen isIdle isOwn isUnlocked isUnranked leadId noCodeText retryRefused runEnds
  secondsLeft showDialog tryOne unstored visit visitors welcome withLock`;

export const INTERNAL_NAMES = [BASE, SHELL, RULES, STAGE, GAMES, CAMPAIGN, KIOSK].join(' ').split(/\s+/);

/** Private CSS variables, without their `--_`, that only style sheets set and read. Every script shortens them alike. */
export const INTERNAL_VARIABLES =
  `space span gap bars outline rule edge beside drift rise spin under-hud board-shift check-margin check-border
  check-appearance row-gap row-rule medal-text relief unfilled field-text heavy hud pad bar on-panel`.split(
    /\s+/,
  );
