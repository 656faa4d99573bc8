/** What a page can restyle or replace. test/node/slow/manifest.test.js holds these tables to src/element. */

/** One sentence for each name. */
export type Described = Record<string, string>;

export const SLOTS: Described = {
  start: 'Replaces the content of the start screen.',
  paused: 'Replaces the content of the paused screen.',
  'game-over': 'Replaces the content of the game-over screen.',
};

export const VARIABLES: Described = {
  '--game-paper':
    "The ground: the backdrop and the panels. Default: the game's scenery, or warm white in the plain look.",
  '--game-accent': "The main button and highlights. Default: the game's own colour.",
  '--game-accent-text': 'Text on the accent. Default: dark or light, whichever is readable on it.',
  '--game-font': "The font family. Default: the page's, or a system font where the page sets none.",
  '--game-radius': 'The rounding of the box, panels and buttons. Default: `20px`, or `4px` in a plain game.',
  '--game-ink':
    "The dark tone of outlines, the HUD, the veil and panel text. Default: the game's own, or a neutral one over a brand's backdrop.",
  '--game-hud': "The fill of the HUD and the on-screen buttons. Default: the game's dark tone, translucent.",
  '--game-hud-text': 'Text and icons in the HUD. Default: white.',
  '--game-scrim': "The veil over the board behind a screen. Default: the game's dark tone, translucent.",
  '--game-title': "A screen's title, and banners. Default: white.",
  '--game-panel': "The fill of a screen's panel. Default: off-white.",
  '--game-panel-text': "Text on a panel. Default: the game's dark tone.",
  '--game-board': 'The play field.',
  '--game-board-alt': "The play field's second tone: its cells or grid lines.",
  '--game-frame': "The board's edge. `transparent` removes it.",
  '--game-player': 'The built-in snake or catcher.',
  '--game-particles': 'Bursts and confetti: colours separated by commas, or `none`.',
  '--game-points': "Floating points and the score's flash.",
  '--game-danger': 'Damage, hazard marks, the danger line and a clock that is running out.',
  '--game-plaque': 'What lies behind a title. `transparent` removes it.',
};

/** Each gauge is also a part under its own name, which comes from its game. */
export const PARTS: Described = {
  frame: 'The whole box.',
  board: 'Exactly the play field.',
  hud: 'The bar above the board.',
  score: 'The score in the HUD.',
  'goal-bar': 'The bar under the score that fills toward the goal.',
  gauge: 'Each figure beside the score.',
  tool: 'Each button in the HUD.',
  pause: "The HUD's pause and resume button.",
  mute: "The HUD's mute button.",
  fullscreen: "The HUD's full-screen button.",
  pad: 'The group of on-screen buttons.',
  'pad-button': 'Each on-screen button.',
  banner: 'A short message: “Get ready!” over the board, or news such as “Level 2” just under the HUD.',
  coach: 'The hand that shows a move, with its trail and `keys`.',
  keys: "The coach's line that names the keys.",
  screen: 'Each screen, with its veil.',
  'start-screen': 'The start screen.',
  'paused-screen': 'The paused screen.',
  'game-over-screen': 'The game-over screen.',
  logo: 'The `logo-image`.',
  title: "A screen's title.",
  panel: "The card that holds a screen's content, slotted or built in.",
  'how-to': 'The line that says how to play.',
  best: 'The best score.',
  goal: 'The goal on the start screen, and how far off it was on the result.',
  result: 'The final score.',
  prizes: 'The shelf of prizes on offer, or won.',
  prize: 'Each prize on the shelf.',
  trophy: "Each of a game's own awards on the shelf, where it has any.",
  button: 'Each button on a screen.',
  'main-button': 'The Play, Resume or Play again button.',
};
