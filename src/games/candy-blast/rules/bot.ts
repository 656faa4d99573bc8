/**
 * Plays as a person does: looks the pile over, compares a few chains, and traces the best one link by link.
 * The pile may shift meanwhile, and a slip of the finger lets the chain go early.
 */
import { humanTicks, type Bot } from '../../../core/bot.js';
import { bombReach } from './boosters.js';
import { areAdjacent, canLink, type Piece } from './chains.js';
import { isWithin } from './physics.js';
import type { Board, Input } from './rules.js';
import type { Settings } from './settings.js';

/** A prize is worth this many links. */
const PRIZE_VALUE = 10;
/** A large group of one colour has too many paths to try them all. */
const MAX_TRIES = 60;

/** The longest chain from `first` that a short look finds. */
function chainFrom(first: Piece, candies: Piece[]): Piece[] {
  const alike = candies.filter(({ kind }) => kind === first.kind);
  let best: Piece[] = [];
  let tries = 0;
  const extend = (path: Piece[]): void => {
    if (path.length > best.length) best = path;
    for (const candy of alike) {
      if (areAdjacent(path.at(-1)!, candy) && !path.includes(candy) && tries++ < MAX_TRIES)
        extend([...path, candy]);
    }
  };
  extend([first]);
  return best;
}

export const bot: Bot<Settings, Board, Input> = (player, { settings, skill, random }) => {
  let plan: number[] = [];
  let waitTicks = humanTicks(skill.reactionMs + skill.searchMs, random);

  /** The ids to link: a chain's, or one bomb's. */
  function choose({ candies, boardPrizes, boardBoosters = [], dangerY }: Board): number[] {
    const hasPrize = (candy: Piece): boolean => boardPrizes.some(({ id }) => id === candy.id);
    const valueOf = (chain: Piece[]): number => chain.length + PRIZE_VALUE * chain.filter(hasPrize).length;
    const inPile = random.shuffle(candies.filter(({ y }) => y > dangerY));
    // Candies at or beside a prize are tried first.
    const withPrize = inPile.filter(hasPrize);
    const nearPrizes = inPile.filter((candy) => withPrize.some((other) => areAdjacent(candy, other)));
    const options: Piece[][] = [];
    for (const first of new Set([...nearPrizes, ...inPile])) {
      const chain = chainFrom(first, inPile);
      if (chain.length >= settings.minChainLength && options.push(chain) === skill.optionsSeen) break;
    }
    const best = options.sort((one, other) => valueOf(other) - valueOf(one))[0] ?? [];
    const bomb = boardBoosters.find(
      (each) =>
        !each.lit &&
        valueOf(candies.filter((candy) => isWithin(each, candy, bombReach(settings)))) > valueOf(best),
    );
    if (bomb) return [bomb.id];
    const slips = random.chance(skill.mistakeRate);
    return best.slice(0, slips ? -1 : undefined).map(({ id }) => id);
  }

  return () => {
    if (--waitTicks > 0) return;
    const board = player.snapshot();
    if (board.over) return;
    if (board.chain.length === 0) plan = choose(board);
    const nextId = plan.shift();
    const candy = board.candies.find(({ id }) => id === nextId);
    const links = candy && canLink(board, candy);
    if (links) player.act({ type: 'link', id: candy.id });
    else if (board.boardBoosters?.some(({ id }) => id === nextId)) player.act({ type: 'link', id: nextId! });
    else if (board.chain.length > 0) player.act({ type: 'release' });
    waitTicks = humanTicks(links ? skill.actionMs : skill.searchMs, random);
  };
};
