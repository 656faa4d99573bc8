/** Joins a `<game-campaign>` to its flow, its game and its page. */
import { SHARE_SIGNAL, THEME_SIGNAL, watchSize, type ShareRequest } from '../../browser/observers.js';
import { randomId } from '../../browser/random-id.js';
import { attempt, type Scope } from '../../browser/scope.js';
import { blockedBy } from '../../core/prizes.js';
import { contextOf, type BaseElement } from '../../element/base/base-element.js';
import { adoptPageStyles } from '../../element/base/styles.js';
import type { Language } from '../../element/base/language.js';
import { campaignStrings } from '../../locales/index.js';
import { systemClock } from '../client/clock.js';
import { memberOf } from '../client/member.js';
import {
  changePerson,
  connectFlow,
  createFlow,
  disconnectFlow,
  settingsChanged,
  type CampaignFlow,
} from '../flow/flow.js';
import type { FlowHost } from '../flow/host.js';
import type { Step } from '../flow/steps.js';
import { goalScore, hiddenPrizes, stepView } from '../flow/views.js';
import type { campaignSettings } from '../settings.js';
import { copyText } from './clipboard.js';
import { fullscreenKeeper } from './fullscreen.js';
import { followGame } from './game-events.js';
import { assignSlots, coverGame, findGame, possibleGames, type BrandedGame } from './layout.js';
import { clearForms, followForms, prepareForms } from './lead-form.js';
import { campaigns, type Members } from './members.js';
import { isCutShort } from './paragraph.js';
import { forwardEvents, parentOrigin, pushToDataLayer } from './reporting.js';
import { browserStorage, warnerFor } from './services.js';
import { campaignTemplate } from './steps.js';
import { formStyles } from './styles/index.js';

const GAME_SCRIPT_WAIT_MS = 8000;

export interface CampaignController {
  flow: CampaignFlow;
  forgetPerson(): void;
  render(): unknown;
}

export function createCampaignController(
  element: BaseElement & Partial<Pick<FlowHost, 'fetch'>>,
): CampaignController {
  const context = contextOf<typeof campaignSettings>(element);
  const { root, values: settings } = context;
  const warn = warnerFor(context);
  const members: Members = new Map();
  const keepFullscreen = fullscreenKeeper(element);
  let game: BrandedGame | undefined;
  /** The game whose size is being observed. */
  let observedGame: Element | undefined;
  let step: Step = 'game';
  let previousStep: Step = 'game';
  let hadFocus = false;
  let isLinkCopied = false;
  let picture: HTMLElement | undefined;
  /** The last `goal-score` that the campaign set. Any other is the page's. */
  let ownGoal = 0;

  const currentLanguage = (): Language => context.language(campaignStrings, game);
  const findCover = (): HTMLElement => root.querySelector('.cover')!;

  const host: FlowHost = {
    clock: systemClock,
    fetch: (url, init) => (element.fetch ?? fetch)(url, init),
    settings,
    warn,
    storage: browserStorage,
    randomId,
    currentGame: () => game,
    startGame(): void {
      game?.start();
      game?.scrollIntoView({ block: 'nearest' });
    },
    language: () => currentLanguage().tag,
    hasLeadForm: () => !!element.querySelector(':scope > [slot=lead]'),
    hasLeaderboard: () => !!element.querySelector('game-leaderboard'),
    hasRefusalSlot: () => !!element.querySelector('[slot=sign-in],[slot=no-plays]'),
    pageRewards: () => [...members.values()].flatMap((reward) => reward?.() ?? []),
    offersPrize: (prize) => !!game && !blockedBy(game as never, prize),
    viewChanged(): void {
      for (const each of [element, ...members.keys()]) each.requestUpdate();
    },
    track(event, details): void {
      if (settings.analytics === 'datalayer')
        pushToDataLayer(element, { event, campaign: settings.name, game: game?.localName, ...details });
    },
  };
  const flow = createFlow(host);

  function warnIfNoGame(): void {
    if (!game && !isCutShort(element)) warn('It has no game inside. Add one, and load its script.');
  }

  function placeCover(): void {
    if (game) coverGame(findCover(), element, game, currentLanguage().dir);
  }

  function connected(scope: Scope): void {
    followGame(scope, element, flow, (target) => (game = target));
    forwardEvents(scope, element, settings, warn);
    followForms(scope, element, flow);
    for (const name of ['fullscreenchange', 'GameReady', THEME_SIGNAL])
      scope.listen(element, name as never, flow.viewChanged);
    connectFlow(flow);
    scope.onClose(() => {
      disconnectFlow(flow);
      observedGame = undefined;
    });
    scope.onClose(flow.clock.setTimer(warnIfNoGame, findGame(element) ? 0 : GAME_SCRIPT_WAIT_MS));

    // The form is the page's, so its default look has to go in the page's own tree.
    adoptPageStyles(element, formStyles);
  }

  function stepChanged(): void {
    const isAtGate = flow.steps.isAtGate();
    previousStep = step;
    isLinkCopied = false;
    picture = undefined;
    // Focus follows the steps only for a player who was already here, so a reload does not scroll the page.
    if (hadFocus || isAtGate)
      (root.querySelector<HTMLElement>('.panel') ?? game)?.focus({ preventScroll: !isAtGate });
    findCover().scrollTop = 0;
  }

  function checkMarkup(): void {
    parentOrigin(settings.postMessageOrigin, warn);
    prepareForms(element, flow);
    if (isCutShort(element)) warn('It cannot be inside a <p>. Use a <div>.');
    else if (element.hasAttribute('lead-form') && !flow.hasLeadForm())
      warn('lead-form needs a child with slot="lead".', 'lead-form');
    if (!possibleGames(element).length) warnIfNoGame();
  }

  function rendered(scope: Scope): void {
    assignSlots(root, game);
    placeCover();
    keepFullscreen(findCover(), step === 'game');
    if (step !== previousStep) stepChanged();
    if (!context.isLive) return;
    // A game follows this attribute on an ancestor, and a framework may have set only the property.
    if ((settings.storage === 'none') !== (element.getAttribute('storage') === 'none'))
      element.setAttribute('storage', settings.storage);
    checkMarkup();
    if (!game) return;
    if (settings.endpoint) game.hiddenPrizes = hiddenPrizes(flow);
    if (!game.hasAttribute('goal-score') && [0, ownGoal].includes(game.goalScore!))
      game.goalScore = ownGoal = goalScore(flow);
    if (game !== observedGame) watchSize(scope, [element, (observedGame = game)], placeCover);
  }

  async function share(): Promise<void> {
    const { text, number } = currentLanguage();
    const { score } = flow.steps.result!;
    const message = text('shareMessage', score).replace('{score}', number(score));
    const url = attempt(() => new URL(settings.shareUrl, element.baseURI).href) ?? settings.shareUrl;
    const data = { text: message, url };
    const detail: ShareRequest = { data, score };
    game?.dispatchEvent(new CustomEvent(SHARE_SIGNAL, { detail }));
    picture = detail.picture;
    element.requestUpdate();
    try {
      await navigator.share(data);
    } catch (error) {
      // An AbortError means that the player closed the share sheet.
      if ((error as Error).name !== 'AbortError')
        isLinkCopied = await copyText(`${message} ${data.url}`, root);
      element.requestUpdate();
    }
  }

  function nextPerson(shouldForget: boolean): void {
    changePerson(flow, host, shouldForget);
    clearForms(element);
    if (context.isLive) connectFlow(flow);
  }

  function settingChanged(name: string): void {
    if (name === 'playerToken') {
      // A fresh token for the same member ends the need to sign in.
      if (memberOf(settings.playerToken) === flow.memberId) flow.schedule.serverReason = undefined;
      else if (element.hasUpdated) nextPerson(false);
      // The attributes are still being read, and one of them may forbid storage.
      else Object.assign(flow, createFlow(host));
    }
    if (context.isLive) settingsChanged(flow);
  }

  campaigns.set(element, [flow, members]);
  context.hooks = { connected, rendered, settingChanged };

  return {
    flow,
    forgetPerson: () => nextPerson(true),
    render(): unknown {
      // Read before the render removes a focused button.
      hadFocus = element.matches(':focus-within');
      game = findGame(element);
      const view = stepView(flow);
      step = view.step;
      return campaignTemplate(view, {
        flow,
        game,
        language: currentLanguage(),
        isLinkCopied,
        picture,
        share,
      });
    },
  };
}
