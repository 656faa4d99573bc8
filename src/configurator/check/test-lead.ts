/** `<test-lead>`: tries the form's destination or the campaign server. It sends nothing until a button is pressed. */
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { RequestError } from '../../campaign/client/request.js';
import { getStatus } from '../../campaign/client/routes.js';
import { differs } from '../differs.js';
import type { Editor } from '../editor.js';
import { LightElement } from '../light-element.js';
import type { Campaign } from '../model/project.js';
import { editCampaign } from '../steps/campaign-controls.js';
import { isWebAddress } from './addresses.js';
import { differencesFrom } from './compare-server.js';
import {
  destinationOf,
  isAnswering,
  sendTestLead,
  serverAt,
  TEST_EMAIL,
  testDataOf,
  unlistedOrigin,
  unreachable,
  type TestResult,
} from './send-test-lead.js';

interface Report {
  title: string;
  tone: 'done' | 'warning' | 'error';
  message: string;
  offersBlind?: boolean;
}

const HEADINGS: Record<TestResult['outcome'], Omit<Report, 'message'>> = {
  accepted: { title: 'Accepted.', tone: 'done' },
  refused: { title: 'Refused.', tone: 'error' },
  'no-cors': { title: 'The answer is hidden.', tone: 'warning' },
  unreachable: { title: 'Not reached.', tone: 'error' },
  unknown: { title: 'There is no way to tell from here.', tone: 'warning' },
};

const reportOf = ({ outcome, message }: TestResult): Report => ({ ...HEADINGS[outcome], message });

async function askServer(campaign: Campaign): Promise<Report> {
  const endpoint = destinationOf(campaign);
  const { host } = new URL(endpoint);
  try {
    const differences = differencesFrom(campaign, await getStatus(serverAt(endpoint), {}));
    return differences.length
      ? { title: 'The server is not ready.', tone: 'warning', message: differences.join(' ') }
      : {
          title: 'The server is open, and has your rewards.',
          tone: 'done',
          message: 'It does not tell its game or scores, so give it the new campaign.json after each change.',
        };
  } catch (error) {
    const { isFinal, message } = error as RequestError;
    if (isFinal !== undefined)
      return reportOf({ outcome: 'refused', message: message || `${host} answered with an error.` });
    return reportOf((await isAnswering(endpoint)) ? unlistedOrigin(host) : unreachable(host));
  }
}

export class TestLead extends LightElement {
  static override properties = {
    campaign: { attribute: false, hasChanged: differs },
    email: { state: true },
    report: { state: true },
    isSending: { state: true },
  };

  declare editor: Editor;
  declare campaign: Campaign;
  private email = TEST_EMAIL;
  private report?: Report;
  private isSending = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('campaign')) this.report = undefined;
  }

  async #run(test: (campaign: Campaign) => Promise<Report>): Promise<void> {
    if (this.isSending) return;
    const { campaign } = this;
    this.isSending = true;
    this.report = undefined;
    const report = await test(campaign);
    this.isSending = false;
    if (!differs(campaign, this.campaign)) this.report = report;
  }

  #send(event: Event): void {
    event.preventDefault();
    void this.#run(async (campaign) => {
      const result = await sendTestLead(campaign, this.email);
      return {
        ...reportOf(result),
        offersBlind: result.outcome === 'no-cors' && !campaign.settings.endpoint,
      };
    });
  }

  #report({ title, tone, message, offersBlind }: Report): TemplateResult {
    const sendBlind = (): void =>
      editCampaign(this.editor, { settings: { ...this.campaign.settings, leadSend: 'blind' } });
    return html`<div class="notice ${tone}">
      <p>
        <strong>${title}</strong> ${message}
        ${offersBlind ? html`<button class="quiet" @click=${sendBlind}>It arrived: do not read the answer</button>` : nothing}
      </p>
    </div>`;
  }

  #form(destination: string): TemplateResult {
    const values = [...testDataOf(this.campaign, this.email)].map(([name, value]) => `${name}: ${value}`);
    const hasEmail = this.campaign.form.fields.some(({ type }) => type === 'email');
    return html`<form @submit=${this.#send}>
        ${
          hasEmail
            ? html`<div class="field">
                <label for="test-lead-email">Email address for the test</label>
                <input
                  id="test-lead-email"
                  type="text"
                  inputmode="email"
                  required
                  pattern=${'(?=.*[Tt][Ee][Ss][Tt]).+@.+'}
                  title="An address with “test” in it, such as you+test@brand.example"
                  .value=${this.email}
                  @input=${(event: Event): unknown => (this.email = (event.target as HTMLInputElement).value.trim())}
                />
              </div>`
            : nothing
        }
        <button class="button" id="send-test-lead">Send a test lead</button>
      </form>
      <p class="hint">This really sends “${values.join(', ')}” to ${destination}, as your page would.</p>`;
  }

  protected override render(): unknown {
    const { on, form, settings } = this.campaign;
    const destination = destinationOf(this.campaign);
    if (!on || !destination || !(form.fields.length || settings.endpoint)) return nothing;
    if (!isWebAddress(destination))
      return html`<p class="hint">
        “${destination}” is not a whole web address, so it cannot be tested from here. Try it once the game is
        on your site.
      </p>`;
    return html`<h3>Try it for real</h3>
      ${form.fields.length ? this.#form(destination) : nothing}
      ${
        settings.endpoint
          ? html`<div>
              <button class="button" id="ask-server" @click=${(): unknown => this.#run(askServer)}>
                Compare with the server
              </button>
            </div>`
          : nothing
      }
      <div role="status">
        ${this.isSending ? html`<p class="hint">Waiting for an answer…</p>` : this.report ? this.#report(this.report) : nothing}
      </div>`;
  }
}

customElements.define('test-lead', TestLead);
