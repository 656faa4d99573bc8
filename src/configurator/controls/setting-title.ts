import { PRIZE_NAMES, PRIZE_PREFIXES } from '../../core/prizes.js';
import { PRIZE_TITLES } from '../model/prize-titles.js';
import { labelOf } from './labels.js';

/** A setting as its control is labelled, in quotes. The three prizes share their labels, so a prize is named too. */
export function titleOfSetting(name: string): string {
  const prize = PRIZE_NAMES[PRIZE_PREFIXES.findIndex((prefix) => name.startsWith(prefix))];
  return `“${labelOf(name)}”${prize ? ` of the ${PRIZE_TITLES[prize].toLowerCase()}` : ''}`;
}
