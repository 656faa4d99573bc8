/** A promotion's rules as campaign.json has them. A rule that the server would reject is left out, with a note. */
import { isAddress } from '../../protocol/email-address.js';
import { EVENT_TYPES } from '../../protocol/event-types.js';
import { addressProblem } from './address.js';
import type { Campaign, Project, Reward } from './project.js';
import { serverLimits } from './promotion-settings.js';
import { memberVariableOf, promotionOf, smtpVariableOf, webhookVariableOf } from './server-setup.js';

const TIME = String.raw`(\d\d?)(?:[:.h](\d\d)?)?\s*([ap]m)?`;
const HOURS = new RegExp(String.raw`^${TIME}\s*(?:[-–—]|to)\s*${TIME}$`, 'i');

function timeOf(hour = '', minute = '00', half?: string): string {
  const hours = half && +hour <= 12 ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour;
  return `${String(hours).padStart(2, '0')}:${minute}`;
}

/** `8-22` or `8am to 10pm` as `08:00-22:00`. Undefined unless they are two different times of day. */
export function readHours(text: string): string | undefined {
  const parts = HOURS.exec(text.trim());
  if (!parts) return undefined;
  const [from, to] = [timeOf(...parts.slice(1, 4)), timeOf(...parts.slice(4))];
  const isTime = (time: string): boolean => /^([01]\d|2[0-3]):[0-5]\d$/.test(time);
  return isTime(from) && (isTime(to) || to === '24:00') && from !== to ? `${from}-${to}` : undefined;
}

/** One sender, with a name quoted where a mail would otherwise read it as several. Undefined if it is not one. */
export function readSender(text: string): string | undefined {
  const [, name = '', address = text] = /^"?([^<>"\\\p{C}]*)"?\s*<([^<>]*)>$/u.exec(text) ?? [];
  if (!isAddress(address)) return undefined;
  if (!name.trim()) return address;
  return `${/[,;:@()]/.test(name) ? `"${name.trim()}"` : name.trim()} <${address}>`;
}

/** Where players reach the server: its address without `/campaigns/<name>`. */
export function publicUrlOf({ settings }: Campaign): string | undefined {
  const root = /^([^?#]+)\/campaigns\/[\w-]+\/?$/.exec(String(settings.endpoint ?? ''))?.[1];
  return root && !addressProblem(root, 'whole') ? root : undefined;
}

export function rewardRulesOf({ label, rules = {} }: Reward, hasOpening: boolean, notes: string[]): object {
  const { per, releaseCount: count, releasePer = 'day', releaseBetween } = rules;
  if (!count) return { per };
  if (!hasOpening) {
    notes.push(`The codes of “${label}” are not spread out: that needs an opening date.`);
    return { per };
  }
  const between = releaseBetween ? readHours(String(releaseBetween)) : undefined;
  if (releaseBetween && !between)
    notes.push(`${releaseBetween} is left out: hours are written as 08:00-22:00.`);
  return { per, release: { count, per: releasePer, between } };
}

function formOf({ form }: Campaign): object | undefined {
  const fields = form.fields.filter(
    ({ name }, index) => name && form.fields.findIndex((other) => other.name === name) === index,
  );
  // With no form to fill in, the server would give no code at all.
  if (!fields.length) return undefined;
  const boxes = fields.filter(({ type, label }) => type === 'checkbox' && label);
  return {
    email: fields.find(({ type }) => type === 'email')?.name,
    required: fields.filter(({ required }) => required).map(({ name }) => name),
    consents: Object.fromEntries(boxes.map(({ name, label }) => [name, label])),
  };
}

function emailOf(project: Project, notes: string[]): object | undefined {
  const { emailFrom, emailConfirm, emailTemplates } = promotionOf(project.campaign);
  const from = readSender(emailFrom);
  if (!from) {
    if (emailFrom) notes.push(`No email is sent: ${emailFrom} is not one sender.`);
    return undefined;
  }
  const publicUrl = publicUrlOf(project.campaign);
  if (emailConfirm && !publicUrl)
    notes.push('Winners are not asked to confirm their email: that needs the server’s whole address.');
  return {
    smtpEnv: smtpVariableOf(project),
    from,
    ...(emailConfirm && publicUrl && { publicUrl, confirm: true }),
    templates: emailTemplates || undefined,
  };
}

function webhooksOf(project: Project, notes: string[]): object[] {
  return project.campaign.webhooks.flatMap(({ url, events }, index, all) => {
    const isRepeated = all.findIndex((other) => other.url === url) < index;
    if (!url || addressProblem(url, 'whole') || isRepeated || !events.length) {
      notes.push(`Webhook ${index + 1} is left out: it needs an address of its own, and something to send.`);
      return [];
    }
    const isEvery = events.length === EVENT_TYPES.length;
    return { url, secretEnv: webhookVariableOf(project, url), events: isEvery ? undefined : events };
  });
}

const wordsOf = (text: string): string[] =>
  text
    .split(/[,;\n]/)
    .map((word) => word.trim())
    .filter(Boolean);

const unlessEmpty = (value: object): object | undefined => (Object.keys(value).length ? value : undefined);

/** A rule that is off is undefined, which JSON leaves out. */
export function promotionKeysOf(project: Project, notes: string[]): object {
  const { campaign } = project;
  const rules = promotionOf(campaign);
  const limits = Object.entries(campaign.promotion).filter(([name]) => name in serverLimits);
  return {
    plays: rules.playLimit ? { limit: rules.playLimit, per: rules.playsPer } : undefined,
    identity:
      rules.members === 'off'
        ? undefined
        : { secretEnv: memberVariableOf(project), required: rules.members === 'required' },
    form: rules.recordsConsent ? formOf(campaign) : undefined,
    webhooks: unlessEmpty(webhooksOf(project, notes)),
    email: emailOf(project, notes),
    retentionDays: rules.retentionDays || undefined,
    blockedWords: unlessEmpty(wordsOf(rules.blockedWords)),
    allowedWords: unlessEmpty(wordsOf(rules.allowedWords)),
    limits: unlessEmpty(Object.fromEntries(limits)),
    database: rules.database || undefined,
  };
}
