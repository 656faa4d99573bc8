import { isWhole } from '../../../core/math.js';
import { capitalize } from '../../../core/settings.js';
import { playRounds, setupOf, type Round, DEFAULT_RUNS, MOST_RUNS } from '../../../odds/play.js';
import type { Share } from '../../../odds/statistics.js';
import { DEFAULT_CODES, type StockPlan } from '../../../odds/stock.js';
import { PLAYS, sumUp, type LevelOdds, type Odds } from '../../../odds/sum.js';
import {
  between,
  binLabel,
  DISCLAIMER,
  duration,
  grouped,
  LEGEND,
  margin,
  percent,
  runCount,
  stockCells,
  stockTitle,
  usualRange,
} from '../../../odds/wording.js';
import { readCampaignFile } from '../../domain/campaign-file.js';
import type { Command, Options } from '../command.js';
import { withProgress } from '../progress.js';
import { table } from '../table.js';

const LONGEST_BAR = 30;
const MOST_CODES_OR_PLAYS = 1_000_000_000;

function readCount(options: Options, flag: string, most: number): number | undefined {
  const text = options[flag];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && isWhole(Number(text), 1, most)) return Number(text);
  throw new Error(`--${flag} must be a whole number from 1 to ${most}, not "${text}".`);
}

function readStock(options: Options): StockPlan | undefined {
  const codes = readCount(options, 'codes', MOST_CODES_OR_PLAYS);
  const playsPerDay = readCount(options, 'plays-per-day', MOST_CODES_OR_PLAYS);
  if (playsPerDay) return { codes: codes ?? DEFAULT_CODES, playsPerDay };
  if (codes) throw new Error('--codes needs --plays-per-day, to say how long they last.');
  return undefined;
}

const wrap = (text: string): string => text.replace(/(.{1,100})( |$)/g, '$1\n').trimEnd();
const shareCells = (share: Share): string[] => [percent(share.share), margin(share)];

function levelText(level: string, { seconds, score, histogram, prizes, rewards }: LevelOdds): string {
  const figures = [
    ['Typical run', duration(seconds.median), usualRange(seconds, duration)],
    ['Typical score', grouped(score.median), usualRange(score, grouped)],
    ...prizes.flatMap(({ name, appears, taken }) => [
      [`${name} appears`, ...shareCells(appears)],
      [`${name} is taken`, ...shareCells(taken)],
    ]),
    ...rewards.map(({ name, perThousand: { expected, low, high } }) => [
      `${name} in ${grouped(PLAYS)} plays`,
      grouped(expected),
      between(low, high),
    ]),
    ...rewards.flatMap(({ name, stockDays }) =>
      stockDays ? [[`${name} lasts`, ...stockCells(stockDays)]] : [],
    ),
  ];
  const most = Math.max(...histogram.map(({ count }) => count));
  const bars = histogram.map((bin) => [
    binLabel(bin),
    bin.count,
    '█'.repeat(Math.ceil((bin.count / most) * LONGEST_BAR)),
  ]);
  return `${capitalize(level)}\n${table(figures, '  ')}\n\n${table([['Score', 'Runs', ''], ...bars], '  ')}`;
}

const oddsText = ({ game, runs, levels, longShots }: Odds, stock?: StockPlan): string =>
  [
    `${game}, ${runCount(runs)} at each skill level.\n${wrap(DISCLAIMER)}`,
    ...(stock ? [`${stockTitle(stock)}, for each reward.`] : []),
    ...Object.entries(levels).map(([level, figures]) => levelText(level, figures)),
    ...longShots.map(({ message, cause, setting }) =>
      wrap(`${message} ${cause}${setting ? ` Look at ${setting}.` : ''}`),
    ),
    wrap(LEGEND),
  ].join('\n\n');

async function run(options: Options, path: string): Promise<void> {
  const runs = readCount(options, 'runs', MOST_RUNS) ?? DEFAULT_RUNS;
  const stock = readStock(options);
  const campaign = await readCampaignFile(path);
  const setup = setupOf(campaign);
  const rounds: Round[] = [];
  for await (const round of withProgress(playRounds(setup, 0, runs), `Runs played, of ${grouped(runs)}`))
    rounds.push(round);
  const sums = sumUp(setup, campaign.rewards, rounds, stock);
  console.log(options.json ? JSON.stringify(sums, null, 2) : oddsText(sums, stock));
}

export const odds: Command = {
  about: 'Let simulated players play the campaign, and show how often its prizes and rewards are won.',
  operands: ['campaign.json'],
  options: {
    runs: { value: 'number', about: `Runs at each skill level, ${DEFAULT_RUNS} by default.` },
    'plays-per-day': {
      value: 'number',
      about: 'Also show how long the codes last at this many plays a day.',
    },
    codes: { value: 'number', about: `The codes of each reward, ${DEFAULT_CODES} by default.` },
    json: { about: 'Print JSON.' },
  },
  run,
};
