/** What a group leaves, and what a tap on a booster clears. */
import { range } from '../../../core/math.js';
import type { Blast, Booster, Candy, Clearing, Power, State } from './state.js';

/** Weakest first. */
export const BOOSTERS: readonly Booster[] = ['rocket', 'bomb', 'burst'];
/** The group that leaves each of them. */
export const GROUP_SIZES = [5, 7, 9];
/** A tap's points are multiplied by the number of boosters that go off, up to this. */
export const MAX_MULTIPLIER = 3;
/** In steps up, down, left and right. */
const BOMB_REACH = 2;

const rankOf = ({ power }: Candy): number => BOOSTERS.indexOf(power!.booster);

/** A rocket lies along the longer side of its group, so that a player can see beforehand which way it will fly. */
export function powerLeftBy(group: Candy[]): Power | undefined {
  const booster = BOOSTERS[GROUP_SIZES.filter((size) => group.length >= size).length - 1];
  const span = (axis: 'column' | 'row'): number => new Set(group.map((candy) => candy[axis])).size;
  return booster && { booster, isUpright: booster === 'rocket' && span('row') > span('column') };
}

export function reaches(blast: Blast, candy: Candy): boolean {
  const across = Math.abs(candy.column - blast.column);
  const down = Math.abs(candy.row - blast.row);
  if (blast.booster === 'rocket') return !(blast.isUpright ? across : down);
  if (blast.booster === 'bomb') return across + down <= BOMB_REACH;
  return !candy.power && candy.kind === blast.kind;
}

const blastAt = (source: Candy, changes?: Partial<Blast>): Blast => ({
  ...source.power!,
  column: source.column,
  row: source.row,
  kind: source.kind,
  source,
  ...changes,
});

/** What two boosters do together, round the one that was tapped. */
function combine({ candies }: State, tapped: Candy, stronger: Candy, weaker: Candy): Blast[] {
  const { column, row } = tapped;
  const { booster } = weaker.power!;
  if (booster === 'burst') return range(5).map((index) => blastAt(tapped, { booster, kind: index + 1 }));
  if (stronger.power!.booster === 'burst') {
    const burst = blastAt(stronger);
    const copies = candies
      .filter((candy) => reaches(burst, candy))
      .map((candy, index) => blastAt(candy, { booster, isUpright: index % 2 > 0 }));
    return [burst, ...copies];
  }
  // Two bombs make four round the tap. A rocket makes a cross, which a bomb widens.
  const offsets = booster === 'bomb' ? [-BOMB_REACH, BOMB_REACH] : rankOf(stronger) ? [0, -1, 1] : [0];
  return offsets.flatMap((offset) => [
    blastAt(tapped, { booster, isUpright: false, row: row + offset }),
    blastAt(tapped, { booster, isUpright: true, column: column + offset }),
  ]);
}

/** `joined` is the tapped booster and those beside it. The two strongest combine, and any others just go off. */
export function chainOf(state: State, joined: Candy[]): Clearing {
  const [stronger, weaker, ...others] = [...joined].sort((one, other) => rankOf(other) - rankOf(one));
  const blasts = weaker ? combine(state, joined[0]!, stronger!, weaker) : [blastAt(stronger!)];
  const cleared = new Set(joined);
  blasts.push(...others.map((candy) => blastAt(candy)));
  for (const blast of blasts) {
    for (const candy of state.candies) {
      if (!reaches(blast, candy)) continue;
      if (candy.power && !cleared.has(candy)) blasts.push(blastAt(candy));
      cleared.add(candy);
    }
  }
  const candies = [...cleared];
  const multiplier = Math.min(MAX_MULTIPLIER, candies.filter(({ power }) => power).length);
  return { candies, blasts, multiplier };
}
