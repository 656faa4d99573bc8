/** Passes the game's public events, and those of its page, to the flow. */
import type { Scope } from '../../browser/scope.js';
import type { GameEventMap } from '../../element/events.js';
import type { GameElement } from '../../element/game-element.js';
import type { CampaignFlow } from '../flow/flow.js';

/** `setGame` is told which game fired, before the flow hears the event. */
export function followGame(
  scope: Scope,
  campaign: Element,
  flow: CampaignFlow,
  setGame: (game: GameElement) => void,
): void {
  const { runs } = flow;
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
    const { isAllowed, options } = runs.starting();
    if (!isAllowed) event.preventDefault();
    else if (options) event.waitUntil(options);
  });
  on('GameStarted', () => runs.started());
  on('PrizeCollected', ({ detail }) => runs.prizeCollected(detail));
  on('GameStopped', ({ detail }) => runs.stopped(detail));
  on('GameOver', ({ detail }) => runs.ended(detail));
  scope.listen(scope.window, 'online', () => flow.delivery.send());
  scope.listen(scope.window, 'storage', () => flow.storageChanged());
  scope.listen(campaign.ownerDocument, 'visibilitychange', () => runs.pageHidden());
  scope.listen(scope.window, 'pagehide', () => runs.pageHidden());
}
