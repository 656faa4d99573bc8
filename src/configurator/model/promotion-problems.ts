/** Rules of a promotion that lack something. */
import { isTimeZone } from '../../server/domain/calendar.js';
import { addressProblem } from './address.js';
import { blocker, caution, type Problem } from './problem.js';
import type { Campaign, Project } from './project.js';
import { publicUrlOf, readHours, readSender } from './promotion-file.js';
import { promotionOf, serverNameOf } from './server-setup.js';

export const hoursProblem = (text: string): string | undefined =>
  !text || readHours(text) ? undefined : `“${text}” is not two times of day, such as 08:00-22:00.`;

export const senderProblem = (text: string): string | undefined =>
  !text || readSender(text)
    ? undefined
    : `“${text}” is not one sender, such as Autumn <promo@brand.example>.`;

export const timeZoneProblem = (text: string): string | undefined =>
  !text || isTimeZone(text) ? undefined : `“${text}” is not a time zone, such as Europe/Paris.`;

function hasServerRules(campaign: Campaign): boolean {
  const { playLimit, members, recordsConsent, retentionDays, emailFrom, draw } = promotionOf(campaign);
  return (
    [playLimit, members !== 'off', recordsConsent, retentionDays, emailFrom, draw !== 'none'].some(Boolean) ||
    campaign.webhooks.length > 0 ||
    campaign.rewards.some(({ rules }) => rules?.per || rules?.releaseCount)
  );
}

function serverProblems(project: Project): Problem[] {
  const { campaign } = project;
  const endpoint = String(campaign.settings.endpoint ?? '');
  const path = `/campaigns/${serverNameOf(project)}`;
  const endpointMessage = endpoint
    ? !addressProblem(endpoint, 'site') &&
      !endpoint.replace(/\/$/, '').endsWith(path) &&
      `A server that runs this campaign.json has an address that ends in ${path}.`
    : hasServerRules(campaign) &&
      'Only a campaign server can keep your promotion’s rules. Until it has an address here, they do not apply.';
  return [
    ...blocker('campaign-endpoint', endpointMessage),
    ...blocker(
      'server-origins',
      /^https?:/i.test(endpoint) &&
        !campaign.server.origins.length &&
        'Name the site that shows the game, or the server will refuse it.',
    ),
    ...blocker('server-time-zone', timeZoneProblem(campaign.server.timeZone)),
  ];
}

const pacingProblems = ({ rewards, settings }: Campaign): Problem[] =>
  rewards.flatMap(({ label, rules }, index) =>
    rules?.releaseCount
      ? [
          ...blocker(
            'campaign-starts-at',
            !settings.startsAt && `The codes of “${label}” unlock from the opening date, so it needs one.`,
          ),
          ...blocker(`reward-${index}-release-between`, hoursProblem(String(rules.releaseBetween ?? ''))),
        ]
      : [],
  );

const webhookProblems = ({ webhooks }: Campaign): Problem[] =>
  webhooks.flatMap(({ url, events }, index) =>
    blocker(
      `webhook-${index}-url`,
      (!url && 'A webhook has no address.') ||
        addressProblem(url, 'whole') ||
        (webhooks.findIndex((other) => other.url === url) < index && 'Another webhook has this address.') ||
        (!events.length && 'Nothing is ticked for this webhook to receive.'),
    ),
  );

export function promotionProblems(project: Project): Problem[] {
  const { campaign, placement } = project;
  const { fields } = campaign.form;
  const { startsAt, endsAt } = campaign.settings;
  const { members, signInUrl, recordsConsent, emailFrom, emailConfirm, draw, drawSource } =
    promotionOf(campaign);
  const asksEmail = fields.some(({ type }) => type === 'email');
  const hasDraw = draw !== 'none';
  return [
    ...serverProblems(project),
    ...pacingProblems(campaign),
    ...webhookProblems(campaign),
    ...(placement.kind === 'kiosk'
      ? blocker(
          'promotion-members',
          members === 'required' && 'Nobody can sign in at a kiosk, so nobody could play.',
        )
      : caution(
          'promotion-members',
          members === 'required' && 'Nobody can play until your shop’s developer has connected the sign-in.',
        )),
    ...blocker('promotion-sign-in-url', members !== 'off' && addressProblem(signInUrl, 'link')),
    ...caution(
      'promotion-records-consent',
      recordsConsent && !fields.length && 'There is no form, so no consent is recorded.',
    ),
    ...blocker(
      'promotion-email-from',
      senderProblem(emailFrom) ??
        (emailFrom && !asksEmail && 'The form asks for no email, so no code can be sent.'),
    ),
    ...caution(
      'promotion-email-confirm',
      emailFrom &&
        emailConfirm &&
        !publicUrlOf(campaign) &&
        'The link to confirm needs the server’s whole address, with https://.',
    ),
    ...caution(
      'promotion-draw',
      hasDraw &&
        ((!(startsAt && endsAt) && 'A draw needs an opening and a closing date.') ||
          (!asksEmail &&
            members === 'off' &&
            'The form asks for no email, so you could not reach a winner.')),
    ),
    ...caution(
      'promotion-draw-source',
      hasDraw && !drawSource && 'Say which public numbers will pick the winners.',
    ),
  ];
}
