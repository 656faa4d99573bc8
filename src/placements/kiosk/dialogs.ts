/** What the kiosk's dialog can hold: "Still there?", a link as a QR code, and the staff's panel. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../element/base/language.js';
import type { BrowserQueue } from './leads/browser-queue.js';
import { leadsCsv } from './leads/csv.js';
import { qrFigure } from './qr.js';

export type Dialog =
  | { name: 'ask'; secondsLeft: number }
  | { name: 'link'; url: string }
  | { name: 'staff'; isUnlocked?: boolean; downloadedIds?: string[] };

export interface DialogProps {
  queue: BrowserQueue;
  language: Language;
  staffPin: string;
  showDialog(dialog?: Dialog): void;
  done(): void;
}

/** Long enough for a browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

const counted = ({ text, number }: Language, key: string, count: number): string =>
  text(key, count).replace('{n}', number(count));

/** One line for the leads that wait, and one for those that were refused, if there are any. */
export function leadCounts({ queue, language }: Pick<DialogProps, 'queue' | 'language'>): string[] {
  const leads = queue.leads();
  const refused = leads.filter((lead) => lead.refused).length;
  const waiting = counted(language, 'leadsWaiting', leads.length - refused);
  return refused ? [waiting, counted(language, 'leadsRefused', refused)] : [waiting];
}

function download(csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'kiosk-leads.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function dialogContent(dialog: Dialog, props: DialogProps): TemplateResult {
  const { queue, language, staffPin, showDialog } = props;
  const { text } = language;
  const close = (): void => showDialog();
  const button = (key: string, onClick: () => unknown, kind = ''): TemplateResult =>
    html`<button class=${kind} @click=${onClick} .textContent=${text(key)}></button>`;
  const heading = (words: string): TemplateResult => html`<h2 id="title" .textContent=${words}></h2>`;

  if (dialog.name === 'ask')
    return html`${heading(text('stillThere'))}
      <p role="timer" .textContent=${counted(language, 'nextVisitor', dialog.secondsLeft)}></p>
      ${button('carryOn', close, 'main')}${button('done', props.done)}`;

  if (dialog.name === 'link')
    return html`${heading(text('scanLink'))}${qrFigure(dialog.url, dialog.url)}${button('back', close, 'main')}`;

  const [waiting, refused] = leadCounts(props);
  const onPin = ({ target }: Event): unknown =>
    (target as HTMLInputElement).value === staffPin && showDialog({ name: 'staff', isUnlocked: true });
  // Its time changes with each try, so Send now is seen to have done something.
  const failedAt = Math.max(...queue.leads().map((lead) => (lead.refused ? 0 : lead.triedAt)));
  const status = [
    refused,
    failedAt > 0 && `${text('sendFailed')} ${new Date(failedAt).toLocaleTimeString()}`,
    queue.hasUnstoredLeads() && text('leadsUnstored'),
  ];
  const onDownload = (): void => {
    const leads = queue.leads();
    download(leadsCsv(leads));
    showDialog({ ...dialog, downloadedIds: leads.filter((lead) => lead.refused).map(({ id }) => id) });
  };
  // Only what is in the file can be deleted.
  const onDelete = (): void => {
    for (const { id, refused } of queue.leads())
      if (refused && dialog.downloadedIds!.includes(id)) queue.remove(id);
  };
  // A password field would have the browser offer to save the PIN.
  const pinField = html`<input
    aria-label=${text('staffPin')}
    placeholder=${text('staffPin')}
    @input=${onPin}
  />`;
  return html`${heading(waiting!)}
    <p role="status" .textContent=${status.filter(Boolean).join('\n')}></p>
    ${button('sendNow', dialog.isUnlocked ? queue.retryRefused : queue.flush, 'main')}
    ${dialog.isUnlocked ? button('downloadLeads', onDownload) : staffPin ? pinField : nothing}
    ${refused && dialog.downloadedIds?.length ? button('deleteRefused', onDelete) : nothing}${button('back', close)}`;
}
