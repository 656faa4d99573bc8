/** Plays as a person does: needs time to tell what an item is, sometimes gets it wrong, and stops a little off. */
import { humanTicks, timingErrorMs, type Bot } from '../../../core/bot.js';
import { clamp } from '../../../core/math.js';
import { isPrizeName } from '../../../core/prizes.js';
import { paceAt, playerUnitsPerSecond } from './levels.js';
import type { Board, Input } from './rules.js';
import type { Settings } from './settings.js';
import { MAX_X, MIN_X, PLAYER_Y, REACH_X, REACH_Y, type ItemKind } from './state.js';

const WORTH = { food: 1, bonus: 3, prize: 20, trash: -60 };

/** Trash that is further off than this can still be dodged later. */
const DANGER_SECONDS = 0.7;

/** Units of room left for a stop that is a little off. */
const MARGIN = 12;

/** An item as the player takes it to be, with the seconds until it enters and leaves the catcher's reach. */
interface Sighting {
  x: number;
  worth: number;
  enters: number;
  leaves: number;
}

/** What heading for `to` and staying there would bring. The sooner an item comes, the more it counts. */
function prospect(seen: Sighting[], from: number, to: number, playerSpeed: number): number {
  const placeAfter = (seconds: number): number =>
    clamp(to, from - playerSpeed * seconds, from + playerSpeed * seconds);
  return seen.reduce((sum, { x, worth, enters, leaves }) => {
    const [first, last] = [placeAfter(enters), placeAfter(leaves)];
    const miss = Math.abs(x - clamp(x, Math.min(first, last), Math.max(first, last)));
    const reach = REACH_X + (worth < 0 ? MARGIN : -MARGIN);
    // A near miss counts for less than a full hit, so that a cornered player still edges away.
    return miss > reach ? sum : sum + (worth * (2 - miss / reach)) / (enters + 0.25);
  }, 0);
}

export const bot: Bot<Settings, Board, Input> = (seat, { settings, skill, random }) => {
  const playerSpeed = playerUnitsPerSecond(settings);
  const secondsToTell = (skill.reactionMs + skill.searchMs) / 1000;
  let beliefs = new Map<number, number>();
  let ticksToWait = 0;
  let goal: number | undefined;

  function judge(kind: ItemKind): number {
    if (isPrizeName(kind)) return WORTH.prize;
    if (!random.chance(skill.mistakeRate)) return WORTH[kind];
    return kind === 'trash' ? WORTH.food : 0;
  }

  function look({ items, level }: Board): Sighting[] {
    const { speed } = paceAt(settings, level);
    const known = items.filter(({ y }) => y >= speed * secondsToTell && y <= PLAYER_Y + REACH_Y);
    beliefs = new Map(known.map(({ id, kind }) => [id, beliefs.get(id) ?? judge(kind)]));
    return known
      .slice(0, skill.optionsSeen)
      .map(({ id, x, y }) => ({
        x,
        worth: beliefs.get(id)!,
        enters: Math.max(0, PLAYER_Y - REACH_Y - y) / speed,
        leaves: (PLAYER_Y + REACH_Y - y) / speed,
      }))
      .filter(({ worth, enters }) => worth > 0 || (worth < 0 && enters < DANGER_SECONDS));
  }

  return () => {
    if (--ticksToWait > 0) return;
    ticksToWait = humanTicks(skill.actionMs, random);
    const board = seat.snapshot();
    const from = board.player.x;
    const seen = look(board);
    const berth = REACH_X + 2 * MARGIN;
    const places = seen.flatMap(({ x, worth }) => (worth > 0 ? x : [x - berth, x + berth]));
    const options = [from, ...places].map((place) => clamp(place, MIN_X, MAX_X));
    const prospects = options.map((to) => prospect(seen, from, to, playerSpeed));
    const best = options[prospects.indexOf(Math.max(...prospects))]!;
    if (best === goal && (best === from || prospect(seen, from, from, playerSpeed) > 0)) return;
    goal = best;
    const slip = best === from ? 0 : (playerSpeed * timingErrorMs(skill, random)) / 1000;
    seat.act({ type: 'move-to', x: best + slip });
  };
};
