import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import type { CampaignSummary } from '../../protocol/admin.js';
import { formatTime } from '../format.js';
import { LightElement } from '../parts/light-element.js';

/** What every screen shares: a heading, data that loads or fails, and one action at a time with its outcome. */
export abstract class Screen<Data = unknown> extends LightElement {
  static override properties = { campaign: { attribute: false } };

  /** The screen loads again whenever this is set. */
  campaign!: CampaignSummary;

  protected abstract heading: string;
  protected abstract introduction: string;
  protected isBusy = false;

  #notice?: { tone: 'good' | 'error'; text: string };
  #task: Task<[CampaignSummary], Data> = new Task(this, {
    args: (): [CampaignSummary] => [this.campaign],
    task: () => this.load(),
  });

  protected abstract load(): Promise<Data>;
  protected abstract renderData(data: Data): unknown;

  /** Stays in place while the data loads or fails. */
  protected renderControls(): unknown {
    return nothing;
  }

  protected reload(): Promise<void> {
    return this.#task.run();
  }

  protected time(time: string): string {
    return formatTime(time, this.campaign.timeZone);
  }

  /** Runs an action, then shows the sentence that it returns, or why it failed. */
  protected async act(action: () => Promise<string | void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#clearNotice();
    try {
      const text = await action();
      this.#notice = text ? { tone: 'good', text } : undefined;
    } catch (error) {
      this.#notice = { tone: 'error', text: (error as Error).message };
    }
    this.isBusy = false;
    this.requestUpdate();
    await this.updateComplete;
    // The button that was pressed may have gone with its row.
    if (document.activeElement === document.body) this.focusHeading();
  }

  focusHeading(): void {
    this.querySelector('h1')?.focus({ preventScroll: true });
  }

  #clearNotice(): void {
    this.#notice = undefined;
    this.requestUpdate();
  }

  #renderNotice(): unknown {
    if (this.isBusy) return html`<p class="notice working">Working…</p>`;
    if (!this.#notice) return nothing;
    return html`<p class="notice ${this.#notice.tone}">
      <span>${this.#notice.text}</span
      ><button class="quiet" @click=${(): void => this.#clearNotice()}>Close</button>
    </p>`;
  }

  #renderBody(): unknown {
    const { status, value, error } = this.#task;
    if (status === TaskStatus.ERROR)
      return html`<div class="card empty" role="alert">
        <h2>This could not be loaded</h2>
        <p class="hint">${(error as Error).message}</p>
        <button class="button" @click=${this.reload}>Try again</button>
      </div>`;
    return value ? this.renderData(value) : html`<p class="card empty hint" role="status">Loading…</p>`;
  }

  protected override render(): TemplateResult {
    const refresh = (): boolean => this.dispatchEvent(new Event('refresh', { bubbles: true }));
    return html`<div class="heading">
        <h1 tabindex="-1">${this.heading}</h1>
        <button class="quiet" @click=${refresh}>Refresh</button>
        <p class="hint">${this.introduction}</p>
      </div>
      ${this.renderControls()}
      <div class="stack" aria-busy=${this.#task.status === TaskStatus.PENDING}>${this.#renderBody()}</div>
      <div class="outcome" role="status">${this.#renderNotice()}</div>`;
  }
}
