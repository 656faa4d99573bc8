/** Fills in a mail's templates, and sends it by SMTP. */
import { Socket } from 'node:net';
import Mustache from 'mustache';
import { createTransport, type SendMailOptions } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser';
import type { Lead } from '../../../protocol/messages.js';
import { fieldsOf } from '../../store/mail.js';
import type { Delivery } from '../../store/outbox.js';
import { campaignError, readSecret, type Campaign } from '../campaign-file.js';
import type { CampaignContext } from '../context.js';
import { DeliveryError, type Sender } from '../outbox/queue.js';
import { countOrPostpone, type Mail } from './queue-mail.js';

const CONCURRENCY = 4;
const TIMEOUT_MS = 30_000;
const LONGEST_SUBJECT = 200;

type SmtpError = NodeJS.ErrnoException & { command?: string; responseCode?: number };

/** The sender's name, or else its address, and the domain of that address. */
export function senderOf({ email }: Campaign): { name: string; domain: string } {
  const { name, address } = addressparser(email!.from, { flatten: true })[0]!;
  return { name: name || address, domain: address.split('@')[1]! };
}

/** Throws where the variable is missing or malformed, and never quotes it, since it holds a password. */
export function readSmtpUrl(campaign: Campaign): string | undefined {
  if (!campaign.email) return undefined;
  const { smtpEnv } = campaign.email;
  const url = readSecret(campaign, 'email.smtpEnv', smtpEnv).trim();
  if (/^smtps?:\/\/[^/]/i.test(url) && URL.canParse(url) && !url.includes('#')) return url;
  const reason = `${smtpEnv} must hold a URL such as smtps://user:password@mail.example:465, with any #, / or ? in the password percent-encoded`;
  throw campaignError(`The campaign ${campaign.name}`, [['email.smtpEnv', reason]]);
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();

async function compose(
  { campaign, store, mailTexts }: CampaignContext,
  delivery: Delivery,
): Promise<SendMailOptions> {
  const mail: Mail = JSON.parse(delivery.payload);
  const { from, publicUrl = '' } = campaign.email!;
  const texts = mailTexts!(mail.language);
  const labels = new Map(Object.entries(texts.rewards ?? {}));
  const sender = senderOf(campaign);
  const lead: Lead = JSON.parse(await fieldsOf(store.db, campaign.name, delivery.player!, delivery.email!));
  const view = {
    sender: sender.name,
    email: delivery.email,
    fields: Object.fromEntries(
      Object.entries(lead).map(([name, value]) => [name, oneLine([value].flat().join(', '))]),
    ),
    ...(mail.type === 'code'
      ? { rewards: mail.rewards.map(({ name, code }) => ({ name: labels.get(name) ?? name, code })) }
      : { link: `${publicUrl.replace(/\/+$/, '')}/campaigns/${campaign.name}/confirm/${mail.token}` }),
  };
  const asText = (template: string): string => Mustache.render(template, view, {}, { escape: String });
  const html = texts[`${mail.type}Html`];
  return {
    from,
    to: { name: '', address: delivery.email! },
    // The same at every try, so that a mailbox can drop a repeat.
    messageId: `<${delivery.event_id}@${sender.domain}>`,
    headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': texts.language },
    subject: [...oneLine(asText(texts[`${mail.type}Subject`]))].slice(0, LONGEST_SUBJECT).join(''),
    text: asText(texts[`${mail.type}Text`]),
    html: html && Mustache.render(html, view),
  };
}

export const createMailSender = (context: CampaignContext, url: string): Sender => ({
  concurrency: CONCURRENCY,
  timeoutMs: TIMEOUT_MS,
  postpone: countOrPostpone,
  async send(delivery, signal): Promise<void> {
    const message = await compose(context, delivery);
    signal.throwIfAborted();
    // Nodemailer cannot cancel a mail, but ending its socket does.
    const socket = new Socket().on('error', () => {});
    const transport = createTransport({ url, socket });
    try {
      await new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason));
        transport.sendMail(message).then(resolve, reject);
      });
    } catch (error) {
      socket.destroy();
      const { message, code, command, responseCode = 0 } = error as SmtpError;
      const isUnknownAddress = command === 'RCPT TO' && responseCode >= 500;
      throw new DeliveryError(message, isUnknownAddress, [code, responseCode].filter(Boolean).join(' '));
    } finally {
      transport.close();
    }
  },
});
