/** Simulated players. Prize odds are computed from these figures, so balance a game by changing the game, not them. */
import type { Snapshot } from './game.js';
import { TICK_MS } from './math.js';
import type { Random } from './random.js';

export interface Skill {
  /** From something new on the board to the first input that responds to it. */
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

/** What a bot plays through. A headless run and a game element both implement it. */
export interface Playable<Board = object, Input = unknown> {
  snapshot(): Snapshot<Board>;
  act(input: Input): void;
}

export interface BotOptions<Settings> {
  /** The run's rule settings, as in its replay. */
  settings: Settings;
  skill: Skill;
  random: Random;
}

/** Starts a bot, and returns the function to call once before each tick. */
export type Bot<Settings = never, Board = never, Input = unknown> = (
  playable: Playable<Board, Input>,
  options: BotOptions<Settings>,
) => () => void;

/** `ms` as ticks, varied by up to a quarter either way, as a person's timing varies. */
export const humanTicks = (ms: number, random: Random): number =>
  Math.max(1, Math.round((ms / TICK_MS) * random.between(0.75, 1.25)));

/** How early (negative) or late a timed press comes. Three uniform draws make a bell curve without `Math.log`. */
export const timingErrorMs = (skill: Skill, random: Random): number =>
  (random.next() + random.next() + random.next() - 1.5) * 2 * skill.timingErrorMs;
