/** What a code file holds, shown before anything is added. */
import { html, nothing, type TemplateResult } from 'lit';
import type { CodePreview, Sample } from '../../protocol/admin.js';
import { countOf } from '../format.js';

/** A long list comes as its two ends, so a gap is shown between them. */
function sample<Item>(
  title: string,
  { count, items }: Sample<Item>,
  describe: (item: Item) => string,
): unknown {
  if (!count) return nothing;
  const lines = items.map(describe);
  if (count > items.length) lines.splice(items.length / 2, 0, '…');
  return html`<h3>${title}</h3>
    <ul class="sample">
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>`;
}

export const codePreview = ({
  column,
  codes,
  existing,
  repeated,
  spent,
  otherRows,
}: CodePreview): TemplateResult =>
  html`${sample(`${countOf(codes.count, 'new code')} in column ${column}`, codes, (code) => code)}
  ${codes.count ? nothing : html`<p class="notice warning">This file has no code to add.</p>`}
  ${sample(`Left out: ${countOf(existing.count, 'code')} that the campaign already has`, existing, (code) => code)}
  ${sample(`Left out: ${countOf(spent.count, 'code')} marked as spent`, spent, ({ code, reason }) => `${code} (${reason})`)}
  ${sample(`Left out: ${countOf(otherRows.count, 'row')} with no code`, otherRows, ({ line, text }) => `Line ${line}: ${text}`)}
  ${repeated ? html`<h3>Left out: ${countOf(repeated, 'repeat')}</h3>` : nothing}`;
