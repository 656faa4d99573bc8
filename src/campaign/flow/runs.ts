/** Follows the game's runs by its public events: fetches each one's ticket, and records what it came to. */
import type { Scope } from '../../browser/scope.js';
import type { GameEventMap } from '../../element/events.js';
import type { GameElement } from '../../element/game-element.js';
import type { Flow } from './steps.js';
import { resendLead } from '../elements/lead-form.js';
import { withRun } from './local-ranking.js';
import type { Refusal } from '../client/request.js';
import type { Ticket } from '../client/saved.js';
import { earn } from './rewards.js';

/** Returns what to call on each connection. The run in hand outlives a move in the DOM. */
export function followRuns(flow: Flow): (scope: Scope) => void {
  const { part, store, courier, track } = flow;
  const { element, values, warn } = part;
  let ticket: Ticket | undefined;
  let prizes: string[] = [];

  function onRefusal(refusal: Refusal): void {
    if (refusal.code === 'closed' || refusal.code === 'not-open') {
      flow.serverClosure = refusal.code === 'closed' ? 'closed' : 'notOpen';
      flow.update();
      throw refusal;
    }
    warn({ message: `${refusal.message} Runs are practice meanwhile.`, attribute: 'endpoint' });
  }

  function onStarting(event: GameEventMap['GameStarting']): void {
    if (!flow.admitRun()) return event.preventDefault();
    ticket = undefined;
    if (!values.endpoint || flow.isPractice) return;
    const { runId } = event.detail;
    event.waitUntil(
      courier
        .requestRun()
        .then(
          (issued) =>
            flow.game?.runId === runId && flow.game.state === 'starting' ? (ticket = issued) : undefined,
          onRefusal,
        ),
    );
  }

  function onStarted(): void {
    flow.showRun();
    prizes = [];
    if (courier.status === 'refused') courier.status = 'idle';
    flow.isPractice = !!values.endpoint && !ticket;
    track('game_start');
  }

  const keepForServer = (): void => ticket && courier.keep(ticket, flow.game!.replay());

  function finish(score: number, hasEnded: boolean): void {
    earn(flow, prizes, score, hasEnded);
    keepForServer();
    ticket = undefined;
    courier.deliver();
    flow.showOutcome(hasEnded);
  }

  function onOver({ detail }: GameEventMap['GameOver']): void {
    const { score, reason } = detail;
    flow.ending = detail;
    // A prize may have been taken before this script arrived.
    prizes = [...detail.prizes];
    track('game_over', { score, reason });
    if (!values.endpoint)
      store.update((saved) => (saved.runs = withRun(saved.runs, { score, at: Date.now() })));
    finish(score, true);
    resendLead(flow);
  }

  return (scope) => {
    // Captured, so that the run is read before a listener on the game can restart it.
    const on = <Name extends keyof GameEventMap>(
      name: Name,
      listener: (event: GameEventMap[Name]) => void,
    ): void =>
      scope.listen(
        element,
        name as never,
        (event: Event) => {
          flow.game = event.target as GameElement;
          listener(event as GameEventMap[Name]);
          flow.update();
        },
        true,
      );
    on('GameStarting', onStarting);
    on('GameStarted', onStarted);
    on('PrizeCollected', ({ detail: { prize, score } }) => {
      track('game_prize', { prize, score });
      prizes.push(prize);
      earn(flow, prizes, score, false);
    });
    on('GameStopped', ({ detail }) => detail.prizes.length && finish(detail.score, false));
    on('GameOver', onOver);

    scope.listen(scope.window, 'online', () => ticket ?? courier.deliver());
    // Leaving the page is a stop, and a stopped run keeps its prizes.
    scope.listen(scope.window, 'pagehide', () => prizes.length && keepForServer());
    scope.onClose(() => courier.stop());
    courier.deliver();
  };
}
