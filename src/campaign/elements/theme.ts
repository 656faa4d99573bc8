import { kebabCase } from '../../core/settings.js';
import type { GameElement } from '../../element/game-element.js';

/** Gives a box the game's look and backdrop, and its theme as `--_` variables. */
export function applyTheme({ style, dataset }: HTMLElement, game: GameElement): void {
  const { look, backgroundImage, ...theme } = game.theme;
  dataset.look = look;
  for (const [name, value] of Object.entries(theme)) style.setProperty(`--_${kebabCase(name)}`, value);
  // JSON quotes a string as CSS does.
  style.backgroundImage = backgroundImage && `url(${JSON.stringify(backgroundImage)})`;
}
