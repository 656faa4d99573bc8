/** Joins a `<game-kiosk>` to its campaign and its page, and decides when a visitor has left. */
import { THEME_SIGNAL, watchMedia } from '../../browser/observers.js';
import type { Scope } from '../../browser/scope.js';
import { applyTheme } from '../../campaign/elements/theme.js';
import { fireEvent } from '../../campaign/events.js';
import { contextOf, type BaseElement } from '../../element/base/base-element.js';
import type { Language } from '../../element/base/language.js';
import { adoptPageStyles } from '../../element/base/styles.js';
import { kioskStrings } from '../../locales/index.js';
import type { Dialog } from './dialogs.js';
import type { KioskEvents } from './events.js';
import { createIdleScreen } from './idle/idle-screen.js';
import { createBrowserQueue, type BrowserQueue } from './leads/browser-queue.js';
import type { kioskSettings } from './settings.js';
import { guardDevice, keepAwake } from './shared-device.js';
import { pageStyles } from './styles.js';
import { kioskTemplate } from './template.js';
import { createVisitors, type Visitors } from './visitors.js';

const TICK_MS = 1000;
const SCRIPT_WAIT_MS = 8000;
const ACTIVITY = ['pointerdown', 'pointermove', 'pointerup', 'keydown', 'input', 'wheel'] as const;

export interface KioskController {
  queue: BrowserQueue;
  reset(reason: KioskEvents['KioskReset']['reason']): void;
  render(): unknown;
}

export function createKioskController(element: BaseElement): KioskController {
  const context = contextOf<typeof kioskSettings>(element);
  const { root, values: settings } = context;
  let visitors: Visitors | undefined;
  let isIdle = true;
  /** At the last render. */
  let wasInUse = false;
  let dialog: Dialog | undefined;
  let touchedAt = 0;
  let prefersStill: (() => boolean) | undefined;

  const onChange = (): void => element.requestUpdate();
  const warn = (message: string): void => context.warnOnce({ message });
  const currentLanguage = (): Language => context.language(kioskStrings, visitors?.currentGame());
  const getStorage = (): Storage | undefined =>
    visitors?.campaign.storage === 'local' ? localStorage : undefined;
  const queue = createBrowserQueue(element, getStorage, { warn, onChange });
  const idleScreen = createIdleScreen(onChange);

  function showDialog(next?: Dialog): void {
    dialog = next;
    if (next) visitors?.currentGame()?.pause();
    onChange();
  }

  function reset(reason: KioskEvents['KioskReset']['reason']): void {
    showDialog();
    if (isIdle) return;
    isIdle = true;
    visitors?.forget();
    fireEvent(element, 'KioskReset', { reason });
  }

  async function welcome(): Promise<void> {
    const game = visitors?.currentGame();
    if (!game || !isIdle) return;
    isIdle = false;
    touchedAt = Date.now();
    idleScreen.stop();
    visitors!.welcome();
    onChange();
    await element.updateComplete;
    game.focus({ preventScroll: true });
  }

  /** Any of the scripts may come last. */
  function findCampaign(): void {
    const campaign = element.querySelector('game-campaign');
    if (campaign === visitors?.campaign || !campaign?.matches(':defined')) return;
    reset('page');
    visitors = createVisitors(campaign, {
      queue,
      getStorage,
      onChange,
      text: (key) => currentLanguage().text(key),
    });
    // A reload is a new visitor too.
    visitors.forget();
    void queue.flush();
  }

  /** By the time of day, since timers stand still while a device sleeps. */
  function checkTime(): void {
    const { idleSeconds, askSeconds } = settings;
    const secondsLeft = Math.ceil(idleSeconds + askSeconds - (Date.now() - touchedAt) / 1000);
    if (secondsLeft <= 0 && (dialog || !isIdle)) reset('idle');
    else if (secondsLeft <= askSeconds && !isIdle) showDialog({ name: 'ask', secondsLeft });
    else if (dialog?.name === 'ask') showDialog();
  }

  function updateIdleScreen(): void {
    const game = visitors?.currentGame();
    if (isIdle && game)
      idleScreen.update(game, visitors!.ranking, element.ownerDocument.hidden || prefersStill!());
  }

  function connected(scope: Scope): void {
    const { window } = scope;
    const page = element.ownerDocument;
    const connectedAt = Date.now();
    let timer: number;

    function tick(): void {
      timer = window.setTimeout(tick, TICK_MS);
      findCampaign();
      if (!visitors?.currentGame() && Date.now() - connectedAt > SCRIPT_WAIT_MS)
        warn('It needs a <game-campaign> with a game inside, and their scripts.');
      checkTime();
      updateIdleScreen();
    }

    prefersStill = watchMedia(scope, '(prefers-reduced-motion: reduce)', updateIdleScreen);
    queue.connect(scope);
    keepAwake(scope, page);
    guardDevice(scope, element, (url) => showDialog({ name: 'link', url }));
    for (const name of ACTIVITY) scope.listen(window, name, () => (touchedAt = Date.now()), true);
    for (const name of ['GameReady', THEME_SIGNAL]) scope.listen(element, name as never, onChange);
    scope.listen(page, 'visibilitychange', checkTime);
    // Neither the back button nor a reload may bring the visitor back, even before this script has run again.
    scope.listen(window, 'pagehide', () => reset('page'));
    void window.customElements.whenDefined('game-campaign').then(onChange);
    scope.onClose(() => {
      window.clearTimeout(timer);
      idleScreen.stop();
    });
    tick();

    // The campaign's children are the page's, so their rules have to go in the page's own tree.
    adoptPageStyles(element, pageStyles);
  }

  function rendered(): void {
    if (!context.isLive) return;
    findCampaign();
    const game = visitors?.currentGame();
    if (game) {
      // Without a server, a leaderboard would rank each visitor alone, and call them the best of the day.
      element.toggleAttribute('data-local', !visitors!.campaign.endpoint);
      game.toggleAttribute('data-kiosk-game', true);
      applyTheme(root.querySelector<HTMLElement>('.kiosk')!, game);
    }
    updateIdleScreen();
    const modal = root.querySelector('dialog')!;
    if (!dialog) modal.close();
    else if (!modal.open) modal.showModal();
    // A keyboard goes on from Touch to play.
    if (isIdle && !dialog && wasInUse)
      root.querySelector<HTMLElement>('.invite')!.focus({ preventScroll: true });
    wasInUse = !isIdle;
  }

  context.hooks = { connected, rendered };

  return {
    queue,
    reset,
    render: () =>
      kioskTemplate({
        isIdle,
        dialog,
        idleScreen,
        queue,
        visitors,
        language: currentLanguage(),
        staffPin: settings.staffPin,
        hasHeadline: !!element.querySelector(':scope > [slot=idle]'),
        welcome,
        showDialog,
        done: () => reset('done'),
      }),
  };
}
