/** The words and figures that the command and the configurator both show. */
import type { Bin, Share, Spread } from './statistics.js';
import type { StockDays, StockPlan } from './stock.js';

export const DISCLAIMER =
  'These are simulated players, not measured people. Use them to compare settings, and expect real players to differ.';

export const LEGEND =
  'A typical figure is the median, and eight runs in ten fall in the range beside it. The range beside a prize or a reward is its 95% margin of error. Rewards count the plays that earn one: a person who has already won it may get no second code, so a stock can last longer than is shown.';

export const grouped = (value: number): string => `${Math.round(value)}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const runCount = (runs: number): string => `${grouped(runs)} ${runs === 1 ? 'run' : 'runs'}`;

/** A decimal near either end, where a whole number would hide the most. */
function percentage(share: number): number {
  const steps = share < 0.1 || share > 0.99 ? 10 : 1;
  return Math.round(share * 100 * steps) / steps;
}

export const percent = (share: number): string =>
  share > 0 && !percentage(share) ? '<0.1%' : `${percentage(share)}%`;

export const margin = ({ low, high }: Pick<Share, 'low' | 'high'>): string =>
  `${percentage(low)}–${percent(high)}`;

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  return `${Math.floor(whole / 60)} min${whole % 60 ? ` ${whole % 60} s` : ''}`;
}

export const between = (low: number, high: number): string => `${grouped(low)}–${grouped(high)}`;

export const usualRange = ({ p10, p90 }: Spread, write: (value: number) => string): string =>
  write(p10) === write(p90) ? 'in most runs' : `${write(p10)} to ${write(p90)}`;

export const binLabel = ({ from, to }: Bin): string => (from === to ? grouped(from) : between(from, to));

export const stockTitle = ({ codes, playsPerDay }: StockPlan): string =>
  `Stock of ${grouped(codes)} at ${grouped(playsPerDay)} ${playsPerDay === 1 ? 'play' : 'plays'} a day`;

function days(count: number): string {
  const hours = Math.round(count * 24);
  if (hours < 1) return 'under 1 h';
  return hours < 48 ? `${hours} h` : `${grouped(count)} days`;
}

/** The figure, and its range. */
export function stockCells({ expected, low, high }: StockDays): [string, string] {
  if (expected === Infinity) return ['never won', `${days(low)} or more`];
  return [days(expected), days(low) === days(high) ? '' : `${days(low)} to ${days(high)}`];
}
