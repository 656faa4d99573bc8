/** Tells the page's analytics, and the page around an iframe. Neither ever gets a form value or a code. */
import { attempt, type Scope } from '../../browser/scope.js';
import type { Part } from '../part.js';
import type { campaignSettings } from '../settings.js';

export type Track = (event: string, facts?: object) => void;

const FORWARDED = [
  'GameReady',
  'GameStarted',
  'GamePaused',
  'GameResumed',
  'GameStopped',
  'ScoreChanged',
  'GameOver',
  'PrizeOneCollected',
  'PrizeTwoCollected',
  'PrizeThreeCollected',
  'PrizeCollected',
  'LeadSubmitted',
  'RewardShown',
];

export const createTracker =
  ({ element, values }: Part<typeof campaignSettings>, gameTag: () => string | undefined): Track =>
  (event, facts) => {
    const page = element.ownerDocument.defaultView as { dataLayer?: object[] } | null;
    if (values.analytics !== 'datalayer' || !page) return;
    attempt(() => (page.dataLayer ??= []).push({ event, campaign: values.name, game: gameTag(), ...facts }));
  };

/** The one origin to post to. `*` is none. */
export function parentOrigin({ values, warn }: Part<typeof campaignSettings>): string | undefined {
  const given = values.postMessageOrigin;
  const origin = attempt(() => new URL(given).origin);
  if (origin?.startsWith('http')) return origin;
  const attribute = 'post-message-origin';
  if (given)
    warn({
      message: `${attribute}="${given}" is not one origin, such as https://brand.example; nothing is forwarded.`,
      attribute,
    });
  return undefined;
}

export function forwardEvents(scope: Scope, part: Part<typeof campaignSettings>): void {
  const { parent } = scope.window;
  const forward = (event: Event): void => {
    const origin = parentOrigin(part);
    const { fields, code, ...detail } = (event as CustomEvent).detail ?? {};
    if (origin)
      attempt(() =>
        parent.postMessage(
          { source: 'arcade-elements', campaign: part.values.name, event: event.type, detail },
          origin,
        ),
      );
  };
  if (parent !== scope.window)
    for (const name of FORWARDED) scope.listen(part.element, name as never, forward, true);
}
