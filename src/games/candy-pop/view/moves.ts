/** What the coach shows, and how big a move was. */
import { groupOf, type Candy, type Clearing, type State } from '../rules/state.js';

/** The candies that earn each step of praise. A booster clears more with less effort. */
const GROUP_STEPS = [6, 8, 11];
const BLAST_STEPS = [12, 22, 36];

export const ratingOf = ({ candies, blasts }: Clearing): number =>
  (blasts ? BLAST_STEPS : GROUP_STEPS).filter((count) => candies.length >= count).length;

/** A booster if there is one, and otherwise the largest group. */
export function bestMove(state: State): Candy[] {
  const booster = state.candies.find(({ power }) => power);
  return booster
    ? [booster]
    : state.candies.map((candy) => groupOf(state, candy)).sort((one, other) => other.length - one.length)[0]!;
}
