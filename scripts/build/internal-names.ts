/**
 * Members of our own classes and interfaces that a script gives short names, as a minifier does with variables.
 * Only a name listed here is changed. List none that a page, storage or the server sees, or that is a key made at
 * run time. shorten-names.ts and test/node/internal-names.test.js each look for such a slip.
 */

const BASE = `addedLater canWarn choices defineSettings exceptions hooks isAmbiguous isDefaulted isFaulty isGiven
  isLive languageChanged listen markLanguages missing misspellings onClose parseSetting rendered reportWarning
  reportWarnings setDefaults settingChanged settingsChanged settingsTable warnOnce whole`;

const SHELL = `bestKey isReached lesson movesScore onInput updateCoach
  across allUrls announce announcement area art artVersion bpm canRestart choose commandOf commands
  configuration countProgress createControls createState delayRestart fade field focusGame frequencies gauges gesture
  hasJustStarted hasTouch hearts hidePrizes hold holdable holdsFrame invalidate isDrawable isEnding isGettingReady
  isLoading isPlaying isReady isSecondTap isWaiting isWatching lastRun layers loadImages model needsFrames
  onAttributeChange onChange onClick onLateKey onReady onResize onState onTick onTouchChange onViewportChange
  paintBackdrop paintBoard paletteManager pixel presentation press prizesWon readyMs rebuild releaseAll releaseKeys
  requestFrames rewind rewordings ruleValues saveBest saveMuted scoreFlashTick session setUrls showsResult
  skipGetReady slide sounds startScreenAlign steps stepsPerBar swing tempo textures timeMs toggleMute togglePause
  translator trophies tune uiState updatePalette urgent viewHost viewManager viewOf wasMuted watchTicks`;

const RULES = `award below between chance emit latestWins pick place prizeRandom prizesTaken reconcile scoreSetting
  shuffle ticksLeft timesLeft viewEvents warnings world`;

const STAGE = `applyShake boardInk boardPaper boardShape burst delta drawAbove drawBelow drawFlat flatArt getOrCreate
  given hasBrandBackdrop inView isPlain marks onEvent palette phase pictures reach reducedMotion ring scaleX scaleY
  shake tones`;

const GAMES = `beam begin blasts cast dismiss drawBlasts drawPreview due edge flees ground isUpright jolt light moves
  movesAllowed onDanger onDone penalties rim shadow spawns spot sprite tile translucent under variant
  age aim alarm alarmGlow bag bead behind blush bursts candyAt chainGlow cheer clockTicks colorsOf coming
  countEnd dangerGlow dangerTicks debris dizzy dropStart dropped enteredAt entryRow fallShare finger fromRow gaze
  glint grew gulp halo hasPopped heads impact isBranded isDrag isFalling lag landed landedAge largePoints lastId
  lastMissTick lastX lastY lifts lostTicks lostTime matched missedAge mouth nearLine nextId onAlarm owed phaseLength
  phaseTicks pileShare popsIn pose previousX previousY pupil quietLine releases restTicks shine shortChainGlow
  sinceBump sinceMoveMs sparks specialRing spots spriteOf squash stacks startScore stillTicks streak stuck swallow
  swell tipRadius tongue turns vacated waitingY walled wobble wobbleAge wraps`;

const CAMPAIGN = `acceptedCount asksNickname availability canPractise canSkip canTryAgain clearRefusal clock
  closedReason confirmStart delivery flow hasLeadForm hasLeaderboard hasTime hear isAllowed isAnnouncing isAtGate
  isKept isLinkCopied isPractice isPractising isScoreInvalid isSending isSettled learn loadIfStale notifyPage
  offersPrize offsetMinutes pageHidden postToAction practise prepare prizeCollected randomId resend runEnded
  runStarted runStopped saveNickname schedule sendLater sendNickname sendSaved serverReason setInView setTimer
  showsRanking soldOutPrizes soldOutRewards startGame storageChanged tryAgain`;

export const INTERNAL_NAMES = [BASE, SHELL, RULES, STAGE, GAMES, CAMPAIGN].join(' ').split(/\s+/);
