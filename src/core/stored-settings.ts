/** Rule settings as replays, tickets and best scores store them. These outlive the release that wrote them. */
import type { Rules } from './game.js';
import { isRecord } from './math.js';
import type { Table, Values } from './settings.js';

/** A copy of `stored`, in which each missing `addedLater` setting has its default. Any other stays missing. */
export function fillAddedSettings(table: Table, stored: Record<string, unknown>): Record<string, unknown> {
  const filled = { ...stored };
  for (const [name, setting] of Object.entries(table)) {
    if (setting.addedLater && filled[name] === undefined) filled[name] = setting.default;
  }
  return filled;
}

/** Whether two stored sets of settings give the same game, though either may be older than some of `table`. */
export function areSameSettings(table: Table, first: unknown, second: unknown): boolean {
  if (!isRecord(first) || !isRecord(second)) return false;
  const one = fillAddedSettings(table, first);
  const other = fillAddedSettings(table, second);
  return [...Object.keys(one), ...Object.keys(other)].every((name) => Object.is(one[name], other[name]));
}

/** Names only what differs from the defaults, so that a setting added later leaves the key as it is. */
export function bestScoreKey(rules: Pick<Rules, 'tag' | 'settings'>, values: Values<Table>): string {
  const changed = Object.entries(values).filter(([name, value]) => value !== rules.settings[name]!.default);
  return [rules.tag, ...changed.map((pair) => pair.join('=')).sort()].join(' ');
}
