/** The commands that every game takes from a button. */
import { toggleFullscreen } from '../browser/device.js';
import type { Game } from '../games/game.js';
import type { Session } from './session.js';

export interface CommandTarget {
  game: Game;
  element: HTMLElement;
  session: Session;
  toggleMute(): void;
}

export const SHARED_COMMANDS: Record<string, (target: CommandTarget) => void> = {
  start: ({ session }) => session.start(),
  pause: ({ session }) => session.pause(),
  stop: ({ session }) => session.stop(),
  restart({ session }) {
    session.stop();
    session.start();
  },
  mute: ({ toggleMute }) => toggleMute(),
  fullscreen({ game, session, element }) {
    const { width, height } = game.field(session.run.world);
    toggleFullscreen(element, height > width);
  },
};
