/** The pictures of how to play, on the start screen. */

export interface GesturePicture {
  name: string;
  /** What the hand is drawn over: a path in a box of 56. */
  marks: string;
}

export const SWIPE: GesturePicture = {
  name: 'swipe',
  marks: 'M9 19h38M14 14l-5 5 5 5M42 14l5 5-5 5M28 17V5M23 10l5-5 5 5',
};
export const TAP: GesturePicture = { name: 'tap', marks: 'M17 19h-5M39 19h5M28 9V4M20 11l-4-4M36 11l4-4' };
export const DRAG: GesturePicture = {
  name: 'drag',
  marks: 'M13 24l15-9 15 5M13 20a4 4 0 1 0 .01 0M43 16a4 4 0 1 0 .01 0M28 11a4 4 0 1 0 .01 0',
};
export const SIDES: GesturePicture = {
  name: 'sides',
  marks: 'M28 5v4m0 5v4M20 13H8l5-5m-5 5l5 5M36 13h12l-5-5m5 5l-5 5',
};
