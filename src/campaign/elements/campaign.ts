import { LitElement, type CSSResultGroup } from 'lit';
import { SHARE_SIGNAL, THEME_SIGNAL, watchSize, type ShareRequest } from '../../browser/observers.js';
import { randomId } from '../../browser/random-id.js';
import { attempt, type Scope } from '../../browser/scope.js';
import { blockedBy } from '../../core/prizes.js';
import { contextOf } from '../../element/base/base-element.js';
import { elementWithSettings } from '../../element/base/element-class.js';
import { sheetFor } from '../../element/base/styles.js';
import type { GameElement } from '../../element/game-element.js';
import type { Language } from '../../element/base/language.js';
import { campaignStrings } from '../../locales/index.js';
import { systemClock } from '../client/clock.js';
import type { CampaignEvents, EventMapOf } from '../events.js';
import { CampaignFlow } from '../flow/flow.js';
import type { FlowHost } from '../flow/host.js';
import type { Step } from '../flow/steps.js';
import { hiddenPrizes, stepView } from '../flow/views.js';
import { campaignSettings } from '../settings.js';
import { copyText } from './clipboard.js';
import { fullscreenKeeper } from './fullscreen.js';
import { followGame } from './game-events.js';
import { assignSlots, coverGame, findGame, possibleGames } from './layout.js';
import { LeadForm } from './lead-form.js';
import { campaigns, type Members } from './members.js';
import { isCutShort } from './paragraph.js';
import { forwardEvents, parentOrigin, pushToDataLayer } from './reporting.js';
import { browserStorage, browserTransport, warnerFor } from './services.js';
import { campaignTemplate } from './steps.js';
import { campaignStyles, formStyles, plainStyles, sharedStyles } from './styles/index.js';

const GAME_SCRIPT_WAIT_MS = 8000;

/** Adds a lead form, rewards, a ranking and analytics around any game. */
export class GameCampaign extends elementWithSettings<typeof campaignSettings, EventMapOf<CampaignEvents>>(
  campaignSettings,
) {
  static override styles: CSSResultGroup = [sharedStyles, campaignStyles, plainStyles];
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    slotAssignment: 'manual',
  };

  readonly #context = contextOf<typeof campaignSettings>(this);
  readonly #warn = warnerFor(this.#context);
  readonly #members: Members = new Map();
  readonly #flow = new CampaignFlow(this.#flowHost());
  readonly #leadForm = new LeadForm(this, this.#flow);
  readonly #keepFullscreen = fullscreenKeeper(this);
  #game: GameElement | undefined;
  /** The game whose size is being observed. */
  #observedGame: Element | undefined;
  #step: Step = 'game';
  #previousStep: Step = 'game';
  #hadFocus = false;
  #isLinkCopied = false;
  #picture: HTMLElement | undefined;

  constructor() {
    super();
    campaigns.set(this, [this.#flow, this.#members]);
    this.#context.hooks = {
      connected: (scope): void => this.#connected(scope),
      rendered: (scope): void => this.#rendered(scope),
      settingChanged: (): void => {
        if (this.#context.isLive) this.#flow.settingsChanged();
      },
    };
  }

  /** Opens the gate, for a third party's form that sends its own fields. */
  acceptLead(): void {
    this.#flow.lead.accept();
  }

  protected override render(): unknown {
    // Read before the render removes a focused button.
    this.#hadFocus = this.matches(':focus-within');
    this.#game = findGame(this);
    const view = stepView(this.#flow);
    this.#step = view.step;
    return campaignTemplate(view, {
      flow: this.#flow,
      game: this.#game,
      language: this.#language(),
      isLinkCopied: this.#isLinkCopied,
      picture: this.#picture,
      share: () => this.#share(),
    });
  }

  #flowHost(): FlowHost {
    const settings = this.#context.values;
    return {
      ...browserTransport,
      settings,
      storage: browserStorage,
      randomId,
      game: () => this.#game,
      startGame: (): void => {
        this.#game?.start();
        this.#game?.scrollIntoView({ block: 'nearest' });
      },
      hasLeadForm: () => this.#hasLeadForm(),
      hasLeaderboard: () => !!this.querySelector('game-leaderboard'),
      rewards: () => [...this.#members.values()].flatMap((reward) => reward?.() ?? []),
      offersPrize: (prize) => !!this.#game && !blockedBy(this.#game as never, prize),
      changed: () => this.#updateAll(),
      warn: this.#warn,
      track: (event, details): void => {
        if (settings.analytics === 'datalayer')
          pushToDataLayer(this, { event, campaign: settings.name, game: this.#game?.localName, ...details });
      },
    };
  }

  #connected(scope: Scope): void {
    const flow = this.#flow;
    followGame(scope, this, flow, (game) => (this.#game = game));
    forwardEvents(scope, this, this.#context.values, this.#warn);
    this.#leadForm.connect(scope);
    for (const name of ['fullscreenchange', 'GameReady', THEME_SIGNAL])
      scope.listen(this, name as never, () => this.#updateAll());
    flow.connect();
    scope.onClose(() => {
      flow.disconnect();
      this.#observedGame = undefined;
    });
    scope.onClose(systemClock.setTimer(() => this.#warnIfNoGame(), findGame(this) ? 0 : GAME_SCRIPT_WAIT_MS));

    // The form is the page's, so its default look has to go in the page's own tree.
    const page = this.getRootNode() as Document | ShadowRoot;
    const sheet = sheetFor(this.ownerDocument, formStyles);
    if (!page.adoptedStyleSheets.includes(sheet))
      page.adoptedStyleSheets = [sheet, ...page.adoptedStyleSheets];
  }

  #rendered(scope: Scope): void {
    const game = this.#game;
    assignSlots(this.#context.root, game);
    this.#placeCover();
    this.#keepFullscreen(this.#context.root.querySelector('.cover')!, this.#step === 'game');
    if (this.#step !== this.#previousStep) this.#stepChanged();
    if (!this.#context.isLive) return;
    this.#reflectStorage();
    this.#checkMarkup();
    if (game && this.#context.values.endpoint) game.hiddenPrizes = hiddenPrizes(this.#flow);
    if (game && game !== this.#observedGame) {
      this.#observedGame = game;
      watchSize(scope, [this, game], () => this.#placeCover());
    }
  }

  #updateAll(): void {
    this.requestUpdate();
    for (const [member] of this.#members) member.requestUpdate();
  }

  #hasLeadForm(): boolean {
    return !!this.querySelector(':scope > [slot=lead]');
  }

  #language(): Language {
    return this.#context.language(campaignStrings, this.#game);
  }

  #placeCover(): void {
    if (!this.#game) return;
    const cover = this.#context.root.querySelector<HTMLElement>('.cover')!;
    coverGame(cover, this, this.#game);
    cover.style.direction = this.#language().dir ?? cover.style.direction;
  }

  #stepChanged(): void {
    const { root } = this.#context;
    const { isAtGate } = this.#flow.steps;
    this.#previousStep = this.#step;
    this.#isLinkCopied = false;
    this.#picture = undefined;
    // Focus follows the steps only for a player who was already here, so a reload does not scroll the page.
    if (this.#hadFocus || isAtGate) {
      const target = this.#step === 'game' ? this.#game : root.querySelector<HTMLElement>('.panel');
      target?.focus({ preventScroll: !isAtGate });
    }
    root.querySelector('.cover')!.scrollTop = 0;
  }

  /** A game follows this attribute on an ancestor, and a framework may have set only the property. */
  #reflectStorage(): void {
    const { storage } = this.#context.values;
    if ((storage === 'none') !== (this.getAttribute('storage') === 'none'))
      this.setAttribute('storage', storage);
  }

  #checkMarkup(): void {
    parentOrigin(this.#context.values.postMessageOrigin, this.#warn);
    this.#leadForm.prepare();
    if (isCutShort(this)) {
      this.#warn({
        message: 'It is inside a <p>, which cannot hold its children. Use a <div>.',
      });
    } else if (this.hasAttribute('lead-form') && !this.#hasLeadForm()) {
      this.#warn({
        message: 'lead-form is set, but no child has slot="lead".',
        attribute: 'lead-form',
      });
    }
    if (!possibleGames(this).length) this.#warnIfNoGame();
  }

  #warnIfNoGame(): void {
    if (this.#game || isCutShort(this)) return;
    this.#warn({
      message: 'There is no game inside. Add one, and load its script.',
    });
  }

  async #share(): Promise<void> {
    const { root, values } = this.#context;
    const { text, number } = this.#language();
    const { score } = this.#flow.steps.result!;
    const message = text('shareMessage', score).replace('{score}', number(score));
    const url = attempt(() => new URL(values.shareUrl, this.baseURI).href) ?? values.shareUrl;
    const data = { text: message, url };
    const detail: ShareRequest = { data, score };
    this.#game?.dispatchEvent(new CustomEvent(SHARE_SIGNAL, { detail }));
    this.#picture = detail.picture;
    this.requestUpdate();
    try {
      await navigator.share(data);
    } catch (error) {
      // An AbortError means that the player closed the share sheet.
      if ((error as Error).name !== 'AbortError')
        this.#isLinkCopied = await copyText(`${message} ${data.url}`, root);
      this.requestUpdate();
    }
  }
}
