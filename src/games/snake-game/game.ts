import type { Game } from '../game.js';
import { SWIPE } from '../../stage/gesture-pictures.js';
import type { View } from '../../stage/view.js';
import { createControls } from './view/controls.js';
import { hint } from './view/hint.js';
import { rules } from './rules/rules.js';
import { lookSettings } from './view/settings.js';
import { sounds } from './view/sounds.js';
import type { ViewEvent, SnakeWorld } from './rules/state.js';
import { snakeGameStrings } from '../../locales/index.js';
import { createView, field } from './view/view.js';

export const game: Game<SnakeWorld, View<ViewEvent>, typeof lookSettings> = {
  rules,
  look: lookSettings,
  strings: snakeGameStrings,
  rewordings: (_, hasTouch) => (hasTouch ? undefined : { howTo: 'howToDesktop' }),
  sounds,
  theme: { accent: '#ffcb2e', ink: '#08393f' },
  gesture: SWIPE,
  keys: {
    ArrowUp: 'move-up',
    ArrowDown: 'move-down',
    ArrowLeft: 'move-left',
    ArrowRight: 'move-right',
    KeyW: 'move-up',
    KeyS: 'move-down',
    KeyA: 'move-left',
    KeyD: 'move-right',
  },
  buttons: (['up', 'left', 'right', 'down'] as const).map((direction) => ({
    command: `move-${direction}`,
    icon: direction,
  })),
  readyMs: 700,
  field,
  createView,
  createControls,
  hint,
  praise: ({ viewEvents }) => viewEvents.find((event) => event.name === 'take')?.praise ?? 0,
};
