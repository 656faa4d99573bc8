import { html, type TemplateResult } from 'lit';
import type { DrawRequest } from '../../protocol/admin.js';
import { field, onSubmit } from './controls.js';

const count = (name: string, min: number): TemplateResult =>
  html`<input type="number" name=${name} required min=${min} value=${min} />`;

/** The terms of a new draw. */
export const drawForm = (open: (terms: DrawRequest, form: HTMLFormElement) => unknown): TemplateResult =>
  html`<form class="card" @submit=${onSubmit((values, form) => open(values as unknown as DrawRequest, form))}>
    <h2>New draw</h2>
    <p class="hint">
      Each person with a ranked run in these dates gets one entry. Disqualify any cheats first.
    </p>
    <div class="fields">
      ${field('Name', html`<input type="text" name="name" required autocapitalize="off" />`, 'With no spaces, such as week-1.')}
      ${field('First day', html`<input type="date" name="from" required />`)}
      ${field('Last day', html`<input type="date" name="to" required />`)}
      ${field('Winners', count('winners', 1))}
      ${field('Reserves', count('reserves', 0), 'They stand in for winners whom you cannot reach.')}
      ${field('Lowest score', count('minScore', 0))}
    </div>
    ${field(
      'Public numbers that will pick the winners',
      html`<input type="text" name="source" required />`,
      'Name numbers that nobody can know yet, such as “The six main Lotto numbers of next Saturday”, with the date.',
    )}
    <div class="actions"><button class="button primary">Freeze the list</button></div>
  </form>`;
