/** Tells the page's analytics, and the page around an iframe. Neither ever gets a form value or a code. */
import { attempt, type Scope } from '../../browser/scope.js';
import type { Warn } from '../flow/host.js';

const FORWARDED_EVENTS = [
  'GameReady',
  'GameStarted',
  'GamePaused',
  'GameResumed',
  'GameStopped',
  'ScoreChanged',
  'GoalReached',
  'GameOver',
  'PrizeOneCollected',
  'PrizeTwoCollected',
  'PrizeThreeCollected',
  'PrizeCollected',
  'LeadSubmitted',
  'RewardShown',
];

/** Tag Manager merges each push into the last, so a key that an event does not have must be cleared. */
const CLEARED = { prize: undefined, score: undefined, reason: undefined, reward: undefined };

export function pushToDataLayer(element: Element, entry: object): void {
  const page = element.ownerDocument.defaultView as { dataLayer?: object[] } | null;
  if (page) attempt(() => (page.dataLayer ??= []).push({ ...CLEARED, ...entry }));
}

/** The one origin to post to. `*` is none. */
export function parentOrigin(given: string, warn: Warn): string | undefined {
  const origin = attempt(() => new URL(given).origin);
  if (origin?.startsWith('http')) return origin;
  const attribute = 'post-message-origin';
  if (given) warn(`${attribute}="${given}" is not one origin, and is ignored.`, attribute);
  return undefined;
}

export function forwardEvents(
  scope: Scope,
  campaign: Element,
  settings: { name: string; postMessageOrigin: string },
  warn: Warn,
): void {
  const { parent } = scope.window;
  if (parent === scope.window) return;
  const forward = (event: Event): void => {
    const origin = parentOrigin(settings.postMessageOrigin, warn);
    const { fields, code, ...detail } = (event as CustomEvent).detail ?? {};
    const message = { source: 'arcade-elements', campaign: settings.name, event: event.type, detail };
    if (origin) attempt(() => parent.postMessage(message, origin));
  };
  for (const name of FORWARDED_EVENTS) scope.listen(campaign, name as never, forward, true);
}
