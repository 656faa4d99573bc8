/** How a dropped picture is prepared, by the setting that it is for. */

export interface Use {
  /** In pixels: enough for the largest that it is drawn on a phone or a desktop. */
  longestSide: number;
  /** What stands on a white background. Without it the background stays. */
  subject?: 'product' | 'logo';
  trims: boolean;
}

const BACKDROP: Use = { longestSide: 1600, trims: false };
const LOGO: Use = { longestSide: 600, subject: 'logo', trims: true };
const FIGURE: Use = { longestSide: 480, subject: 'product', trims: true };
const PIECE: Use = { longestSide: 256, subject: 'product', trims: true };
/** The parts of a snake must meet at the edges of their cells, so their margins count. */
const SNAKE_PART: Use = { ...PIECE, trims: false };

export function useOf(settingName: string): Use {
  if (/^(background|board)Image$/.test(settingName)) return BACKDROP;
  if (/^(head|body|bodyCorner|tail)Image$/.test(settingName)) return SNAKE_PART;
  if (/^(player|mascot|fever|prize)/.test(settingName)) return FIGURE;
  return settingName === 'logoImage' ? LOGO : PIECE;
}
