/**
 * Buttons that command a game. They are watched by their clicks, pointers and keys, since the
 * `command` event is missing from older browsers and comes only on release.
 */
import type { PressedCommands } from './pressed-commands.js';
import { hasModifier, isActivationKey } from './keyboard.js';
import type { Scope } from './scope.js';

export interface ButtonOptions {
  /** The command that this button gives this game, if any. */
  commandOf(button: HTMLButtonElement): string | undefined;
  /** Commands that act when pressed and may be held. Any other acts on a click. */
  holdable: readonly string[];
  pressed: PressedCommands;
  onClick(command: string): void;
  /** Moves keyboard focus to the game. */
  focusGame(): void;
  /** The press is the second of a double tap on Play, which must not make a move. */
  isSecondTap(): boolean;
}

/** `start` for a page's `<button commandfor="ID" command="--start">` that points at `element`. */
export function pageCommand(button: HTMLButtonElement, element: Element): string | undefined {
  const target =
    (button as { commandForElement?: Element | null }).commandForElement ??
    (button.getRootNode() as Partial<Document>).getElementById?.(
      button.getAttribute('commandfor')?.replace(/^#/, '') ?? '',
    );
  return target === element ? commandName(button.getAttribute('command')) : undefined;
}

/** The two dashes may be missing, or turned into one long dash by an editor. */
export const commandName = (command: string | null | undefined): string | undefined =>
  /^\W*(.+)/.exec(command?.trim().toLowerCase() ?? '')?.[1];

export function watchButtons(scope: Scope, root: Node, options: ButtonOptions): void {
  const { pressed, holdable } = options;
  let pressedByPointer: string | undefined;
  let hasSeveralFingers = false;
  let actedOnRelease = false;

  function on<Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name], command: string, button: Element) => void,
    onlyHoldable = true,
  ): void {
    const forButton = (event: Event): void => {
      const button = event.composedPath().find((node) => (node as Element).localName === 'button');
      const command =
        button && !(button as Element).matches(':disabled') && options.commandOf(button as HTMLButtonElement);
      if (command && (!onlyHoldable || holdable.includes(command)))
        listener(event as WindowEventMap[Name], command, button as Element);
    };
    scope.listen(root, name, forButton, true);
  }

  on('pointerdown', (event, command) => {
    if (event.button !== 0) return;
    pressedByPointer = command;
    options.focusGame();
    if (!options.isSecondTap()) pressed.press(event.pointerId, command);
  });
  // A browser makes no click of a tap while another finger is down.
  scope.listen(
    scope.window,
    'pointerdown',
    (event) => {
      hasSeveralFingers = !event.isPrimary;
      actedOnRelease = false;
    },
    true,
  );
  on(
    'pointerup',
    ({ pointerType, clientX: x, clientY: y }, command, button) => {
      if (pointerType !== 'touch' || !hasSeveralFingers || holdable.includes(command)) return;
      const { left, right, top, bottom } = button.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) return;
      actedOnRelease = true;
      options.onClick(command);
    },
    false,
  );
  // Focus would move to the button, and take the arrow keys with it.
  on('mousedown', (event) => event.preventDefault());
  on('contextmenu', (event) => event.preventDefault());
  on('keydown', (event, command) => {
    if (!isActivationKey(event) || hasModifier(event)) return;
    event.preventDefault();
    pressed.press(event.code, command, event.repeat);
  });
  on('keyup', (event) => {
    if (!isActivationKey(event)) return;
    event.preventDefault();
    options.focusGame();
  });
  on(
    'click',
    (event, command) => {
      const alreadyActed = event.detail > 0 && (actedOnRelease || pressedByPointer === command);
      pressedByPointer = undefined;
      if (!alreadyActed) options.onClick(command);
    },
    false,
  );
}
