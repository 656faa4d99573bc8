/** Validates an untrusted replay and opens it. */
import type { Rules } from './game.js';
import { isRecord, isWhole } from './math.js';
import { MAX_TICKS, readMoves } from './moves.js';
import { describeRange, parseSetting } from './parse.js';
import { openRun, REPLAY_VERSION, type OpenRun } from './run.js';
import { camelCase, type Table, type Values } from './settings.js';
import { fillAddedSettings } from './stored-settings.js';

export interface OpenReplay {
  /** At tick 0; stepping it plays the replay's inputs. */
  run: OpenRun;
  ticks: number;
}

/** A replay is never corrected: settings that the parser would change are not the ones that were played. */
function settingsProblem(rules: Rules, settings: Record<string, unknown>): string | undefined {
  for (const [name, setting] of Object.entries(rules.settings)) {
    const value = settings[name];
    if (typeof value !== typeof setting.default || parseSetting(name, setting, value).value !== value) {
      return `Its setting ${name} is not ${describeRange(setting)}.`;
    }
  }
  const unknown = Object.keys(settings).find((name) => !Object.hasOwn(rules.settings, name));
  if (unknown !== undefined) return `It has an unknown setting, ${unknown.slice(0, 60)}.`;
  const [conflict] = rules.reconcile?.({ ...settings } as Values<Table>) ?? [];
  return conflict && `Its setting ${camelCase(conflict.attribute ?? '')} does not fit the others.`;
}

function readReplay(replay: unknown, known: readonly Rules[]): OpenReplay | string {
  if (!isRecord(replay)) return 'A replay is an object, as replay() returns it.';
  const { version, game, revision, seed, settings, ticks, inputs } = replay;
  if (version !== REPLAY_VERSION) return `Its format version is not ${REPLAY_VERSION}.`;
  const revisions = known.filter(({ tag }) => tag === game);
  if (!revisions.length) return `Its game is not ${[...new Set(known.map(({ tag }) => tag))].join(' or ')}.`;
  const rules = revisions.find((candidate) => candidate.revision === revision);
  if (!rules)
    return `Its revision of the rules is not ${revisions.map((each) => each.revision).join(' or ')}.`;
  if (typeof seed !== 'string') return 'Its seed is not text.';
  if (!isWhole(ticks, 0, MAX_TICKS)) return `Its ticks are not a whole number from 0 to ${MAX_TICKS}.`;
  if (typeof inputs !== 'string') return 'Its inputs are not text.';
  if (!isRecord(settings)) return 'Its settings are not an object.';
  // Read once, so that the values checked are the values played.
  const values = fillAddedSettings(rules.settings, settings) as Values<Table>;
  const moves = settingsProblem(rules, values) ?? readMoves(inputs, Object.keys(rules.inputs).length, ticks);
  return typeof moves === 'string' ? moves : { run: openRun(rules, seed, values, moves), ticks };
}

/** The replay ready to step, or the reason that it is refused. It never throws, even where a getter does. */
export function openReplay(replay: unknown, known: readonly Rules[]): OpenReplay | string {
  try {
    return readReplay(replay, known);
  } catch {
    return 'It cannot be read as plain JSON.';
  }
}
