/** What the server is asked at Play: whether it is open, what is left, and a ticket for the run. */
import type { RunResponse, StatusResponse } from '../../protocol/messages.js';
import type { RequestError } from '../client/request.js';
import { getStatus, postRun } from '../client/routes.js';
import type { Availability } from './availability.js';
import type { FlowContext } from './context.js';
import { forgetPlayer, isGated, playerId } from './player.js';
import type { Schedule } from './schedule.js';

/** The run waits for this long, so that the player can read that a prize has gone. */
export const READING_MS = 2000;

/** Gives no ticket if the server refuses or is out of reach, or while the form comes first. It never rejects. */
export async function admit(
  context: FlowContext,
  schedule: Schedule,
  availability: Availability,
  isNewVisitor = false,
): Promise<RunResponse | undefined> {
  const requestTicket = (): Promise<RunResponse | undefined> =>
    postRun(context, { player: playerId(context) }).catch((error: RequestError): undefined => {
      if (!schedule.hearRefusal(error)) context.warn(`${error.message} Runs are practice.`, 'endpoint');
      // Only the message tells an expired token from one with the wrong secret.
      else if (error.code === 'bad-identity' && context.memberId) context.warn(error.message, 'player-token');
    });
  const isFormFirst = isGated(context);
  const player = isFormFirst ? context.readSaved().player : playerId(context);
  const [status, ticket] = await Promise.all([
    getStatus(context, { player }).then(
      (answer): StatusResponse | undefined => (Array.isArray(answer?.rewards) ? answer : undefined),
      async ({ code }: RequestError): Promise<undefined> => {
        // The first release's server has no such route, and says that it is closed only by refusing a ticket.
        if (isFormFirst && code === 'not-found') await requestTicket();
      },
    ),
    isFormFirst ? undefined : requestTicket(),
  ]);
  if (!isNewVisitor && (status?.erased || ticket?.erased)) {
    forgetPlayer(context, player);
    // A member's ticket is still good, and has used a play.
    if (!ticket || !context.memberId) return admit(context, schedule, availability, true);
  }
  if (!schedule.serverReason) schedule.allowance = ticket ?? status ?? {};
  // A ticket is the server's word that a run may begin. Of the reasons against, the last counts.
  if (status && !ticket) {
    if (status.playsLeft === 0) schedule.serverReason = 'noPlays';
    if (status.signIn) schedule.serverReason = 'signIn';
    schedule.hear(status.state);
  }
  schedule.watch();
  if (availability.learn(status, ticket) && ticket)
    await new Promise<void>((resolve) => context.clock.setTimer(resolve, READING_MS));
  return ticket;
}
