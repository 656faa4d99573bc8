import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AdminResponse, ErasedCounts, FoundLead } from '../../protocol/admin.js';
import { call, download } from '../api.js';
import { countOf, formatNumber } from '../format.js';
import { confirmAction } from '../parts/confirm.js';
import { empty, facts, field, onSubmit } from '../parts/controls.js';
import { Pager } from '../parts/pager.js';
import { Screen } from './screen.js';

type Found = AdminResponse<'searchLeads'> & { text: string };

function describeErasure({ leads, runs, kept }: ErasedCounts): string {
  return [
    `Erased ${countOf(leads, 'lead')} and ${countOf(runs, 'run')}.`,
    kept.codes && `Still counted as given: ${countOf(kept.codes, 'code')}.`,
    (kept.leads || kept.runs) &&
      `Kept ${countOf(kept.leads, 'lead')} and ${countOf(kept.runs, 'run')} of others who used the same browser.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const answers = ({ fields, consents }: FoundLead): TemplateResult =>
  html`<details>
    <summary>What they sent</summary>
    ${facts([
      ...Object.entries(fields).map(([name, value]): [string, string] => [name, [value].flat().join(', ')]),
      ...Object.values(consents).map(({ given, wording }): [string, string] => [
        wording,
        given ? 'Agreed' : 'Not agreed',
      ]),
    ])}
  </details>`;

export class LeadsScreen extends Screen<Found> {
  protected heading = 'Leads';
  protected introduction = 'The forms that players sent, newest first.';

  #text = '';
  #pager = new Pager();

  protected async load(): Promise<Found> {
    const text = this.#text;
    return { ...(await call('searchLeads', { text: text || undefined, before: this.#pager.before })), text };
  }

  #search(text: string): Promise<void> {
    this.#text = text.trim();
    this.#pager.reset();
    return this.reload();
  }

  async #erase(person: string, name = person): Promise<void> {
    const isConfirmed = await confirmAction({
      title: `Erase ${name}?`,
      text: 'All their leads, runs and their nickname are deleted from this campaign. Files that you have already exported still hold them.',
      action: 'Erase this person',
    });
    if (!isConfirmed) return;
    await this.act(async () => {
      const counts = await call('erase', { person });
      await this.reload();
      return describeErasure(counts);
    });
  }

  #row(lead: FoundLead): TemplateResult {
    return html`<li class="lead">
      <div>
        <h2>${lead.email ?? 'No email'}</h2>
        <p class="hint">${this.time(lead.submittedAt)}</p>
      </div>
      ${facts([
        ['Nickname', lead.nickname],
        ['Best score', lead.bestScore === null ? null : formatNumber(lead.bestScore)],
        ['Codes', lead.codes],
      ])}
      <button
        class="button danger"
        @click=${(): unknown => this.#erase(lead.person, lead.email ?? 'this person')}
      >
        Erase
      </button>
      ${answers(lead)}
    </li>`;
  }

  protected override renderControls(): TemplateResult {
    const showAllIfCleared = ({ target }: { target: HTMLInputElement }): unknown =>
      target.value || this.#search('');
    return html`<div class="line">
      <form class="inline" role="search" @submit=${onSubmit(({ text }) => this.#search(text!))}>
        <input
          type="search"
          name="text"
          aria-label="Search the leads"
          placeholder="Email or name"
          @input=${showAllIfCleared}
        />
        <button class="button">Search</button>
      </form>
      <button class="button primary" @click=${(): unknown => this.act(() => download('exportLeads', {}))}>
        Export all leads
      </button>
    </div>`;
  }

  #list({ leads, text }: Found): TemplateResult {
    if (leads.length)
      return html`<ul class="card rows">
        ${repeat(
          leads,
          ({ id }) => id,
          (lead) => this.#row(lead),
        )}
      </ul>`;
    return text
      ? empty('No lead matches', `Nothing was found for “${text}”.`)
      : empty('No leads', 'A lead appears here when a player sends the form.');
  }

  protected renderData(found: Found): TemplateResult {
    return html`${this.#list(found)}${this.#pager.render(found.next, () => this.reload())}
      <details>
        <summary>Erase somebody who is not listed</summary>
        <form class="inline" @submit=${onSubmit(({ person }) => this.#erase(person!.trim()))}>
          ${field('Email, member id or player id', html`<input type="text" name="person" required autocapitalize="off" />`)}
          <button class="button danger">Erase</button>
        </form>
      </details>`;
  }
}

customElements.define('leads-screen', LeadsScreen);
