import type { PressedCommands } from './pressed-commands.js';
import type { Scope } from './scope.js';

export interface KeyboardOptions {
  /** Commands by `code`, so that WASD means those places on any layout. */
  keys: Record<string, string>;
  pressed: PressedCommands;
  isPlaying(): boolean;
  /** A run has only just ended, and the player may still be pressing its keys. */
  isEnding(): boolean;
  /** One of those keys was pressed. */
  onLateKey(): void;
  /** Returns false when there is nothing to pause or resume. */
  togglePause(): boolean;
}

const FIELDS = 'input:not([type=button],[type=submit]),textarea,select';
const DIALOGS = 'dialog:modal,[role=dialog],[role=alertdialog]';
const SCROLL_KEYS = /^(Arrow|Space$)/;

export const isField = (element: Element | null | undefined): boolean =>
  !!element && (element.matches(FIELDS) || (element as HTMLElement).isContentEditable);

export const isActivationKey = (event: KeyboardEvent): boolean => event.key === 'Enter' || event.key === ' ';

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.altKey || event.metaKey;

/** The focused element, through any open shadow roots. */
export function focusedIn(root: DocumentOrShadowRoot): Element | null {
  const element = root.activeElement;
  return (element?.shadowRoot && focusedIn(element.shadowRoot)) ?? element;
}

/** Whether Escape would close something round the game, as it does a modal dialog. */
const isInDialog = (event: Event): boolean =>
  event.composedPath().some((node) => {
    const { popover, matches } = node as Partial<HTMLElement>;
    return popover === 'auto' || matches?.call(node, DIALOGS);
  });

const isForControl = (event: KeyboardEvent): boolean => {
  const target = event.composedPath()[0] as Element;
  return isField(target) || (isActivationKey(event) && target.matches('button,a,input,summary'));
};

/** Listens on the element itself, so keys reach only the game that has focus. */
export function watchKeyboard(scope: Scope, element: HTMLElement, options: KeyboardOptions): void {
  const { keys, pressed } = options;
  scope.listen(element, 'keydown', (event) => {
    // macOS sends no keyup for a key that is released while Meta is down.
    if (hasModifier(event)) return pressed.releaseKeys();
    if (isForControl(event)) return;

    // P is the letter where the layout has Latin ones, and that place where it has not.
    const isPause = /^(escape|p)$/i.test(event.key) || (event.code === 'KeyP' && !/^[ -~]$/.test(event.key));
    if (isPause) {
      const closesDialog = event.key === 'Escape' && !options.isPlaying() && isInDialog(event);
      if (!event.repeat && (closesDialog || !options.togglePause())) return;
      event.preventDefault();
      // A scripted dialog closes at any Escape that reaches it. Every other key bubbles, as pages expect.
      if (event.key === 'Escape' && isInDialog(event)) event.stopPropagation();
    } else if (options.isPlaying()) {
      const command = keys[event.code];
      if (command || SCROLL_KEYS.test(event.code)) event.preventDefault();
      if (command) pressed.press(event.code, command, event.repeat);
    }
  });

  // Above the element, since a campaign round it may take focus while the player is still pressing keys.
  scope.listen(
    element.getRootNode(),
    'keydown',
    (event) => {
      const target = event.target as Element;
      const isInside = element.contains(target);
      if (hasModifier(event) || !(isInside || target.contains(element))) return;
      if (isForControl(event)) {
        // A key that is still held from the run must not press the button that has just been given focus.
        if (event.repeat && isInside && (event.composedPath()[0] as Element).localName === 'button')
          event.preventDefault();
      } else if (options.isEnding() && (SCROLL_KEYS.test(event.code) || keys[event.code])) {
        event.preventDefault();
        options.onLateKey();
      }
    },
    true,
  );
  scope.listen(scope.window, 'keyup', (event) => pressed.release(event.code), true);
  scope.listen(element, 'focusout', () => pressed.releaseKeys());
}
