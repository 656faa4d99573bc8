/** The game that plays itself. It is a copy of the page's game, so it touches no ticket, score or listener. */
import { PRIZE_NAMES, withoutPrizes } from '../../../core/prizes.js';
import { camelCase } from '../../../core/settings.js';
import type { GameStartingEvent } from '../../../element/events.js';
import type { GameElement } from '../../../element/game-element.js';
import { DEMO_PLAYERS, startDemoPlayer } from './demo-players.js';

/** A page may set these on the game itself, where the copy does not inherit them. */
export const GAME_VARIABLES =
  `accent accent-text board board-alt danger font frame hud hud-text ink panel panel-text paper particles plaque
  player points radius scrim title`.split(/\s+/);

const DEMO_SETTINGS = {
  ui: 'none',
  controls: 'none',
  storage: 'none',
  muted: true,
  haptics: false,
  coach: false,
};

export interface DemoGame {
  element: GameElement;
  /** Takes over the look and rules that the page's game has now. */
  copySettings(): void;
  /** Plays on, with a new run if the last has ended. */
  play(): void;
  stop(): void;
}

export function createDemoGame(game: GameElement): DemoGame {
  const element = game.ownerDocument.createElement(game.localName) as GameElement;
  const player = DEMO_PLAYERS[game.localName];
  let frame = 0;
  let step: (() => void) | undefined;

  // Stopping an event at the shadow root would not hide it from a page that listens while capturing.
  element.dispatchEvent = (event): boolean => {
    // The prizes may have gone, so it shows none.
    (event as Partial<GameStartingEvent>).waitUntil?.(
      Promise.resolve({ settings: withoutPrizes(PRIZE_NAMES) }),
    );
    return true;
  };
  element.hiddenPrizes = PRIZE_NAMES;

  function onFrame(): void {
    step!();
    if (element.state === 'playing' || element.state === 'starting') frame = requestAnimationFrame(onFrame);
  }

  return {
    element,
    copySettings(): void {
      const [from, to] = [game, element] as unknown as Record<string, unknown>[];
      // A framework may have set only the properties, so the attributes are not enough.
      for (const attribute of (game.constructor as typeof GameElement).observedAttributes) {
        const name = camelCase(attribute);
        if (game.hasAttribute(attribute) || to![name] !== from![name]) to![name] = from![name];
      }
      Object.assign(element, DEMO_SETTINGS, { seed: '', goalScore: 0 });
      const style = getComputedStyle(game);
      for (const name of GAME_VARIABLES)
        element.style.setProperty(`--game-${name}`, style.getPropertyValue(`--game-${name}`));
    },
    play(): void {
      if (!player) return;
      if (element.state === 'ready' || element.state === 'over') step = startDemoPlayer(player, element);
      element.start();
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(onFrame);
    },
    stop(): void {
      cancelAnimationFrame(frame);
      element.stop();
    },
  };
}
