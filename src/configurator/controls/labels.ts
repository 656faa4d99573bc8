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
  runPercent: 'Share of runs',
  href: 'Link',
  for: 'Earned by',
  action: 'Send answers to',
  limit: 'Rows',
  endpoint: 'Campaign server',
  postMessageOrigin: 'The site around the iframe',
  textStart: 'Start button',
};

export function labelOf(name: string): string {
  const own = name.replace(/^prize(One|Two|Three)(.)/, (_, __, first: string) => first.toLowerCase());
  const words = kebabCase(own)
    .replace(/^text-|-image$|-percent$/, '')
    .replace(/(^|-)visible-probability$/, (_, dash: string) => `${dash && ':-'}how-often`)
    .replace(/(^|-)visible-duration$/, (_, dash: string) => `${dash && ':-'}how-long`)
    .replace('score-increment', 'points');
  return LABELS[own] ?? capitalize(words.replaceAll('-', ' '));
}

/** Replaces the attribute names in a game's warning with their labels. */
export const withLabels = (warning: string, table: Table): string =>
  warning.replace(/(?<=^|\s)[a-z]+(-[a-z]+)+(?:="([^"]*)")?/g, (found, _, value?: string) => {
    const name = camelCase(found.split('=')[0]!);
    if (!Object.hasOwn(table, name)) return isPrizeName(found) ? prizeSubject(found) : found;
    return `“${labelOf(name)}”${value === undefined ? '' : ` (${value})`}`;
  });
