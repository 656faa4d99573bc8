/** Labels for settings, written for marketers. */
import { isPrizeName } from '../../core/prizes.js';
import { camelCase, capitalize, kebabCase, type Table } from '../../core/settings.js';
import { prizeSubject } from '../model/prize-titles.js';

const LABELS: Record<string, string> = {
  horizontalGridSize: 'Columns',
  verticalGridSize: 'Rows',
  scoreIncrement: 'Points',
  snakeBaseSpeed: 'Speed',
  maxSeconds: 'Longest run',
  logoImage: 'Logo',
  backgroundColor: 'Background colour',
  musicSrc: 'Your own music',
  ui: 'Built-in screens',
  leadForm: 'When to ask',
  leadOptional: 'Players may skip it',
  startsAt: 'Opens',
  endsAt: 'Closes',
  shareUrl: 'Address to share',
  minScore: 'From a score of',
  maxVisibleTimes: 'Most times in a run',
  visibleProbability: 'How soon',
  runPercent: 'Share of runs',
  href: 'Link',
  for: 'Earned by',
  action: 'Send answers to',
  limit: 'Rows',
  endpoint: 'Campaign server',
  postMessageOrigin: 'The site around the iframe',
  textStart: 'Start button',
  textHowTo: 'How to play',
  snakeStartSize: 'Length at the start',
  minChainLength: 'Shortest chain',
  minGroupSize: 'Smallest group',
  extraKindLevel: 'Level that adds a kind',
  difficultyInterval: 'Length of a level',
  spawnSpeed: 'How fast candies come',
  spawnInterval: 'Time between items',
  spawnMultiplier: 'Time between items, by level',
  speedMultiplier: 'Speed, by level',
  maxLevel: 'Hardest level',
  colorClearImage: 'Colour clear',
  look: 'Style',
  skin: 'Your own skin file',
  textsSrc: 'Your own language file',
  coach: 'Show new players a move',
  goalScore: 'Score to aim for',
  boardImage: 'Play field',
  lifeImage: 'Hearts',
  particleImage: 'Confetti',
  itemScale: 'Size of your pieces',
  pieceTiles: 'Tiles behind your pieces',
  effects: 'Sound effects',
  haptics: 'Vibration',
  collectSoundSrc: 'Your sound for scoring',
  missSoundSrc: 'Your sound for a mistake',
  boosterSoundSrc: 'Your sound for a booster',
  prizeSoundSrc: 'Your sound for a prize',
  gameOverSoundSrc: 'Your sound for the end',
  leadSend: 'Check that answers arrive',
  origins: 'Your sites',
  playLimit: 'Plays for each person',
  playsPer: 'Counted',
  members: 'Who may play',
  signInUrl: 'Your sign-in page',
  signInLabel: 'Text of its link',
  recordsConsent: 'Keep proof of consent',
  retentionDays: 'Days until personal data is erased',
  emailFrom: 'Email winners their code from',
  emailConfirm: 'Winners confirm their address',
  emailTemplates: 'Your own emails',
  draw: 'Hold a draw',
  drawWinners: 'Winners',
  drawReserves: 'Reserves',
  drawMinScore: 'Score needed to enter',
  drawSource: 'Winners are picked by',
  blockedWords: 'Words refused in nicknames',
  allowedWords: 'Words allowed in nicknames',
  requestsPerMinute: 'Requests a minute',
  playerRequestsPerMinute: 'Requests a minute from a player',
  leadsPerPlayer: 'Forms from a player',
  leadBytesPerPlayer: 'Bytes of forms from a player',
  verificationQueue: 'Runs waiting to be checked',
  workers: 'Threads that check runs',
  database: 'Database file',
  per: 'One person can win it',
  releaseCount: 'Codes to give out',
  releasePer: 'Spread over',
  releaseBetween: 'Between',
  delaySeconds: 'After how long',
  scrollPercent: 'How far down the page',
  everyDays: 'Days until it opens by itself again',
  buttonImage: 'Picture on the button',
  position: 'Corner',
  idleSeconds: 'Wait for a touch',
  askSeconds: 'Wait for an answer',
  staffPin: 'PIN for your staff',
  renderer: '2D or 3D',
  controls: 'On-screen buttons',
};

export function labelOf(name: string): string {
  const own = name.replace(/^prize(One|Two|Three)(.)/, (_, __, first: string) => first.toLowerCase());
  const words = kebabCase(own)
    .replace(/^text-|-image$|-percent$/, '')
    .replace(/(^|-)visible-probability$/, (_, dash: string) => `${dash && ':-'}how-often`)
    .replace(/(^|-)visible-duration$/, (_, dash: string) => `${dash && ':-'}how-long`)
    .replace('score-increment', 'points')
    .replace(/-color$/, '-colour');
  return LABELS[own] ?? capitalize(words.replaceAll('-', ' '));
}

/** Replaces the attribute names in a game's warning with their labels. */
export const withLabels = (warning: string, table: Table): string =>
  warning.replace(/(?<=^|\s)[a-z]+(-[a-z]+)+(?:="([^"]*)")?/g, (found, _, value?: string) => {
    const name = camelCase(found.split('=')[0]!);
    if (!Object.hasOwn(table, name)) return isPrizeName(found) ? prizeSubject(found) : found;
    return `“${labelOf(name)}”${value === undefined ? '' : ` (${value})`}`;
  });
