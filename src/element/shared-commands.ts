/** What a button may ask of any game. */
import { toggleFullscreen } from '../browser/device.js';
import type { Shell } from './shell.js';

export const SHARED_COMMANDS: Record<string, (shell: Shell) => void> = {
  start: ({ session }) => session.start(),
  pause: ({ session }) => session.pause(),
  stop: ({ session }) => session.stop(),
  restart({ session }) {
    session.stop();
    session.start();
  },
  mute(shell) {
    const { values } = shell.configuration;
    shell.set('muted', !values.muted);
    shell.memory.saveMuted(values.muted);
  },
  fullscreen({ game, session, element }) {
    const { width, height } = game.field(session.run.world);
    toggleFullscreen(element, height > width);
  },
};
