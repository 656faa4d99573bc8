/**
 * English, which gives every other language its type. Each key is also a `text-*` setting.
 * Keep each section a plain object, so that a bundler can leave out those that a script does not use.
 */

export const languageName = 'English';

/** What every game shows. */
export const shared = {
  start: 'Play',
  playAgain: 'Play again',
  score: 'Score',
  newBest: 'Your new best!',
  getReady: 'Get ready!',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Start over',
  gameOver: 'Game over',
  timeUp: 'Time’s up!',
  won: 'You win!',
  best: 'Best',
  time: 'Time',
  prizes: 'Up for grabs',
  prizeWon: 'You won',
  prizeOne: 'Gold prize',
  prizeTwo: 'Silver prize',
  prizeThree: 'Bronze prize',
  mute: 'Mute',
  fullscreen: 'Full screen',
  replay: 'Replay',
  moveUp: 'Up',
  moveDown: 'Down',
  moveLeft: 'Left',
  moveRight: 'Right',
  praiseOne: 'Nice!',
  praiseTwo: 'Great!',
  praiseThree: 'Amazing!',
  goal: 'Goal {n}',
  challenge: 'Beat {n}',
  goalReached: 'Goal reached!',
  goalMissed: '{n} to go',
  savePicture: 'Save picture',
};

export const campaign = {
  start: 'Play',
  playAgain: 'Play again',
  score: 'Score',
  newBest: 'Your new best!',
  retry: 'Try again',
  copied: 'Copied!',
  beforeGame: 'One step before you play',
  beforeReward: 'You won! Claim your reward',
  whileStocksLast: 'You won! Claim it while stocks last',
  afterGame: 'Thanks for playing!',
  yourRewards: 'Your rewards',
  skip: 'Skip',
  sending: 'Sending…',
  stillSending: 'Still sending. Keep this page open.',
  leadFailed: 'That could not be sent. Please try again.',
  share: 'Share',
  shareMessage: 'I scored {score}. Can you beat that?',
  notOpen: 'This game has not opened yet.',
  closed: 'This game has closed.',
  practice: 'Practice run: no rewards or ranking',
  unsent: 'Your result is saved, and will be sent again.',
  unsaved: 'Still sending. Keep this page open.',
  refused: 'This run could not be counted.',
  rewardsGone: 'Sorry, all gone:',
  prizeGone: 'Sorry, a prize has gone.',
  playsLeft: 'Plays left:',
  comeBack: 'Next play:',
  noPlays: 'No plays left',
  signIn: 'Sign in to play',
  badLead: 'Check the marked fields.',
};

export const reward = {
  copied: 'Copied!',
  copy: 'Copy',
  redeem: 'Use it now',
  keepCode: 'Keep this code.',
  waiting: 'Your code is on its way…',
  soldOut: 'Sorry, these have all gone.',
  alreadyClaimed: 'You have already claimed this reward. Lost the code? Ask the organiser.',
  notNow: 'None available right now.',
  earlierCodes: 'Earlier codes:',
};

export const leaderboard = {
  score: 'Score',
  retry: 'Try again',
  day: 'Best today',
  week: 'Best this week',
  all: 'Best of all time',
  rank: 'Rank',
  player: 'Player',
  you: 'You',
  nickname: 'Your nickname',
  save: 'Save',
  nicknameRefused: 'That is not allowed. Please choose another nickname.',
  nicknameUnsent: 'Your nickname could not be sent. Please try again.',
  nicknameNeedsRun: 'This run could not be counted.',
  loading: 'Loading…',
  empty: 'No scores yet. Be the first!',
  noScores: 'No scores.',
  error: 'The ranking cannot be reached.',
};

export const kiosk = {
  invite: 'Touch to play',
  stillThere: 'Still there?',
  carryOn: 'I’m still here',
  done: 'Done',
  nextVisitor: 'Next visitor in {n} s',
  scanReward: 'Scan to take it with you',
  scanLink: 'Scan to open it on your phone',
  back: 'Back',
  notRanked: 'No connection: your score is not in the ranking.',
  leadKept: 'Your details wait on this device until they can be sent.',
  noCodeYet: 'No code yet. If none comes, please ask our staff.',
  leadsWaiting: 'Leads waiting: {n}',
  leadsRefused: 'Leads refused: {n}',
  leadsUnstored: 'Some are not stored. Do not reload or close this page.',
  sendNow: 'Send now',
  sendFailed: 'Sending failed:',
  staffPin: 'Staff PIN',
  downloadLeads: 'Download CSV',
  deleteRefused: 'Delete refused leads',
  day: 'Best today',
  rank: 'Rank',
  player: 'Player',
  score: 'Score',
};

export const snakeGame = {
  title: 'Snake',
  howTo: 'Swipe to steer. Eat to grow!',
  /** Takes the place of `howTo` where the main pointer is not a finger. */
  howToDesktop: 'Steer with the arrow keys. Eat to grow!',
  keys: 'Steer with the arrow keys or WASD.',
  faster: 'Faster!',
  slower: 'Slower!',
  shield: 'Shield!',
};

export const candyBlast = {
  title: 'Candy Blast',
  howTo: 'Drag to link matching jellies!',
  keys: 'Arrows move, Space links, Enter blasts.',
  danger: 'Too full!',
  fever: 'Fever',
};

export const candyPop = {
  title: 'Candy Pop',
  howTo: 'Tap groups of matching candies!',
  /** Takes the place of `howTo` where the main pointer is not a finger. */
  howToDesktop: 'Click groups of matching candies!',
  keys: 'Arrows move, Space or Enter pops.',
  hurry: 'Hurry!',
  shuffled: 'Shuffle!',
  secondsLost: '−{n} s',
  bronze: 'Bronze',
  silver: 'Silver',
  gold: 'Gold',
};

export const fallingCandy = {
  title: 'Falling Candy',
  howTo: 'Swipe to move, tap to turn. Line up matching candies!',
  /** Takes the place of `howTo` where the main pointer is not a finger. */
  howToDesktop: 'Arrows move, Up turns. Line up matching candies!',
  keys: 'Arrows move, Up turns, Space drops.',
  level: 'Level',
  combo: 'Combo',
  allClear: 'All clear!',
  rotate: 'Rotate',
  softDrop: 'Down',
};

export const foodCatch = {
  title: 'Food Catch',
  howTo: 'Hold left or right. Catch the food, dodge the trash!',
  keys: 'Hold Left or Right, or A or D.',
  lives: 'Lives',
  coins: 'Coins',
  level: 'Level',
  faster: 'Faster!',
  shield: 'Shield!',
  magnet: 'Magnet!',
  shower: 'Food shower!',
  /** Takes the place of `howTo` under `touch-control="drag"`. */
  howToDrag: 'Drag left or right. Catch the food, dodge the trash!',
};
