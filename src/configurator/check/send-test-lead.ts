/** Sends one lead with the code that the published page uses, and works out what became of it. */
import { systemClock } from '../../campaign/client/clock.js';
import type { RequestError, Server } from '../../campaign/client/request.js';
import { postLead } from '../../campaign/client/routes.js';
import { fieldsOf, sendForm } from '../../campaign/elements/form-request.js';
import type { Campaign } from '../model/project.js';

/** A domain that is reserved for examples, so that no real person gets mail. */
export const TEST_EMAIL = 'test-lead@example.com';
const TEST_VALUES = { text: 'TEST, please ignore', tel: '0000000000', checkbox: 'on' };
const TEST_PLAYER = 'configurator-test-lead';
const TIMEOUT_MS = 20_000;

export interface TestResult {
  outcome: 'accepted' | 'refused' | 'no-cors' | 'unreachable' | 'unknown';
  message: string;
}

export const destinationOf = ({ settings, form }: Campaign): string =>
  String(settings.endpoint ?? form.action);

/** An optional box stays unticked, so that the test signs up for nothing. */
export function testDataOf({ form }: Campaign, email: string): FormData {
  const data = new FormData();
  for (const { name, type, required } of form.fields)
    if (name && (type !== 'checkbox' || required))
      data.append(name, type === 'email' ? email : TEST_VALUES[type]);
  return data;
}

export const serverAt = (endpoint: string): Server => ({
  settings: { endpoint },
  clock: systemClock,
  fetch: (url, init) => fetch(url, init),
});

/** A browser fails in one way whether nobody answered or the answer may not be read. This request holds no lead. */
export const isAnswering = (url: string): Promise<boolean> =>
  fetch(url, {
    method: 'HEAD',
    mode: 'no-cors',
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).then(
    () => true,
    () => false,
  );

export const unreachable = (host: string): TestResult => ({
  outcome: 'unreachable',
  message: `This browser got no answer from ${host}. Check the address and your connection.`,
});

export const unlistedOrigin = (host: string): TestResult => ({
  outcome: 'no-cors',
  message: `${host} is there, but this page may not read its answer (CORS). A campaign server talks only to the sites in its “origins”. To test from here, add ${location.origin} to them.`,
});

async function sendToServer(endpoint: string, data: FormData): Promise<TestResult> {
  const { host } = new URL(endpoint);
  try {
    await postLead(serverAt(endpoint), { player: TEST_PLAYER, lead: fieldsOf(data) });
    return {
      outcome: 'accepted',
      message: `${host} took the lead. It is kept with the real ones until you erase it.`,
    };
  } catch (error) {
    const { code, message, isFinal } = error as RequestError;
    if (code === 'bad-identity')
      return {
        outcome: 'unknown',
        message: `${host} takes leads only from members, and this test is not signed in.`,
      };
    // Only an answer that could be read says whether it is final.
    if (isFinal !== undefined)
      return { outcome: 'refused', message: `${host} refused the lead. ${message}`.trim() };
    return (await isAnswering(endpoint)) ? unlistedOrigin(host) : unreachable(host);
  }
}

/** A handler may answer with success, and say no in its page or its JSON. */
function refusal(host: string, { ok, status }: Response): TestResult {
  const answer = ok ? 'that it failed, or with a captcha' : `with error ${status}`;
  return {
    outcome: 'refused',
    message: `${host} answered ${answer}. A player would be told that the form could not be sent.`,
  };
}

function acceptance(host: string, { type }: Response, isBlind: boolean): TestResult {
  if (isBlind)
    return {
      outcome: 'unknown',
      message: `The lead went to ${host}, but the form is set not to read the answer, so a refusal would look the same. Look for it there.`,
    };
  if (type === 'opaqueredirect')
    return {
      outcome: 'unknown',
      message: `${host} pointed to another page, so a player would go on. That may be its thanks, or the address may have moved. Look for the lead there.`,
    };
  return {
    outcome: 'accepted',
    message: `${host} answered with no error, so a player would go on. Look for the lead there, to be sure that it was kept.`,
  };
}

async function sendToHandler(action: string, data: FormData, isBlind: boolean): Promise<TestResult> {
  const { host } = new URL(action);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let response: Response | undefined;
  const fetchAndKeep: Server['fetch'] = async (url, init) => (response = await fetch(url, init));
  try {
    await sendForm(
      document,
      { action, method: 'post', enctype: undefined },
      data,
      isBlind,
      signal,
      fetchAndKeep,
    );
    return acceptance(host, response!, isBlind);
  } catch {
    if (response) return refusal(host, response);
    if (signal.aborted)
      return {
        outcome: 'unknown',
        message: `${host} did not answer in ${TIMEOUT_MS / 1000} seconds. The lead may still arrive.`,
      };
    if (isBlind || !(await isAnswering(action))) return unreachable(host);
    return {
      outcome: 'no-cors',
      message: `${host} is there, but this page may not read its answer (CORS). Unless it allows your site, players would be told that sending failed. Look for the test lead: if it has arrived, send without reading the answer.`,
    };
  }
}

/** The destination must be a whole web address. A path would lead to the configurator's own host. */
export function sendTestLead(campaign: Campaign, email: string): Promise<TestResult> {
  const destination = destinationOf(campaign);
  const data = testDataOf(campaign, email);
  return campaign.settings.endpoint
    ? sendToServer(destination, data)
    : sendToHandler(destination, data, campaign.settings.leadSend === 'blind');
}
