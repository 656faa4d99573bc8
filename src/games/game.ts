/** What a whole game is: its rules, view, controls and sounds, and the data that the shell needs to present it. */
import type { Sounds } from '../browser/audio/audio.js';
import type { Rules, World } from '../core/game.js';
import type { Point } from '../core/math.js';
import type { Warning } from '../core/parse.js';
import type { Table, Values } from '../core/settings.js';
import type { GesturePicture } from '../stage/gesture-pictures.js';
import type { Painting } from '../stage/paint.js';
import type { Palette } from '../stage/palette.js';
import type { Strings } from '../locales/strings.js';
import type { Controls, ControlsHost, Field, Translator, View, ViewHost } from '../stage/view.js';

export interface Button {
  /** Also a page's command, as `--move-up`. Its label is the string of the same name, as `moveUp`. */
  command: string;
  icon: 'up' | 'down' | 'left' | 'right' | 'turn';
}

/** A figure in the HUD, beside the score. */
export interface Gauge {
  /** The key of its string, which is also its part: `lives`, `level`. */
  name: string;
  text?: string;
  /** From 0 to 1, for an element with `barGauge`. */
  fill?: number;
  /** For an element with `livesGauge`. */
  hearts?: { left: number; of: number };
  urgent?: boolean;
}

/** A line on the game-over screen, under the score. */
export interface Trophy {
  text: string;
  /** Drawn in a box from -50 to 50. */
  art: Painting;
}

/** A whole game. `W` is its world and `V` its view. */
export interface Game<W = World, V extends View<never> = View, Look extends Table = Table> {
  rules: Rules;
  /** Its own look settings. The shell adds the shared ones and the `text-*` settings. */
  look: Look;
  /** The image settings that WebGL may need to read, which are asked for with CORS first. */
  textures?: string[];
  /** Finds look settings that do not fit the rule settings, which are already reconciled. */
  warnings?(look: Values<Look>, settings: W extends World<infer Settings> ? Settings : never): Warning[];
  /** Must have `title`, `howTo` (one line) and `keys` (how to play by keyboard). */
  strings: Strings;
  /** Maps a key of `strings` to the key that is shown instead, where a look setting or the device changes what it should say. */
  rewordings?(look: Values<Look>, hasTouch?: boolean): Record<string, string> | undefined;
  sounds: Sounds;
  /** CSS colours: the default accent, and the dark tone of its world for the HUD and screens. */
  theme: { accent: string; ink: string };
  /** The picture on the start screen. */
  gesture: GesturePicture;
  /** Where the start screen sits. Use `top` if the first board has its pieces at the bottom. */
  startScreenAlign?: 'center' | 'top';
  /** Commands by `KeyboardEvent.code`. */
  keys: Record<string, string>;
  /** On-screen buttons, in reading order. The game's element says which kind of pad holds them. */
  buttons?: Button[];
  /** What a page's buttons may send beside those of `buttons`. */
  commands?: string[];
  /** Get-ready time after a start or resume, up to 1000. The player's first input cuts it short. */
  readyMs: number;
  field(world: W): Field;
  createView(world: W, host: ViewHost<Values<Look>>): V;
  createControls(host: ControlsHost<W, V, Values<Look>>): Controls;
  gauges?(world: W, translator: Translator): Gauge[];
  /** `palette` is given where the art is going to be drawn. */
  trophies?(world: W, translator: Translator, palette?: Palette): Trophy[];
  /** The tune's speed, near 1. */
  tempo?(world: W): number;
  /**
   * A real move on the present board, for the coach: where the finger goes, in field units. One point is a tap, and
   * more are a drag or a swipe through them. No points means that there is no move to show now.
   * It is asked a few times a second while the coach shows, so it should keep to one move while that move is good.
   * It must not change the world or draw from its random numbers. A keyboard player is shown the string `keys`.
   */
  hint?(world: W): Point[];
  /** Every real move scores, so the coach stays until the score rises. Otherwise any input counts as a move. */
  movesScore?: boolean;
  /**
   * How big the move of the last tick was, usually read from `world.viewEvents`: 0 for none or an ordinary one, and
   * 1 to 3 for the steps of praise, with boosters on or off. It is asked after every tick. The shell shows the word
   * and plays the sound, and the view makes its own burst larger.
   */
  praise?(world: W): number;
}
