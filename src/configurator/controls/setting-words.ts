/** The tables describe a game's settings for developers. These say the same to a marketer. */

export const HINTS: Record<string, string> = {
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
};

/** Labels for a choice's values. */
export const OPTIONS: Record<string, Record<string, string>> = {
  renderer: { auto: 'Automatic', '3d': '3D', '3d-physical': '3D, with see-through jelly', '2d': '2D' },
  controls: { auto: 'On touch screens', always: 'Always', none: 'Never' },
  ui: { full: 'All', hud: 'Only the score bar', none: 'None' },
  storage: { local: 'In the player’s browser', none: 'Store nothing' },
};
