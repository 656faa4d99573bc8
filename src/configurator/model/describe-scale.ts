/** Describes the effect of a value on a 0-10 scale. */
import { blockedBy, PRIZE_NAMES, settingOf, type PrizeName } from '../../core/prizes.js';
import { createRandom } from '../../core/random.js';
import { camelCase, type Table, type Values } from '../../core/settings.js';
import { meanWaitSeconds, visibleSeconds } from '../../core/spawn.js';
import { WIDTH as JAR_WIDTH } from '../../games/candy-blast/rules/physics.js';
import { firstRate } from '../../games/candy-blast/rules/pile.js';
import { meanRadius } from '../../games/candy-blast/rules/state.js';
import { paceAt, playerUnitsPerSecond } from '../../games/food-catch/rules/levels.js';
import { MAX_X, MIN_X, PLAYER_Y } from '../../games/food-catch/rules/state.js';
import { rules as snake, stepChangeMs } from '../../games/snake-game/rules/rules.js';
import { TABLES } from './games.js';
import { valuesOf, type Project } from './project.js';

/** `settings` are those of the game that the function is listed under. */
type Describe = (value: number, settings: never) => string;

const rounded = (value: number): number => Number(value.toPrecision(2));

const roundedStepChange = (value: number): number => Math.round(stepChangeMs(value));

const BY_GAME: Record<string, Record<string, Describe>> = {
  'snake-game': {
    snakeBaseSpeed: (_, settings) =>
      `one move every ${Math.round(snake.createState(settings, createRandom('')).stepMs)} ms`,
    speedUpScale: (value) => `each move ${roundedStepChange(value)} ms shorter`,
    speedDownScale: (value) => `each move ${roundedStepChange(value)} ms longer`,
  },
  'candy-blast': {
    candySize: (_, settings) => `about ${Math.round(JAR_WIDTH / 2 / meanRadius(settings))} candies across`,
    spawnSpeed: (value) => `a candy every ${rounded(1 / firstRate(value))} s at first`,
  },
  'food-catch': {
    fallSpeed: (_, settings) =>
      `falls to the catcher in ${rounded(PLAYER_Y / paceAt(settings, 1).speed)} s at first`,
    playerSpeed: (_, settings) =>
      `side to side in ${rounded((MAX_X - MIN_X) / playerUnitsPerSecond(settings))} s`,
  },
};

/** Empty if it is too short to notice. */
function waitOf(value: number): string {
  const wait = meanWaitSeconds(value);
  return wait < 0.1 ? '' : `${Math.floor(wait * 10) < 100 ? rounded(wait) : Math.floor(wait)} s`;
}

function howOften(value: number): string {
  if (value === 0) return 'never';
  return waitOf(value) ? `about every ${waitOf(value)}` : 'at once';
}

/** A prize comes only so many times in a run, and its wait begins at its score. */
function howSoon(values: Values<Table>, prize: PrizeName): string {
  if (blockedBy(values, prize)) return 'never';
  const wait = waitOf(settingOf(values, prize, 'visible-probability'));
  const times = settingOf(values, prize, 'max-visible-times');
  if (times > 1) return `up to ${times} times, ${wait ? `about ${wait} apart` : 'one after another'}`;
  if (settingOf(values, prize, 'min-score'))
    return `once, ${wait ? `about ${wait} after` : 'as soon as'} its score is reached`;
  return wait ? `once, after about ${wait}` : 'once, at the start';
}

function howLong(value: number): string {
  const seconds = visibleSeconds(value);
  return seconds === Infinity ? 'stays until taken' : `stays for ${rounded(seconds)} s`;
}

/** Returns an empty string if the setting is not a scale. */
export function describeScale(project: Project, name: string): string {
  const setting = TABLES[project.game]![name];
  if (setting?.kind !== 'number' || setting.unit !== 'scale') return '';
  const values = valuesOf(project);
  const value = values[name] as number;
  const prize = PRIZE_NAMES.find((prize) => name === camelCase(`${prize}-visible-probability`));
  if (prize) return howSoon(values, prize);
  if (name.endsWith('VisibleProbability')) return howOften(value);
  if (name.endsWith('VisibleDuration')) return howLong(value);
  return BY_GAME[project.game]?.[name]?.(value, values as never) ?? `${value} out of ${setting.max}`;
}
