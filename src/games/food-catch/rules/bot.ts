/** Plays as a person does: needs time to tell what an item is, sometimes gets it wrong, and stops a little off. */
import { humanTicks, timingErrorMs, type Bot } from '../../../core/bot.js';
import { clamp } from '../../../core/math.js';
import { isPrizeName } from '../../../core/prizes.js';
import { paceAt, playerUnitsPerSecond } from './levels.js';
import type { Board, Input } from './rules.js';
import type { Settings } from './settings.js';
import { MAX_X, MIN_X, PLAYER_Y, REACH_X, REACH_Y, type ItemKind } from './state.js';

const VALUES = { food: 1, bonus: 3, magnet: 4, shield: 4, shower: 8, prize: 20, trash: -60 };

/** Trash that is further off than this can still be dodged later. */
const DANGER_SECONDS = 0.7;

/** Units of room left for a stop that is a little off. */
const MARGIN = 12;

/** An item as the player takes it to be, with the seconds until it enters and leaves the catcher's reach. */
interface SeenItem {
  x: number;
  value: number;
  enters: number;
  leaves: number;
}

/** What heading for `to` and staying there would bring. The sooner an item comes, the more it counts. */
function expectedValue(seen: SeenItem[], from: number, to: number, playerSpeed: number): number {
  const placeAfter = (seconds: number): number =>
    clamp(to, from - playerSpeed * seconds, from + playerSpeed * seconds);
  return seen.reduce((sum, { x, value, enters, leaves }) => {
    const [first, last] = [placeAfter(enters), placeAfter(leaves)];
    const miss = Math.abs(x - clamp(x, Math.min(first, last), Math.max(first, last)));
    const reach = REACH_X + (value < 0 ? MARGIN : -MARGIN);
    // A near miss counts for less than a full hit, so that a cornered player still edges away.
    return miss > reach ? sum : sum + (value * (2 - miss / reach)) / (enters + 0.25);
  }, 0);
}

export const bot: Bot<Settings, Board, Input> = (player, { settings, skill, random }) => {
  const playerSpeed = playerUnitsPerSecond(settings);
  const secondsToTell = (skill.reactionMs + skill.searchMs) / 1000;
  let perceivedValues = new Map<string, number>();
  let ticksToWait = 0;
  let goal: number | undefined;

  function judge(kind: ItemKind): number {
    if (isPrizeName(kind)) return VALUES.prize;
    if (!random.chance(skill.mistakeRate)) return VALUES[kind];
    return kind === 'trash' ? VALUES.food : 0;
  }

  function look({ items, level }: Board): SeenItem[] {
    const { speed } = paceAt(settings, level);
    const known = items.filter(({ y }) => y >= speed * secondsToTell && y <= PLAYER_Y + REACH_Y);
    // By kind too, since a shower turns trash into food.
    perceivedValues = new Map(
      known.map(({ id, kind }) => [kind + id, perceivedValues.get(kind + id) ?? judge(kind)]),
    );
    return known
      .slice(0, skill.optionsSeen)
      .map(({ id, kind, x, y }) => ({
        x,
        value: perceivedValues.get(kind + id)!,
        enters: Math.max(0, PLAYER_Y - REACH_Y - y) / speed,
        leaves: (PLAYER_Y + REACH_Y - y) / speed,
      }))
      .filter(({ value, enters }) => value > 0 || (value < 0 && enters < DANGER_SECONDS));
  }

  return () => {
    if (--ticksToWait > 0) return;
    ticksToWait = humanTicks(skill.actionMs, random);
    const board = player.snapshot();
    const from = board.player.x;
    const seen = look(board);
    const clearance = REACH_X + 2 * MARGIN;
    const places = seen.flatMap(({ x, value }) => (value > 0 ? x : [x - clearance, x + clearance]));
    const options = [from, ...places].map((place) => clamp(place, MIN_X, MAX_X));
    const values = options.map((to) => expectedValue(seen, from, to, playerSpeed));
    const best = options[values.indexOf(Math.max(...values))]!;
    if (best === goal && (best === from || expectedValue(seen, from, from, playerSpeed) > 0)) return;
    goal = best;
    const slip = best === from ? 0 : (playerSpeed * timingErrorMs(skill, random)) / 1000;
    player.act({ type: 'move-to', x: best + slip });
  };
};
