/** The manager's page: the login, the menu, and the screen that the address names. */
import { html, nothing, type TemplateResult } from 'lit';
import type { CampaignSummary } from '../protocol/admin.js';
import { call, LOGIN_NEEDED, LoginNeededError } from './api.js';
import { formatEnd, formatTime } from './format.js';
import { field, onSubmit } from './parts/controls.js';
import { LightElement } from './parts/light-element.js';
import { SCREENS } from './screens/index.js';
import type { Screen } from './screens/screen.js';
import './styles/index.css';

const currentScreen = (): (typeof SCREENS)[number] =>
  SCREENS.find(({ hash }) => hash === location.hash) ?? SCREENS[0]!;

function describeDates({ state, startsAt, endsAt, timeZone }: CampaignSummary): string {
  if (state === 'closed') return 'Ended';
  if (state === 'not-open') return `Opens ${formatTime(startsAt!, timeZone)}`;
  return endsAt ? `Open until ${formatEnd(endsAt, timeZone)}` : 'Open';
}

class CampaignManager extends LightElement {
  static override properties = {
    campaign: { state: true },
    screen: { state: true },
    needsLogin: { state: true },
    problem: { state: true },
  };

  /** Both outlive an expired session, so that what was typed is still there after the login. */
  private campaign?: CampaignSummary;
  private screen?: Screen;
  private needsLogin = false;
  private problem = '';

  constructor() {
    super();
    addEventListener(LOGIN_NEEDED, () => (this.needsLogin = true));
    addEventListener('hashchange', () => this.#navigate());
    // A file that is dropped beside its target would otherwise replace the page.
    for (const name of ['dragover', 'drop']) addEventListener(name, (event) => event.preventDefault());
    void this.#refresh();
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    this.problem = '';
    try {
      await action();
    } catch (error) {
      if (!(error instanceof LoginNeededError)) this.problem = (error as Error).message;
    }
  }

  #show(campaign: CampaignSummary): void {
    const { Element, label } = currentScreen();
    if (!(this.screen instanceof Element)) this.screen = new Element();
    this.campaign = this.screen.campaign = campaign;
    this.needsLogin = false;
    document.title = `${label} · ${campaign.name}`;
  }

  async #focusScreen(): Promise<void> {
    await this.updateComplete;
    await this.screen?.updateComplete;
    this.screen?.focusHeading();
  }

  #navigate(): void {
    if (!this.campaign || this.needsLogin) return;
    this.problem = '';
    this.#show(this.campaign);
    scrollTo(0, 0);
    void this.#focusScreen();
  }

  #refresh = (): Promise<void> => this.#attempt(async () => this.#show(await call('campaign', {})));

  #logIn = onSubmit(({ password }) =>
    this.#attempt(async () => {
      this.#show(await call('logIn', { password: password! }));
      await this.#focusScreen();
    }),
  );

  #logOut = (): Promise<void> =>
    this.#attempt(async () => {
      await call('logOut', {}).catch((error: unknown) => {
        if (!(error instanceof LoginNeededError)) throw error;
      });
      this.campaign = this.screen = undefined;
      this.needsLogin = true;
      document.title = 'Campaign manager';
    });

  #renderProblem(): unknown {
    return this.problem ? html`<p class="notice error" role="alert">${this.problem}</p>` : nothing;
  }

  #renderLogin(): TemplateResult {
    return html`<form class="card login" @submit=${this.#logIn}>
      <h1>Log in</h1>
      ${
        this.campaign
          ? html`<p class="notice warning" role="alert">
              Your session has ended. Log in to go on where you were.
            </p>`
          : html`<p class="hint">Whoever set up the campaign has the password.</p>`
      }
      ${field('Password', html`<input type="password" name="password" autocomplete="current-password" required autofocus />`)}
      ${this.#renderProblem()}
      <button class="button primary">Log in</button>
    </form>`;
  }

  #renderStart(): TemplateResult {
    if (!this.problem) return html`<p class="empty hint" role="status">Loading…</p>`;
    return html`<div class="card login">
      <h1>This could not be loaded</h1>
      ${this.#renderProblem()}
      <button class="button" @click=${this.#refresh}>Try again</button>
    </div>`;
  }

  #renderMenu(campaign: CampaignSummary): TemplateResult {
    return html`<nav class="menu" aria-label="Screens">
      <div class="links">
        ${SCREENS.map(
          (screen) =>
            html`<a href=${screen.hash} aria-current=${screen === currentScreen() ? 'page' : nothing}
              >${screen.label}</a
            >`,
        )}
      </div>
      <p class="hint">${describeDates(campaign)}<br />Time zone: ${campaign.timeZone.replaceAll('_', ' ')}</p>
    </nav>`;
  }

  protected override render(): TemplateResult {
    const campaign = this.needsLogin ? undefined : this.campaign;
    return html`<header class="site-header">
        <span class="site-name">${campaign?.name ?? 'Campaign manager'}</span>
        ${campaign ? html`<button class="quiet" @click=${this.#logOut}>Log out</button>` : nothing}
      </header>
      <div class="page">
        ${campaign ? this.#renderMenu(campaign) : nothing}
        <main class="stack">
          ${this.needsLogin ? this.#renderLogin() : campaign ? this.#renderProblem() : this.#renderStart()}
          <div class="screen" ?hidden=${!campaign} @refresh=${this.#refresh}>${this.screen}</div>
        </main>
      </div>`;
  }
}

customElements.define('campaign-manager', CampaignManager);
