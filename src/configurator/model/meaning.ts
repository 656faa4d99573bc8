/** What a value on a 0-10 scale means, in words. */
import { createRandom } from '../../core/random.js';
import { meanWaitSeconds, visibleSeconds } from '../../core/spawn.js';
import { WIDTH as JAR_WIDTH } from '../../games/candy-blast/rules/physics.js';
import { firstRate } from '../../games/candy-blast/rules/pile.js';
import { meanRadius } from '../../games/candy-blast/rules/state.js';
import { paceAt, playerUnitsPerSecond } from '../../games/food-catch/rules/levels.js';
import { MAX_X, MIN_X, PLAYER_Y } from '../../games/food-catch/rules/state.js';
import { rules as snake, stepChangeMs } from '../../games/snake-game/rules/rules.js';
import { TABLES } from './games.js';
import { valuesOf, type Work } from './work.js';

/** `settings` are those of the game that the meaning is listed under. */
type Meaning = (value: number, settings: never) => string;

const short = (value: number): number => Number(value.toPrecision(2));

const stepChange = (value: number): number => Math.round(stepChangeMs(value));

const OWN: Record<string, Record<string, Meaning>> = {
  'snake-game': {
    snakeBaseSpeed: (_, settings) =>
      `one move every ${Math.round(snake.createState(settings, createRandom('')).stepMs)} ms`,
    speedUpScale: (value) => `each move ${stepChange(value)} ms shorter`,
    speedDownScale: (value) => `each move ${stepChange(value)} ms longer`,
  },
  'candy-blast': {
    candySize: (_, settings) => `about ${Math.round(JAR_WIDTH / 2 / meanRadius(settings))} candies across`,
    spawnSpeed: (value) => `a candy every ${short(1 / firstRate(value))} s at first`,
  },
  'food-catch': {
    fallSpeed: (_, settings) =>
      `falls to the catcher in ${short(PLAYER_Y / paceAt(settings, 1).speed)} s at first`,
    playerSpeed: (_, settings) =>
      `side to side in ${short((MAX_X - MIN_X) / playerUnitsPerSecond(settings))} s`,
  },
};

function howOften(value: number): string {
  if (value === 0) return 'never';
  const wait = meanWaitSeconds(value);
  return wait < 0.1
    ? 'at once'
    : `about every ${Math.floor(wait * 10) < 100 ? short(wait) : Math.floor(wait)} s`;
}

function howLong(value: number): string {
  const seconds = visibleSeconds(value);
  return seconds === Infinity ? 'stays until taken' : `stays for ${short(seconds)} s`;
}

/** Empty for a setting that is no scale. */
export function meaningOf(work: Work, name: string): string {
  const setting = TABLES[work.game]![name];
  if (setting?.kind !== 'number' || setting.unit !== 'scale') return '';
  const values = valuesOf(work);
  const value = values[name] as number;
  if (name.endsWith('VisibleProbability')) return howOften(value);
  if (name.endsWith('VisibleDuration')) return howLong(value);
  return OWN[work.game]?.[name]?.(value, values as never) ?? `${value} out of ${setting.max}`;
}
