/** The tables describe a game's settings for developers. These say the same to a marketer. */
import type { Setting } from '../../core/settings.js';

const HINTS: Record<string, string> = {
  look: 'Plain is flat and quiet, in your colours only.',
  boosters: 'Big moves earn rockets, bombs or shields. They change the odds.',
  coach: 'A hand shows how to play on a first run, and after a long pause.',
  goalScore: '',
  maxSeconds: 'A run ends after this long at the latest.',
  timeLimit: 'On the clock at the start.',
  skin: 'The address of a skin.json. Your settings here win over it.',
  textsSrc: 'The address of your own translation.',
  itemScale: 'How large they are drawn. What counts as a hit stays the same.',
  pieceTiles: 'Makes similar packs easy to tell apart.',
  renderer: 'Automatic uses 3D where the phone is fast enough.',
  controls: 'Where the game has any.',
  ui: 'Only a page with screens of its own needs to change this.',
  storage: 'For the best score and the mute button.',
  horizontalGridSize: '',
  verticalGridSize: '',
  walls: '',
  scoring: '',
  itemMix: 'With an even mix, luck does not decide a ranking.',
  touchControl: '',
  mascot: 'The witch, or your own figure. The plain style has no witch.',
  missPenalty: 'Lost for each wrong tap that quickly follows another. With boosters, it grows.',
  coinRate: 'Coins for each point, shown at the end. 0 shows none.',
  seed: 'Type any word, and everybody gets the same game. Empty, each run is different.',
};

/** For the settings that each candy or prize has, by their names without the number. */
const NUMBERED_HINTS: Record<string, string> = {
  candyImage: '',
  candyModel: 'Your product as a .glb file, for where the game is in 3D.',
  prizeMinScore: 'It appears once the player has this many points.',
};

export const hintOf = (name: string, { about }: Setting): string =>
  HINTS[name] ??
  NUMBERED_HINTS[name.replace(/One|Two|Three|Four|Five/, '')] ??
  about.replace('`boosters`', 'boosters');

/** Labels for a choice's values. */
export const OPTIONS: Record<string, Record<string, string>> = {
  renderer: { auto: 'Automatic', '3d': '3D', '3d-physical': '3D, with see-through jelly', '2d': '2D' },
  controls: { auto: 'On touch screens', always: 'Always', none: 'Never' },
  scoring: { flat: 'The same for any group', multiplier: 'Double for 4–6, triple for more' },
  walls: { wrap: 'Come out at the far side', solid: 'End the run' },
  touchControl: { sides: 'Hold the left or right half', drag: 'Follow the finger' },
  ui: { full: 'All', hud: 'Only the score bar', none: 'None' },
  storage: { local: 'In the player’s browser', none: 'Store nothing' },
};
