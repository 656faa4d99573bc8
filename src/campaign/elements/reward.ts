import { html, nothing, type CSSResultGroup } from 'lit';
import { attempt } from '../../browser/scope.js';
import { blockedBy, isPrizeName, PRIZE_NAMES } from '../../core/prizes.js';
import type { Table, Values } from '../../core/settings.js';
import { contextOf, type BaseElement } from '../../element/base/base-element.js';
import { elementWithSettings } from '../../element/base/element-class.js';
import { sheetFor } from '../../element/base/styles.js';
import type { GameElement } from '../../element/game-element.js';
import { rewardStrings } from '../../locales/index.js';
import { fireEvent, type EventMapOf, type RewardEvents } from '../events.js';
import type { CampaignFlow } from '../flow/flow.js';
import type { PageReward, Warn } from '../flow/host.js';
import { markSeen, rewardKey } from '../flow/rewards.js';
import { rewardView, type RewardView } from '../flow/views.js';
import { rewardSettings } from '../settings.js';
import { copyText } from './clipboard.js';
import { gameOf, joinCampaign } from './members.js';
import { wasCutOff } from './paragraph.js';
import { warnerFor } from './services.js';
import { hiddenStyles, rewardStyles, sharedStyles } from './styles/index.js';

/** Says why nobody could earn this reward, in a campaign without a server. */
function checkEarnable({ prize, minScore }: PageReward, game: GameElement | undefined, warn: Warn): void {
  const neverEarned = (attribute: string, value: unknown, cause: string): void =>
    warn(`${attribute}="${value}" is never earned: ${cause}.`, attribute);
  if (isPrizeName(prize)) {
    // A game's settings are its properties.
    const blocker = game && blockedBy(game as unknown as Values<Table>, prize);
    if (blocker) neverEarned('for', prize, `the game's ${prize}-${blocker} is 0`);
  } else if (prize) neverEarned('for', prize, `it is not one of ${PRIZE_NAMES.join(', ')}`);
  if (game && minScore > game.scoreLimit)
    neverEarned('min-score', minScore, `the game's scoreLimit is ${game.scoreLimit}`);
}

/** Sets the element's hooks, and returns its `render`. */
function createRewardRenderer(element: BaseElement): () => unknown {
  const context = contextOf<typeof rewardSettings>(element);
  const { root, values: settings } = context;
  const warn = warnerFor(context);
  let flow: CampaignFlow | undefined;
  /** What the last render showed. Undefined while hidden. */
  let view: RewardView | undefined;
  let copiedCode: string | undefined;
  /** The code that `RewardShown` last told of, which is empty for none. */
  let shownCode: string | undefined;

  const pageReward = (): PageReward => ({
    ...settings,
    prize: settings.for.toLowerCase(),
    isScoreInvalid: context.isFaulty('minScore') && !settings.minScore,
    label: element.textContent.replace(/\s+/g, ' ').trim(),
  });

  /** A `javascript:` address would run with the code in it. */
  function hrefFor(code: string): string | undefined {
    const url = attempt(
      () => new URL(settings.href.replace(/\{code\}/gi, encodeURIComponent(code)), element.baseURI),
    );
    return settings.href && url && !/^(javascript|data):/.test(url.protocol) ? url.href : undefined;
  }

  async function copy(code: string): Promise<void> {
    copiedCode = (await copyText(code, root)) ? code : undefined;
    element.requestUpdate();
  }

  context.hooks = {
    connected(scope): void {
      flow = joinCampaign(scope, element, pageReward);
      if (!flow && !wasCutOff(element)) warn('It needs a <game-campaign> around it.');
    },
    rendered(): void {
      // By a style sheet, since a `hidden` attribute would differ from markup rendered on a server.
      const sheet = sheetFor(element.ownerDocument, hiddenStyles);
      if (root.adoptedStyleSheets.includes(sheet) !== !view)
        root.adoptedStyleSheets = view
          ? root.adoptedStyleSheets.filter((each) => each !== sheet)
          : [...root.adoptedStyleSheets, sheet];
      if (!flow) return;
      if (!flow.settings.endpoint) checkEarnable(pageReward(), gameOf(flow), warn);
      else if (!settings.name) warn("It needs the name of the server's reward.", 'name');
      if (settings.href && !hrefFor(''))
        warn(`href="${settings.href}" is not a URL, and is ignored.`, 'href');
      // The next person may win the same code.
      if (!flow.readSaved().rewards[rewardKey(pageReward())]) shownCode = copiedCode = undefined;
      if (!view?.isSettled) return;
      markSeen(flow, view.key);
      if (view.code === shownCode) return;
      shownCode = view.code;
      fireEvent(element, 'RewardShown', { reward: view.key, code: view.code || null });
    },
  };

  return () => {
    view = flow && rewardView(flow, pageReward());
    if (!view) return nothing;
    const { key, code, notice, message, earlier } = view;
    const { text } = context.language(rewardStrings, gameOf(flow));
    const href = !notice && hrefFor(code);
    const codeRow = html`<div class="row">
        <code part="code" translate="no" .textContent=${code}></code>
        <button
          part="copy"
          aria-live="polite"
          @click=${(): unknown => copy(code)}
          .textContent=${text(copiedCode === code ? 'copied' : 'copy')}
        ></button>
      </div>
      <small part="keep" .textContent=${text('keepCode')}></small>`;
    const onFollow = (): void => flow!.track('game_reward_click', { reward: key });
    return html`<div class="ticket ${notice ? 'plain' : ''}" part="reward">
      <div class="name"><slot></slot></div>
      ${notice ? html`<p role="status" .textContent=${message ?? text(notice)}></p>` : nothing}
      ${code ? codeRow : nothing}
      ${href ? html`<a part="link" href=${href} target=${window === parent ? nothing : '_blank'} @click=${onFollow} .textContent=${text('redeem')}></a>` : nothing}
      ${earlier ? html`<small part="earlier" translate="no" .textContent=${`${text('earlierCodes')} ${earlier.join(', ')}`}></small>` : nothing}
    </div>`;
  };
}

/** A reward that stays hidden until a prize or a score earns it. */
export class GameReward extends elementWithSettings<typeof rewardSettings, EventMapOf<RewardEvents>>(
  rewardSettings,
) {
  static override styles: CSSResultGroup = [sharedStyles, rewardStyles];

  readonly #render = createRewardRenderer(this);

  protected override render(): unknown {
    return this.#render();
  }
}
