/** Simulated players. Prize odds rest on these figures: tune a game, never them. */
import type { Snapshot } from './game.js';
import { TICK_MS } from './math.js';
import type { Random } from './random.js';

export interface Skill {
  /** From something new on the board to the first answer to it. */
  reactionMs: number;
  /** Between two presses, taps or links of a move that is already decided. */
  actionMs: number;
  /** Looking the board over for the next move, where a game needs that. */
  searchMs: number;
  /** The standard deviation of a press that the player times in advance. */
  timingErrorMs: number;
  /** The share of decisions that go wrong: a slip, a lapse or a poor choice. */
  mistakeRate: number;
  /** How many possible moves are compared before one is chosen. */
  optionsSeen: number;
}

export const SKILLS = {
  beginner: {
    reactionMs: 450,
    actionMs: 260,
    searchMs: 1100,
    timingErrorMs: 90,
    mistakeRate: 0.12,
    optionsSeen: 2,
  },
  average: {
    reactionMs: 320,
    actionMs: 180,
    searchMs: 650,
    timingErrorMs: 55,
    mistakeRate: 0.05,
    optionsSeen: 6,
  },
  expert: {
    reactionMs: 220,
    actionMs: 110,
    searchMs: 300,
    timingErrorMs: 25,
    mistakeRate: 0.01,
    optionsSeen: 24,
  },
} as const satisfies Record<string, Skill>;

export type SkillLevel = keyof typeof SKILLS;

export const SKILL_LEVELS = Object.keys(SKILLS) as SkillLevel[];

/** All that a bot may touch. A headless run and a game element are both one. */
export interface Seat<Board = object, Input = unknown> {
  snapshot(): Snapshot<Board>;
  act(input: Input): void;
}

export interface BotOptions<Settings> {
  /** The run's rule settings, as in its replay. */
  settings: Settings;
  skill: Skill;
  random: Random;
}

/** Seats a bot, and returns what to call once before each tick. */
export type Bot<Settings = never, Board = never, Input = unknown> = (
  seat: Seat<Board, Input>,
  options: BotOptions<Settings>,
) => () => void;

/** A person is never equally quick twice: the ticks that `ms` takes this time, within a quarter either way. */
export const humanTicks = (ms: number, random: Random): number =>
  Math.max(1, Math.round((ms / TICK_MS) * random.between(0.75, 1.25)));

/** How early (negative) or late a timed press comes. Three uniform draws make a bell curve without `Math.log`. */
export const timingErrorMs = (skill: Skill, random: Random): number =>
  (random.next() + random.next() + random.next() - 1.5) * 2 * skill.timingErrorMs;
