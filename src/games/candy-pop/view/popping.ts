/**
 * Shows a tap's result, which the rules have already applied. A group swells and bursts, or gathers into a booster.
 * A booster trembles, goes off, and bursts each candy as its blast arrives.
 */
import { lerp, type Point } from '../../../core/math.js';
import { ringColorOf, type CandyHost, type Stage } from '../../../stage/candy/stage.js';
import { distance } from '../../../stage/distance.js';
import { approach, progress } from '../../../stage/ease.js';
import type { Effects } from '../../../stage/effects.js';
import { posed, stroke, TURN, type Context } from '../../../stage/paint.js';
import { colorsOf } from '../art/palette.js';
import { reaches } from '../rules/boosters.js';
import type { Blast, Candy, Clearing } from '../rules/state.js';
import type { BoosterPainter } from './boosters.js';
import { ratingOf } from './moves.js';
import { CELL, centreOf, type CandyPiece, type CandyPieces } from './pieces.js';

interface PoppingPiece extends CandyPiece {
  popsIn: number;
  confetti: number;
  /** The booster that it gathers into. */
  goal?: Point;
}

interface ShownBlast extends Point {
  blast: Blast;
  /** Seconds since it went off, and negative before. */
  age: number;
  targets: Point[];
}

export interface Popping {
  /** `onDone` is called at once for a group, and for a booster when its blast has reached the last candy. */
  add(clearing: Clearing, onDone: () => void): void;
  /** Moves on by `delta` seconds. With 0, it only tells what is left. */
  advance(delta: number): PoppingPiece[];
  drawBlasts(context: Context): void;
}

/** Seconds until a group's first candy bursts, and from there to its last. */
const [POP_DELAY, POP_SPREAD] = [0.06, 0.05];
/** In the plain look a popped piece shrinks away. */
const SHRINK_SECONDS = 0.14;
const GATHER_SECONDS = 0.16;
/** From a tap to the blast of one booster, and of a combination. A booster that is hit waits as well. */
const [FUSE_SECONDS, COMBINED_FUSE_SECONDS, CHAIN_SECONDS] = [0.18, 0.32, 0.1];
/** The clock runs on, so even the longest chain must soon let the candies fall. */
const LATEST_BLAST = 0.7;
const BLAST_SPEED = 26 * CELL;
const BEAM_SECONDS = 0.45;
const BEAM_WIDTHS = { rocket: 0.7 * CELL, bomb: 0.6 * CELL, burst: 0.2 * CELL };
const MAX_CONFETTI = 50;

export function createPopping(
  host: CandyHost,
  stage: Stage,
  effects: Effects,
  pieces: CandyPieces,
  boosters: BoosterPainter,
): Popping {
  const { palette } = host;
  const { isPlain } = palette;
  const colors = colorsOf(palette);
  let popping: PoppingPiece[] = [];
  let shown: ShownBlast[] = [];
  let waiting: { seconds: number; onDone(): void }[] = [];
  let sinceBang = 1;

  /** Returns the seconds until each candy is hit. */
  function schedule(blasts: Blast[], candies: Candy[]): Map<Candy, number> {
    const hits = new Map<Candy, number>();
    const fuse = blasts[1]?.source === candies[0] ? COMBINED_FUSE_SECONDS : FUSE_SECONDS;
    const starts = new Map([[blasts[0]!.source, fuse]]);
    for (const blast of blasts) {
      const { source } = blast;
      const start = starts.get(source) ?? Math.min(LATEST_BLAST, (hits.get(source) ?? fuse) + CHAIN_SECONDS);
      const from = { x: centreOf(blast.column), y: centreOf(blast.row) };
      const reached = candies.filter((candy) => reaches(blast, candy));
      starts.set(source, start);
      for (const candy of reached)
        hits.set(
          candy,
          Math.min(hits.get(candy) ?? Infinity, start + distance(from, pieces.of(candy)) / BLAST_SPEED),
        );
      shown.push({ ...from, blast, age: -start, targets: reached.map((candy) => ({ ...pieces.of(candy) })) });
    }
    // A booster stays until it goes off itself. The other of a pair goes with the first.
    return new Map([...hits, ...starts]);
  }

  function goOff(at: ShownBlast): void {
    const { booster } = at.blast;
    if (booster === 'bomb') effects.ring(at, colors.beam, 3.2);
    // A combination is many blasts at once, and one sound.
    if (sinceBang < POP_DELAY) return;
    sinceBang = 0;
    effects.burst(at, { colors: colors.sparks, shape: 'spark', count: 16, reach: 3.5, size: 0.4 });
    pieces.jolt();
    host.sound(booster);
    host.vibrate(80);
  }

  return {
    add(clearing, onDone): void {
      const { candies, blasts, earned } = clearing;
      const { length } = candies;
      const rating = ratingOf(clearing);
      const tapped = pieces.of(candies[0]!);
      const delays = blasts && schedule(blasts, candies);
      const confettiBefore = (index: number): number =>
        Math.floor(index * Math.min(9, (MAX_CONFETTI * (blasts ? 3 : 1)) / length));
      candies.forEach((candy, index) => {
        const popsIn = delays
          ? (delays.get(candy) ?? FUSE_SECONDS)
          : earned
            ? GATHER_SECONDS
            : POP_DELAY + (POP_SPREAD * index) / length;
        const confetti = confettiBefore(index + 1) - confettiBefore(index);
        popping.push({ ...pieces.of(candy), glow: 1, popsIn, confetti, goal: earned && tapped });
        if (blasts) pieces.hold(candy.column, popsIn);
      });
      if (delays) waiting.push({ seconds: Math.max(...delays.values()), onDone });
      else onDone();
      if (earned) Object.assign(pieces.of(earned), { y: tapped.y, age: -GATHER_SECONDS / 2 });
      if (isPlain) effects.burst(tapped, { reach: 1.6 + rating });
      else effects.ring(tapped, ringColorOf(stage, palette, tapped.kind), 1.4 + 0.6 * rating);
    },
    advance(delta): PoppingPiece[] {
      const moves = !host.reducedMotion;
      sinceBang += delta;
      for (const each of waiting) if ((each.seconds -= delta) <= 0) each.onDone();
      waiting = waiting.filter(({ seconds }) => seconds > 0);
      shown = shown.filter((each) => {
        if (each.age < 0 && each.age + delta >= 0) goOff(each);
        return (each.age += delta) < BEAM_SECONDS;
      });
      return (popping = popping.filter((piece) => {
        const { goal, power } = piece;
        piece.popsIn -= delta;
        if (goal && moves)
          for (const axis of ['x', 'y'] as const)
            piece[axis] = approach(piece[axis], goal[axis], delta, GATHER_SECONDS / 2);
        if (isPlain) return piece.popsIn > POP_DELAY || (piece.scale -= delta / SHRINK_SECONDS) > 0;
        if (moves && !goal && piece.popsIn < (power ? COMBINED_FUSE_SECONDS : POP_DELAY + POP_SPREAD)) {
          piece.scale += 3.5 * delta;
          if (power) piece.turn = 0.25 * Math.sin(piece.popsIn * 70);
        }
        if (piece.popsIn > 0) return true;
        effects.burst(piece, {
          colors: [...stage.colorsOf(piece.kind), colors.confetti],
          shape: 'confetti',
          // In 3D it would hide the candy's own pieces.
          count: stage.renderer === '2d' ? piece.confetti : piece.confetti / 4,
          reach: 2,
          size: 0.24,
          fall: 1.5,
          seconds: 0.8,
        });
        return false;
      }));
    },
    drawBlasts(context): void {
      for (const from of shown) {
        const { x, y, age, blast, targets } = from;
        if (age < 0) continue;
        const flown = host.reducedMotion ? Infinity : age * BLAST_SPEED;
        const left = 1 - age / BEAM_SECONDS;
        const width = isPlain ? 3 : BEAM_WIDTHS[blast.booster] * left;
        const beams = new Path2D();
        for (const target of targets) {
          const share = progress(flown / (distance(from, target) || 1));
          beams.moveTo(x, y);
          beams.lineTo(lerp(x, target.x, share), lerp(y, target.y, share));
        }
        posed(context, { opacity: progress(2 * left) }, () => {
          stroke(context, beams, colors.beam, width);
          if (!isPlain) stroke(context, beams, colors.confetti, width / 2);
          if (blast.booster !== 'rocket' || host.reducedMotion) return;
          for (const way of [1, -1]) {
            const at = blast.isUpright ? { x, y: y - way * flown } : { x: x + way * flown, y };
            boosters.draw(context, blast, {
              ...at,
              scale: isPlain ? 0.7 : 1.4,
              turn: way > 0 ? 0 : TURN / 2,
            });
          }
        });
      }
    },
  };
}
