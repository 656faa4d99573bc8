import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { attempt, type Scope } from '../../browser/scope.js';
import { blockedBy, isPrizeName, PRIZE_NAMES } from '../../core/prizes.js';
import type { Table, Values } from '../../core/settings.js';
import { contextOf } from '../../element/base/base-element.js';
import { elementWithSettings } from '../../element/base/element-class.js';
import { sheetFor } from '../../element/base/styles.js';
import type { Language } from '../../element/base/language.js';
import { rewardStrings } from '../../locales/index.js';
import { fireEvent, type EventMapOf, type RewardEvents } from '../events.js';
import type { CampaignFlow } from '../flow/flow.js';
import type { PageReward } from '../flow/host.js';
import { markSeen } from '../flow/rewards.js';
import { rewardView, type RewardView } from '../flow/views.js';
import { rewardSettings } from '../settings.js';
import { copyText } from './clipboard.js';
import { gameOf, joinCampaign } from './members.js';
import { wasCutOff } from './paragraph.js';
import { warnerFor } from './services.js';
import { hiddenStyles, rewardStyles, sharedStyles } from './styles/index.js';

/** A reward that stays hidden until a prize or a score earns it. */
export class GameReward extends elementWithSettings<typeof rewardSettings, EventMapOf<RewardEvents>>(
  rewardSettings,
) {
  static override styles: CSSResultGroup = [sharedStyles, rewardStyles];

  readonly #context = contextOf<typeof rewardSettings>(this);
  readonly #warn = warnerFor(this.#context);
  #campaign: CampaignFlow | undefined;
  /** What the last render showed. Undefined while hidden. */
  #view: RewardView | undefined;
  #copiedCode: string | undefined;
  /** The code that `RewardShown` last told of, which is empty for none. */
  #shownCode: string | undefined;

  constructor() {
    super();
    this.#context.hooks = {
      connected: (scope): void => this.#connected(scope),
      rendered: (): void => this.#rendered(),
    };
  }

  protected override render(): unknown {
    const campaign = this.#campaign;
    this.#view = campaign && rewardView(campaign, this.#reward());
    if (!campaign || !this.#view) return nothing;
    const { key, code, notice } = this.#view;
    const language = this.#context.language(rewardStrings, gameOf(campaign));
    const href = notice ? undefined : this.#hrefFor(code);
    return html`<div class="ticket ${notice ? 'plain' : ''}" part="reward">
      <div class="name"><slot></slot></div>
      ${notice ? html`<p role="status" .textContent=${language.text(notice)}></p>` : nothing}
      ${code ? this.#codeRow(code, language) : nothing} ${href ? this.#link(href, key, language) : nothing}
    </div>`;
  }

  #codeRow(code: string, { text }: Language): TemplateResult {
    return html`<div class="row">
        <code part="code" translate="no" .textContent=${code}></code>
        <button
          type="button"
          part="copy"
          aria-live="polite"
          @click=${(): unknown => this.#copy(code)}
          .textContent=${text(this.#copiedCode === code ? 'copied' : 'copy')}
        ></button>
      </div>
      <small part="keep" .textContent=${text('keepCode')}></small>`;
  }

  #link(href: string, key: string, { text }: Language): TemplateResult {
    const onClick = (): void => this.#campaign?.context.track('game_reward_click', { reward: key });
    return html`<a
      part="link"
      href=${href}
      target=${window === parent ? nothing : '_blank'}
      @click=${onClick}
      .textContent=${text('redeem')}
    ></a>`;
  }

  #connected(scope: Scope): void {
    this.#campaign = joinCampaign(scope, this, () => this.#reward());
    if (!this.#campaign && !wasCutOff(this)) this.#warn({ message: 'It needs a <game-campaign> around it.' });
  }

  #rendered(): void {
    const campaign = this.#campaign;
    const view = this.#view;
    this.#setHidden(!view);
    if (!campaign) return;
    this.#checkSettings(campaign);
    if (!view?.isSettled) return;
    markSeen(campaign.context, view.key);
    if (view.code === this.#shownCode) return;
    this.#shownCode = view.code;
    fireEvent(this, 'RewardShown', { reward: view.key, code: view.code || null });
  }

  #reward(): PageReward {
    const { name, for: prize, minScore, code } = this.#context.values;
    const isScoreInvalid = this.#context.isFaulty('minScore') && !minScore;
    const label = (this.textContent ?? '').replace(/\s+/g, ' ').trim();
    return { name, prize: prize.toLowerCase(), minScore, isScoreInvalid, code, label };
  }

  /** By a style sheet, since a `hidden` attribute would differ from markup rendered on a server. */
  #setHidden(isHidden: boolean): void {
    const { root } = this.#context;
    const sheet = sheetFor(this.ownerDocument, hiddenStyles);
    if (root.adoptedStyleSheets.includes(sheet) === isHidden) return;
    const others = root.adoptedStyleSheets.filter((each) => each !== sheet);
    root.adoptedStyleSheets = isHidden ? [...others, sheet] : others;
  }

  /** A `javascript:` address would run with the code in it. */
  #hrefFor(code: string): string | undefined {
    const { href } = this.#context.values;
    const url = attempt(() => new URL(href.replace(/\{code\}/gi, encodeURIComponent(code)), this.baseURI));
    return href && url && !/^(javascript|data):/.test(url.protocol) ? url.href : undefined;
  }

  #checkSettings(flow: CampaignFlow): void {
    const { name, href } = this.#context.values;
    if (!flow.context.settings.endpoint) this.#checkEarnable(gameOf(flow));
    else if (!name) this.#warn({ message: "It needs the name of the server's reward.", attribute: 'name' });
    if (href && !this.#hrefFor(''))
      this.#warn({ message: `href="${href}" is not a URL, and is ignored.`, attribute: 'href' });
  }

  #checkEarnable(game: (Element & { scoreLimit?: number }) | undefined): void {
    const { prize, minScore } = this.#reward();
    const neverEarned = (attribute: string, value: unknown, cause: string): void =>
      this.#warn({
        message: `With ${attribute}="${value}", this reward is never earned: ${cause}.`,
        attribute,
      });
    if (isPrizeName(prize)) {
      // A game's settings are its properties.
      const blocker = game && blockedBy(game as unknown as Values<Table>, prize);
      if (blocker) neverEarned('for', prize, `the game's ${prize}-${blocker} is 0`);
    } else if (prize) neverEarned('for', prize, `"${prize}" is not one of ${PRIZE_NAMES.join(', ')}`);
    const limit = game?.scoreLimit ?? Infinity;
    if (minScore > limit) neverEarned('min-score', minScore, `no run can score more than ${limit}`);
  }

  async #copy(code: string): Promise<void> {
    this.#copiedCode = (await copyText(code, this.#context.root)) ? code : undefined;
    this.requestUpdate();
  }
}
