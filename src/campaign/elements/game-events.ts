/** Passes the game's public events, and those of its page, to the flow. */
import type { Scope } from '../../browser/scope.js';
import type { GameEventMap } from '../../element/events.js';
import type { GameElement } from '../../element/game-element.js';
import { storageChanged, type CampaignFlow } from '../flow/flow.js';

/** `setGame` is told which game fired, before the flow hears the event. */
export function followGame(
  scope: Scope,
  campaign: Element,
  flow: CampaignFlow,
  setGame: (game: GameElement) => void,
): void {
  function on<Name extends keyof GameEventMap>(
    name: Name,
    listener: (event: GameEventMap[Name]) => void,
  ): void {
    const onEvent = (event: Event): void => {
      setGame(event.target as GameElement);
      listener(event as GameEventMap[Name]);
    };
    // Captured, so that the run is read before a listener on the game can restart it.
    scope.listen(campaign, name as never, onEvent, true);
  }

  on('GameStarting', (event) => {
    const { isAllowed, options } = flow.runs.starting();
    if (!isAllowed) event.preventDefault();
    else if (options) event.waitUntil(options);
  });
  on('GameStarted', () => flow.runs.started());
  on('PrizeCollected', ({ detail }) => flow.runs.prizeCollected(detail));
  on('GameStopped', ({ detail }) => flow.runs.stopped(detail));
  on('GameOver', ({ detail }) => flow.runs.ended(detail));
  scope.listen(scope.window, 'online', () => {
    flow.delivery.send();
    flow.lead.resend();
  });
  scope.listen(scope.window, 'storage', () => storageChanged(flow));
  scope.listen(campaign.ownerDocument, 'visibilitychange', () => flow.runs.pageHidden());
  scope.listen(scope.window, 'pagehide', () => flow.runs.pageHidden());
}
