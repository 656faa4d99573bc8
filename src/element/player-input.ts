/** Passes keys, touches and buttons to the controls of the run that is playing. */
import { commandName, pageCommand, watchButtons } from '../browser/commands.js';
import { watchDoubleTap } from '../browser/double-tap.js';
import { guardGestures } from '../browser/gesture-guard.js';
import { createPressedCommands } from '../browser/pressed-commands.js';
import { watchKeyboard } from '../browser/keyboard.js';
import { watchPointers } from '../browser/pointer.js';
import type { Scope } from '../browser/scope.js';
import type { Game } from '../games/game.js';
import type { Controls } from '../stage/view.js';
import type { Session } from './session.js';
import type { Timeline } from './timeline.js';

export interface InputHost {
  element: HTMLElement;
  /** Touches count anywhere in here, though they are measured from the board. */
  area: HTMLElement;
  board: HTMLElement;
  game: Game;
  session: Session;
  timeline: Timeline;
  controls(): Controls;
  /** Carries out `start`, `mute` and the other shared commands. Returns false for an unknown one. */
  command(name: string): boolean;
}

export const commandsOf = (game: Pick<Game, 'buttons' | 'commands'>): string[] => [
  ...(game.buttons ?? []).map(({ command }) => command),
  ...(game.commands ?? []),
];

/** Returns the function that lets go of everything held. */
export function watchPlayerInput(scope: Scope, host: InputHost): () => void {
  const { element, area, board, game, session, timeline } = host;
  const holdable = commandsOf(game);
  const isLive = (): boolean => session.isLive;
  const isEnding = (): boolean => !timeline.canRestart;
  const isSecondTap = watchDoubleTap(scope, isLive, () => timeline.hasJustStarted);
  const focusGame = (): void => element.focus({ preventScroll: true });
  const pressed = createPressedCommands(
    (command, repeat) => isLive() && host.controls().press(command, repeat),
    (commands) => host.controls().hold?.(isLive() ? commands : []),
  );

  /** Once a run has the touches and keys, the player cannot scroll to a part of it that is off screen. */
  function runCommandAndScroll(command: string): boolean {
    if (!host.command(command)) return false;
    if (/start$/.test(command)) {
      const { top, bottom } = element.getBoundingClientRect();
      const isAway = bottom <= 0 || top >= scope.window.innerHeight;
      element.scrollIntoView({ block: isAway ? 'center' : 'nearest' });
    }
    return true;
  }

  function onClick(command: string): void {
    if (holdable.includes(command)) {
      pressed.press('click', command);
      pressed.release('click');
    } else if (!runCommandAndScroll(command)) return;
    focusGame();
  }

  const buttons = { holdable, pressed, focusGame, onClick, isSecondTap };
  watchButtons(scope, element.getRootNode(), {
    ...buttons,
    commandOf: (button) => pageCommand(button, element),
  });
  watchButtons(scope, area, {
    ...buttons,
    // A slotted button's events pass through here too, but its `value` is not a command.
    commandOf: (button) =>
      area.contains(button) && (button.value !== 'start' || timeline.canRestart) ? button.value : undefined,
  });
  // The browser's own `command` event follows a click that has already been carried out.
  scope.listen(element, 'command', (event) => {
    const command = !event.isTrusted && commandName((event as { command?: string }).command);
    if (command) onClick(command);
  });

  watchKeyboard(scope, element, {
    keys: game.keys,
    pressed,
    isPlaying: isLive,
    isEnding,
    onLateKey: () => timeline.delayRestart(),
    togglePause() {
      const { state } = session;
      return (
        (state === 'playing' || state === 'paused') &&
        runCommandAndScroll(state === 'playing' ? 'pause' : 'start')
      );
    },
  });

  guardGestures(scope, area.getRootNode() as ShadowRoot, () => isLive() || isEnding());
  // On the window, since the guard lets the move go no further.
  scope.listen(
    scope.window,
    'pointermove',
    (event) =>
      event.pointerType === 'touch' && event.composedPath().includes(area) && timeline.delayRestart(),
    true,
  );

  const takesPointer = (): boolean => isLive() && !isSecondTap();
  const cancelPointers = watchPointers(scope, area, board, takesPointer, (pointer) => {
    const { width, height } = game.field(session.run.world);
    if (pointer.phase === 'down') focusGame();
    host
      .controls()
      .touch({ ...pointer, x: pointer.x * width, y: pointer.y * height, pixel: width / board.clientWidth });
  });
  // A press beside the board would otherwise take focus, and the keys, from the game.
  scope.listen(area, 'mousedown', (event) => isLive() && event.preventDefault());

  const release = (): void => {
    pressed.releaseAll();
    cancelPointers();
  };
  for (const name of ['pointerup', 'pointercancel'] as const) {
    scope.listen(scope.window, name, (event) => pressed.release(event.pointerId), true);
  }
  scope.listen(scope.window, 'blur', release);
  scope.onClose(release);
  return release;
}
