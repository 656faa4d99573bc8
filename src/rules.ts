/** `arcade-elements/rules`: the code that the elements play by, with no DOM. */
import type { Rules, RunEvent } from './core/game.js';
import { limitWarnings } from './core/limits.js';
import { parseSetting, parseSettings, type Warning } from './core/parse.js';
import { prizeConflicts, type PrizeName } from './core/prizes.js';
import { openReplay } from './core/replay.js';
import { openRun, type Run } from './core/run.js';
import { string } from './core/settings.js';
import { catalogue } from './games/catalogue.js';

export type { RunEvent, Snapshot } from './core/game.js';
export type { PrizeName } from './core/prizes.js';
export type { Replay, Run } from './core/run.js';

type Entry<Tag = string> = Extract<(typeof catalogue)[number], { rules: { tag: Tag } }>;
type TableOf<Tag> = Entry<Tag>['rules']['settings'];

export type GameTag = Entry['rules']['tag'];
export type BoardOf<Tag extends GameTag> = ReturnType<Entry<Tag>['rules']['snapshot']>;
export type InputOf<Tag extends GameTag> = Parameters<Parameters<Entry<Tag>['bot']>[0]['act']>[0];

/** Rule settings by property name. Each also takes text, as its attribute does. */
export type SettingsOf<Tag extends GameTag> = {
  [Name in keyof TableOf<Tag>]?: TableOf<Tag>[Name] extends { default: infer Value }
    ? Value | string | null
    : never;
};

export interface RunOptions<Tag extends GameTag = GameTag> {
  /** Random when left out or empty. */
  seed?: string | number | null;
  settings?: SettingsOf<Tag>;
}

export type Verdict =
  | { valid: true; score: number; prizes: PrizeName[]; reason: string | null; ticks: number }
  | { valid: false; error: string };

const currentRules: readonly Rules[] = catalogue.map(({ rules }) => rules);

/** When a game's revision is raised, its former rules join this list, so that their replays still verify. */
const olderRules: readonly Rules[] = [];

const seedSetting = string('text', { group: 'play', about: 'Any text.' });

const randomSeed = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** A new run at tick 0. A bad setting gives a warning; only an unknown tag throws. */
export function createRun<Tag extends GameTag>(
  tag: Tag,
  options?: RunOptions<Tag>,
): Run<BoardOf<Tag>, InputOf<Tag>> {
  const rules = currentRules.find((candidate) => candidate.tag === tag);
  if (!rules) {
    const tags = currentRules.map((known) => known.tag).join(', ');
    throw new RangeError(`createRun: "${String(tag)}" is not a game. The games are: ${tags}.`);
  }
  const seed = parseSetting('seed', seedSetting, options?.seed);
  const { values, warnings } = parseSettings(rules.settings, options?.settings);
  if (seed.warning) warnings.push(seed.warning);
  warnings.push(
    ...(rules.reconcile?.(values) ?? []),
    ...prizeConflicts(values),
    ...limitWarnings(rules, values),
  );
  for (const { message } of warnings) console.warn(`<${tag}> ${message}`);

  const run = openRun(rules, (seed.value as string) || randomSeed(), values);
  const toEvent = (warning: Warning): RunEvent => ({
    name: 'GameWarning',
    detail: { game: tag, score: 0, elapsedMs: 0, ...warning },
  });
  return {
    act: run.act,
    step: () => (warnings.length ? [...warnings.splice(0).map(toEvent), ...run.step()] : run.step()),
    snapshot: run.snapshot as Run<BoardOf<Tag>>['snapshot'],
    replay: run.replay,
  };
}

/** Plays a replay again and says what its inputs earn. It takes any value and never throws. */
export function verifyReplay(replay: unknown): Verdict {
  const opened = openReplay(replay, [...currentRules, ...olderRules]);
  if (typeof opened === 'string') return { valid: false, error: opened };
  const { run, ticks } = opened;
  const { world } = run;
  try {
    while (world.tick < ticks && !world.reason) run.step();
  } catch (error) {
    return { valid: false, error: `The rules failed at tick ${world.tick}: ${String(error)}` };
  }
  return {
    valid: true,
    score: world.score,
    prizes: world.prizesTaken,
    reason: world.reason,
    ticks: world.tick,
  };
}
