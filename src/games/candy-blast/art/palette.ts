/** The colours of what Candy Blast's view draws itself. The effects apply the page's `points` and `particles`. */
import { isDark, mix } from '../../../browser/color.js';
import type { Palette } from '../../../stage/palette.js';

export const DEEP = '#0b2a2e';
export const WHITE = '#fff';
export const GOLD = '#ffe45c';

type Single =
  | 'points'
  | 'largePoints'
  | 'cursor'
  | 'fever'
  | 'feverRays'
  | 'chain'
  | 'shortChainGlow'
  | 'chainGlow'
  | 'alarm'
  | 'onAlarm'
  | 'nearLine'
  | 'quietLine';
type Colors = Record<Single, string> & Record<'sparks' | 'alarmGlow', string[]>;

export function colorsOf({ board = DEEP, points = GOLD, danger }: Palette): Colors {
  const alarm = danger ?? '#ff2d55';
  /** `opacity` is two hex digits, in place of any that the colour has. */
  const faint = (color: string, opacity: string): string => color.slice(0, 7) + opacity;
  return {
    points: WHITE,
    largePoints: points,
    sparks: [WHITE, GOLD],
    cursor: DEEP,
    fever: '#2c0668e0',
    feverRays: board === DEEP ? '#ff2fb058' : faint(points, '48'),
    chain: WHITE,
    shortChainGlow: '#ffffff38',
    chainGlow: faint(points, '48'),
    alarm,
    alarmGlow: [faint(alarm, '00'), faint(alarm, '38')],
    onAlarm: WHITE,
    nearLine: danger ?? '#ff8fa8',
    quietLine: isDark(mix(DEEP, board)) ? '#ffffff60' : faint(DEEP, '60'),
  };
}
