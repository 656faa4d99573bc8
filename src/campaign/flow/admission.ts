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

/** A page that has words for a refusal shows them from the start, in place of a Play that would be refused. */
export async function askBeforePlay(context: FlowContext, schedule: Schedule): Promise<void> {
  if (!context.settings.endpoint || !context.hasRefusalSlot()) return;
  const { allowance } = schedule;
  const status = await getStatus(context, { player: context.readSaved().player }).catch(() => undefined);
  const hasPressedPlay = schedule.allowance !== allowance || context.currentGame()?.state === 'starting';
  // A bad token is left to Play, since it may be renewed by then, and only that refusal says what is wrong with it.
  if (!status || hasPressedPlay || (status.signIn && context.memberId)) return;
  schedule.allowance = status;
  schedule.hearStatus(status);
  schedule.watch();
}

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
  // A ticket is the server's word that a run may begin.
  if (status && !ticket) schedule.hearStatus(status);
  schedule.watch();
  if (availability.learn(status, ticket) && ticket)
    await new Promise<void>((resolve) => context.clock.setTimer(resolve, READING_MS));
  return ticket;
}
