import type { PressedCommands } from './pressed-commands.js';
import type { Scope } from './scope.js';

export interface KeyboardOptions {
  /** Commands by `code`, so that WASD means those places on any layout. */
  keys: Record<string, string>;
  pressed: PressedCommands;
  isPlaying(): boolean;
  /** A run has only just ended, and the player may still be pressing its keys. */
  isEnding(): boolean;
  /** Returns false when there is nothing to pause or resume. */
  togglePause(): boolean;
}

const FIELDS = 'input:not([type=button],[type=submit]),textarea,select';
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

/** Listens on the element itself, so keys reach only the game that has focus. */
export function watchKeyboard(scope: Scope, element: HTMLElement, options: KeyboardOptions): void {
  const { keys, pressed } = options;
  scope.listen(element, 'keydown', (event) => {
    const target = event.composedPath()[0] as Element;
    // macOS sends no keyup for a key that is released while Meta is down.
    if (hasModifier(event)) return pressed.releaseKeys();
    if (isField(target) || (isActivationKey(event) && target.matches('button,a,input,summary'))) return;

    // P is the letter where the layout has Latin ones, and that place where it has not.
    const isPause = /^(escape|p)$/i.test(event.key) || (event.code === 'KeyP' && !/^[ -~]$/.test(event.key));
    if (isPause) {
      if (event.repeat || options.togglePause()) event.preventDefault();
    } else if (options.isPlaying()) {
      const command = keys[event.code];
      if (command || SCROLL_KEYS.test(event.code)) event.preventDefault();
      if (command) pressed.press(event.code, command, event.repeat);
    } else if (options.isEnding() && SCROLL_KEYS.test(event.code)) event.preventDefault();
  });
  scope.listen(scope.window, 'keyup', (event) => pressed.release(event.code), true);
  scope.listen(element, 'focusout', () => pressed.releaseKeys());
}
