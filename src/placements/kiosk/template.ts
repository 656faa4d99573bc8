/** The kiosk's shadow tree. Text is bound through `textContent`, which outlasts a page translator. */
import { html, nothing, type TemplateResult } from 'lit';
import { attempt } from '../../browser/scope.js';
import type { Language } from '../../element/base/language.js';
import { dialogContent, leadCounts, type Dialog, type DialogProps } from './dialogs.js';
import type { IdleScreen } from './idle/idle-screen.js';
import type { RankingRow } from './idle/ranking.js';
import type { Visitors } from './visitors.js';

export interface KioskProps extends DialogProps {
  isIdle: boolean;
  dialog: Dialog | undefined;
  idleScreen: IdleScreen;
  visitors: Visitors | undefined;
  hasHeadline: boolean;
  welcome(): void;
}

function rankingTable(rows: RankingRow[], { text, number, tag }: Language): TemplateResult {
  // A malformed `lang` throws.
  const nameOf = ({ nickname, at }: RankingRow): string =>
    nickname ||
    (at && attempt(() => new Date(at).toLocaleTimeString(tag, { timeStyle: 'short' }))) ||
    text('player');
  return html`<section class="ranking" part="ranking">
    <h2 id="today" .textContent=${text('day')}></h2>
    <table aria-labelledby="today">
      <tr class="unseen">
        ${['rank', 'player', 'score'].map((key) => html`<th scope="col" .textContent=${text(key)}></th>`)}
      </tr>
      ${rows.map(
        (row, index) =>
          html`<tr>
            <td .textContent=${number(index + 1)}></td>
            <th scope="row"><bdi translate="no" .textContent=${nameOf(row)}></bdi></th>
            <td .textContent=${number(row.score)}></td>
          </tr>`,
      )}
    </table>
  </section>`;
}

function idleTemplate(props: KioskProps): TemplateResult {
  const { idleScreen, visitors, language, hasHeadline, welcome } = props;
  const { demo, rows } = idleScreen;
  const logo = visitors?.currentGame()?.logoImage;
  return html`<div class="idle" part="idle" @click=${welcome}>
    <div class="brand ${logo || hasHeadline ? '' : 'empty'}">
      ${logo ? html`<img part="logo" alt="" src=${logo} />` : nothing}
      <slot name="idle"></slot>
    </div>
    <div class="demo" part="demo">
      <div class="board" inert>${demo?.element}</div>
      ${rows.length ? rankingTable(rows, language) : nothing}
    </div>
    <button class="invite main" part="invite" .textContent=${language.text('invite')}></button>
  </div>`;
}

function noticeText({ visitors, queue, language: { text } }: KioskProps): string {
  const visit = visitors?.visit;
  const isLeadKept = queue.isWaiting(visit?.leadId);
  return [visit?.isUnranked && text('notRanked'), isLeadKept && text('leadKept')].filter(Boolean).join(' ');
}

export function kioskTemplate(props: KioskProps): TemplateResult {
  const { isIdle, dialog, language, queue, showDialog } = props;
  const staffButton = html`<button
    class="staff"
    part="staff"
    @click=${(): void => showDialog({ name: 'staff' })}
    .textContent=${leadCounts(props).join('\n')}
  ></button>`;
  // The browser also closes a dialog by itself, as at Escape.
  const onClose = ({ target }: Event): unknown => (target as HTMLDialogElement).open || showDialog();
  return html`<div
    class="kiosk ${isIdle ? 'is-idle' : ''}"
    lang=${language.tag}
    dir=${language.dir ?? nothing}
  >
    <div class="stage" ?inert=${isIdle}><slot></slot></div>
    <div class="bar" part="bar">
      <p part="notice" role="status" .textContent=${noticeText(props)}></p>
      <button class="done" part="done" @click=${props.done} .textContent=${language.text('done')}></button>
    </div>
    ${isIdle ? idleTemplate(props) : nothing} ${isIdle && queue.leads().length ? staffButton : nothing}
    <dialog part="dialog" aria-labelledby="title" @close=${onClose}>
      ${dialog ? dialogContent(dialog, props) : nothing}
    </dialog>
  </div>`;
}
