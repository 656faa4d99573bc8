import { attempt, type Scope } from '../../browser/scope.js';
import { watchSize } from '../../browser/observers.js';
import { sheetFor } from '../../element/shadow.js';
import { assignSlots, coverGame, findGame, possibleGames } from './layout.js';
import { copyText } from './clipboard.js';
import { readPeriod } from '../flow/dates.js';
import type { CampaignEvents } from '../events.js';
import { Flow, type Step } from '../flow/steps.js';
import { onSubmit, passLead } from './lead-form.js';
import { flowOf, registerFlow } from './members.js';
import { partElement, type Behaviour, type Part } from '../part.js';
import { forwardEvents, parentOrigin } from './reporting.js';
import { followRuns } from '../flow/runs.js';
import { campaignSettings } from '../settings.js';
import { steps, type Actions } from './steps.js';
import { campaignStrings } from '../../locales/index.js';
import { formStyles } from './styles/form.js';
import { campaignStyles } from './styles/steps.js';
import { hasWon } from '../flow/rewards.js';

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;
const GAME_SCRIPT_WAIT_MS = 8000;

function createCampaign(part: Part<typeof campaignSettings>): Behaviour {
  const { element, values, shadow, warn } = part;
  const { root } = shadow;
  const flow = new Flow(part);
  const connectRuns = followRuns(flow);
  registerFlow(flow);
  let scope: Scope | undefined;
  let step: Step = 'game';
  let shownStep: Step = 'game';
  let hadFocus = false;
  let watchedGame: Element | undefined;
  let dateTimer: ReturnType<typeof setTimeout> | undefined;

  const actions: Actions = {
    isLinkCopied: false,
    async share(): Promise<void> {
      const { text, number } = part.language(flow.game);
      const message = text('shareMessage').replace('{score}', number(flow.ending!.score));
      const url = attempt(() => new URL(values.shareUrl, element.baseURI).href) ?? values.shareUrl;
      try {
        await navigator.share({ text: message, url });
      } catch (error) {
        if ((error as Error).name !== 'AbortError')
          actions.isLinkCopied = await copyText(`${message} ${url}`, root);
        shadow.update();
      }
    },
  };

  const warnOfNoGame = (): unknown =>
    flow.game ??
    warn({ message: 'There is no game inside. Put one there, such as <snake-game>, and load its script.' });

  function place(): void {
    if (flow.game) coverGame(root.querySelector('.cover')!, element, flow.game);
  }

  function checkSettings(): void {
    // A game follows this attribute on an ancestor, and a framework may have set only the property.
    if ((values.storage === 'none') !== (element.getAttribute('storage') === 'none'))
      element.setAttribute('storage', values.storage);
    parentOrigin(part);
    if (element.hasAttribute('lead-form') && !element.querySelector(':scope > [slot=lead]')) {
      warn({
        message: 'lead-form is set, but no child has slot="lead"; no form is shown.',
        attribute: 'lead-form',
      });
    }
    const [opens, closes] = readPeriod(part);
    if (opens >= closes)
      warn({ message: 'ends-at is not after starts-at, so the campaign never opens.', attribute: 'ends-at' });
    const next = [opens, closes].find((time) => time > Date.now() && time < Infinity);
    clearTimeout(dateTimer);
    if (next) dateTimer = setTimeout(() => flow.update(), Math.min(LONGEST_WAIT_MS, next - Date.now()));
  }

  /** Focus follows the steps only for a player who was already here, so a reload does not scroll the page. */
  function moveFocus(): void {
    if (step === shownStep) return;
    shownStep = step;
    actions.isLinkCopied = false;
    if (hadFocus || flow.isAtGate)
      (step === 'game' ? flow.game : root.querySelector<HTMLElement>('.panel'))?.focus({
        preventScroll: !flow.isAtGate,
      });
    root.querySelector('.cover')!.scrollTop = 0;
  }

  return {
    template(): unknown {
      hadFocus = element.matches(':focus-within');
      flow.game = findGame(element);
      step = flow.step;
      return steps(flow, step, part.language(flow.game), actions);
    },
    rendered(): void {
      assignSlots(root, flow.game);
      place();
      moveFocus();
      if (!scope) return;
      checkSettings();
      if (!possibleGames(element).length) warnOfNoGame();
      if (flow.game && flow.game !== watchedGame)
        watchSize(scope, [element, (watchedGame = flow.game)], place);
    },
    changed(): void {
      // What was won before a consent tool allowed storage is saved now.
      if (hasWon(flow)) flow.store.update(() => undefined);
      flow.update();
    },
    connect(connected): void {
      scope = connected;
      flow.resume();
      connectRuns(scope);
      scope.listen(element, 'submit', (event) => onSubmit(flow, event));
      forwardEvents(scope, part);
      scope.listen(element, 'GameReady' as never, () => flow.update());
      const gameTimer = setTimeout(warnOfNoGame, findGame(element) ? 0 : GAME_SCRIPT_WAIT_MS);
      scope.onClose(() => {
        [gameTimer, dateTimer].forEach(clearTimeout);
        scope = watchedGame = undefined;
      });

      // The form is the page's, so its default look has to go in the page's own tree.
      const page = element.getRootNode() as Document;
      const sheet = sheetFor(scope.window, formStyles);
      if (!page.adoptedStyleSheets.includes(sheet))
        page.adoptedStyleSheets = [sheet, ...page.adoptedStyleSheets];
    },
  };
}

/** Adds a lead form, rewards, a ranking and analytics around any game. */
export class GameCampaign extends partElement<typeof campaignSettings, CampaignEvents>({
  table: campaignSettings,
  strings: campaignStrings,
  styles: campaignStyles,
  slotAssignment: 'manual',
  create: createCampaign,
}) {
  /** Opens the gate, for a third party's form that sends its own fields. */
  acceptLead(): void {
    passLead(flowOf(this)!, 'sent');
  }
}
