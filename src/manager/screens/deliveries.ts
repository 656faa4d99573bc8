import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { FailedDelivery } from '../../protocol/admin.js';
import { call } from '../api.js';
import { countOf } from '../format.js';
import { badge, empty } from '../parts/controls.js';
import { Screen } from './screen.js';

const SUBJECTS: Record<string, string> = {
  'lead.created': 'A new lead',
  'lead.confirmed': 'A confirmed lead',
  'run.finished': 'A finished run',
  'reward.claimed': 'A claimed reward',
  'person.erased': 'An erased person',
  code: "A winner's code",
  confirm: 'A request to confirm an address',
};

export class DeliveriesScreen extends Screen<FailedDelivery[]> {
  protected heading = 'Failed deliveries';
  protected introduction = 'Emails to players, and webhooks to your own systems, that have not arrived.';

  protected async load(): Promise<FailedDelivery[]> {
    return (await call('deliveries', {})).deliveries;
  }

  #retry(id: string): Promise<void> {
    return this.act(async () => {
      await call('retryDelivery', { id });
      await this.reload();
      return 'Another try was asked for, also for all that waited behind it. Refresh in a moment: what fails again is listed here.';
    });
  }

  #row({
    id,
    kind,
    type,
    target,
    createdAt,
    attempts,
    error,
    nextAttemptAt,
  }: FailedDelivery): TemplateResult {
    return html`<li class="delivery">
      <div>
        <h2>${SUBJECTS[type] ?? type} ${badge(kind === 'email' ? 'Email' : 'Webhook')}</h2>
        <p class="hint">To ${target}</p>
        <p class="problem">${error}</p>
        <p class="hint">
          ${attempts ? `Tried ${countOf(attempts, 'time')}` : 'Waiting'} since ${this.time(createdAt)}.
          ${nextAttemptAt ? `Next try: ${this.time(nextAttemptAt)}.` : 'It is sent only after a Retry.'}
        </p>
      </div>
      <button class="button" @click=${(): unknown => this.#retry(id)}>Retry</button>
    </li>`;
  }

  protected renderData(deliveries: FailedDelivery[]): TemplateResult {
    if (!deliveries.length) return empty('No failed deliveries', 'There is nothing to send again.');
    return html`<ul class="card rows">
      ${repeat(
        deliveries,
        ({ id }) => id,
        (delivery) => this.#row(delivery),
      )}
    </ul>`;
  }
}

customElements.define('deliveries-screen', DeliveriesScreen);
