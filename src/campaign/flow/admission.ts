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

export interface AdmissionParts {
  context: FlowContext;
  schedule: Schedule;
  availability: Availability;
}

const requestTicket = ({ context, schedule }: AdmissionParts): Promise<RunResponse | undefined> =>
  postRun(context, { player: playerId(context) }).catch(({ code, message }: RequestError) => {
    if (!schedule.hear(code))
      context.warn({ message: `${message} Runs are practice.`, attribute: 'endpoint' });
    return undefined;
  });

/** Gives no ticket if the server is closed or out of reach, or while the form comes first. It never rejects. */
export async function admit(flow: AdmissionParts, isNewVisitor = false): Promise<RunResponse | undefined> {
  const { context, schedule, availability } = flow;
  const isFormFirst = isGated(context);
  const player = isFormFirst ? context.store.read().player : playerId(context);
  const [status, ticket] = await Promise.all([
    getStatus(context, { player }).then(
      (answer): StatusResponse | undefined => (Array.isArray(answer?.rewards) ? answer : undefined),
      async ({ code }: RequestError) => {
        // The first release's server has no such route, and says that it is closed only by refusing a ticket.
        if (isFormFirst && code === 'not-found') await requestTicket(flow);
        return undefined;
      },
    ),
    isFormFirst ? undefined : requestTicket(flow),
  ]);
  if (!isNewVisitor && (status?.erased || ticket?.erased)) {
    forgetPlayer(context, player);
    return admit(flow, true);
  }
  // A ticket is the server's word that it is open.
  if (!ticket) schedule.hear(status?.state);
  const isPrizeGone = availability.learn(status, ticket);
  if (isPrizeGone && ticket)
    await new Promise<void>((resolve) => context.clock.setTimer(resolve, READING_MS));
  return ticket;
}
