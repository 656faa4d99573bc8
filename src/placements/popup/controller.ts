/** Joins a `<game-popup>` to its dialog, its content and its page. */
import { pageCommand } from '../../browser/commands.js';
import { THEME_SIGNAL } from '../../browser/observers.js';
import { attempt, createScope, type Scope } from '../../browser/scope.js';
import { fireEvent } from '../../campaign/events.js';
import { contextOf, type BaseElement } from '../../element/base/base-element.js';
import { loadTags } from '../loader/loader.js';
import { createContent, isPlayingGame } from './content.js';
import type { OpenedBy } from './events.js';
import { hideButtonDuringPlay, layOutContent, lockScroll } from './page-styles.js';
import { isDue, updateSaved, type Saved } from './saved.js';
import type { popupSettings } from './settings.js';
import { popupStrings } from './strings.js';
import { applyTheme } from './theme.js';
import { watchTriggers } from './triggers.js';
import { createView, type ViewModel } from './view.js';

/** After any pop-up has been open, none opens by itself on this page. */
let hasAnyOpened = false;

export interface PopupController {
  isOpen(): boolean;
  open(trigger: OpenedBy): void;
  close(): void;
}

export function createPopupController(element: BaseElement): PopupController {
  const context = contextOf<typeof popupSettings>(element);
  const { root, values: settings } = context;
  const content = createContent(element, settings);
  const view = createView(root);
  const { dialog } = view;
  let status: ViewModel['status'] = 'loading';
  let failedImage = '';
  /** Each is set while the dialog is open, or the triggers are watched. */
  let openScope: Scope | undefined;
  let triggerScope: Scope | undefined;
  /** It was asked to open before the page's markup was all there. */
  let earlyTrigger: OpenedBy | undefined;

  const hasStorage = (): boolean => settings.storage === 'local';
  const save = (change: Saved): unknown =>
    hasStorage() && attempt(() => updateSaved(localStorage, settings.name, change));

  function mayOpenByItself(): boolean {
    if (hasAnyOpened) return false;
    const inside = content.parent().querySelector<Element & { name?: string }>('game-campaign');
    const campaign = inside ? (inside.name ?? inside.getAttribute('name') ?? '').trim() : undefined;
    return (
      !hasStorage() || (attempt(() => isDue(localStorage, { ...settings, campaign }, Date.now())) ?? true)
    );
  }

  function cornerOf({ openOn, position }: Partial<typeof settings>): string | false {
    return !!openOn?.includes('button') && position!;
  }

  function render(): void {
    const position = context.isLive && cornerOf(settings);
    const popups = [...element.ownerDocument.querySelectorAll('game-popup')] as Element[];
    const earlier = popups.slice(0, Math.max(0, popups.indexOf(element)));
    view.show({
      language: context.language(popupStrings),
      label: settings.label,
      imageUrl: settings.buttonImage === failedImage ? '' : settings.buttonImage,
      position,
      row: earlier.filter((other) => cornerOf(other as object) === position).length,
      status,
    });
    content.passOnStorage();
    if (context.isLive) applyTheme(view, content);
  }

  /** Unless the visitor has moved on by themselves. */
  function focusGame(): void {
    if (root.activeElement === view.body) content.games()[0]?.focus({ preventScroll: true });
  }

  async function load(): Promise<void> {
    view.body.focus();
    if (status === 'error') status = 'loading';
    content.copyTemplate();
    const loading = loadTags(element);
    render();
    status = (await loading) ? 'loaded' : 'error';
    render();
    if (status === 'error' && root.activeElement === view.body) view.retry.focus();
    else focusGame();
  }

  function open(trigger: OpenedBy, opener?: HTMLElement): void {
    earlyTrigger = context.isLive ? undefined : trigger;
    if (earlyTrigger || openScope) return;
    const scope = (openScope = createScope(element));
    hasAnyOpened = true;
    triggerScope?.close();
    save({ openedAt: Date.now() });
    lockScroll(scope, dialog);
    layOutContent(scope, element);
    // The dialog gives focus back to what had it, and Safari does not focus a button at a click.
    opener?.focus({ preventScroll: true });
    dialog.showModal();
    scope.listen(scope.window, 'online', () => status === 'error' && load());
    // Back, or a reward's link to a part of this page, would otherwise change the page unseen behind it.
    scope.listen(scope.window, 'popstate', close);
    void load();
    fireEvent(element, 'PopupOpened', { name: settings.name, trigger });
  }

  const pauseGames = (): void => content.games().forEach((game) => game.pause());

  function close(): void {
    const scope = openScope;
    openScope = earlyTrigger = undefined;
    if (!scope) return;
    pauseGames();
    const page = element.ownerDocument;
    if (element.contains(page.fullscreenElement)) attempt(() => page.exitFullscreen());
    dialog.close();
    scope.close();
    fireEvent(element, 'PopupClosed', { name: settings.name });
  }

  function restartTriggers(): void {
    triggerScope?.close();
    if (!context.isLive || hasAnyOpened) return;
    watchTriggers((triggerScope = createScope(element)), {
      settings,
      isDue: mayOpenByItself,
      preload: () => loadTags(content.parent()),
      open,
    });
  }

  function onPageClick(event: MouseEvent): void {
    const button = event.composedPath().find((node) => (node as Element).localName === 'button');
    const command = button && pageCommand(button as HTMLButtonElement, element);
    if (command === 'open') open('command', button as HTMLElement);
    else if (command === 'close') close();
  }

  function watchBackdrop(scope: Scope): void {
    let isPressed = false;
    const isOutside = ({ clientX: x, clientY: y }: MouseEvent): boolean => {
      const { top, right, bottom, left } = dialog.getBoundingClientRect();
      return x < left || x > right || y < top || y > bottom;
    };
    // A swipe that ends outside, a stray click in play, and the second click on the button are not meant for it.
    scope.listen(
      dialog,
      'pointerdown',
      (event) => (isPressed = isOutside(event) && !content.games().some(isPlayingGame)),
      true,
    );
    scope.listen(
      dialog,
      'click',
      ({ target, detail }) => isPressed && target === dialog && detail < 2 && close(),
    );
  }

  function connected(scope: Scope): void {
    scope.listen(element.getRootNode(), 'click', onPageClick, true);
    scope.listen(view.launcher, 'click', () => open('button', view.launcher));
    scope.listen(view.close, 'click', close);
    scope.listen(view.retry, 'click', load);
    // The event comes late, so the dialog may be open again by then.
    scope.listen(dialog, 'close', () => dialog.open || close());
    watchBackdrop(scope);
    hideButtonDuringPlay(scope);
    scope.listen(view.image, 'error', () => {
      const url = (failedImage = settings.buttonImage);
      context.warn({ message: `button-image did not load: ${url}`, attribute: 'button-image', url });
    });
    for (const target of [view.launcher, dialog])
      scope.listen(target, 'transitionend', (event) => event.target === target && render());

    const listen = (name: string, listener: (event: Event) => unknown): void =>
      scope.listen(element, name as never, listener);
    listen(THEME_SIGNAL, () => element.requestUpdate());
    listen('GameReady', focusGame);
    // A run that waited for a server or a form may start after the dialog has closed.
    listen('GameStarted', () => openScope ?? pauseGames());
    // Any other campaign records by itself whether the lead arrived.
    listen(
      'LeadSubmitted',
      ({ target }) => (target as { storage?: string }).storage === 'none' && save({ lead: 'sent' }),
    );

    scope.onClose(() => {
      triggerScope?.close();
      close();
    });
    restartTriggers();
    if (earlyTrigger) open(earlyTrigger);
    if (!content.parent().querySelector(':not(template)'))
      context.warnOnce({ message: 'It is empty. Put a game or a campaign in a <template> inside it.' });
  }

  context.hooks = {
    connected,
    rendered: render,
    settingChanged(name): void {
      if (name === 'openOn' || name === 'delaySeconds') restartTriggers();
    },
  };
  return { isOpen: () => dialog.open, open, close };
}
