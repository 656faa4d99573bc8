/** Which screen covers the board. Each is also a slot. */
import type { Values } from '../core/settings.js';
import type { sharedSettings } from './settings.js';
import type { Timeline } from './timeline.js';

export const SCREEN_NAMES = ['start', 'paused', 'game-over'] as const;
export type ScreenName = (typeof SCREEN_NAMES)[number];

export const isSlotted = (element: Element, name: ScreenName): boolean =>
  [...element.children].some(({ slot }) => slot === name);

interface ScreenState {
  element: Element;
  look: Values<typeof sharedSettings>;
  timeline: Timeline;
}

/** The screen that covers the board now, if any. `ui="hud"` keeps only those that the page supplies. */
export function screenName({ element, look, timeline }: ScreenState): ScreenName | undefined {
  const name = timeline.showsResult
    ? 'game-over'
    : ({ ready: 'start', paused: 'paused' } as const)[timeline.phase as 'ready'];
  return name && (look.ui === 'full' || (look.ui === 'hud' && isSlotted(element, name))) ? name : undefined;
}
