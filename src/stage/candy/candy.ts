/** What a candy game tells the stage, and what the stage tells a painter. */
import type { Picture } from '../../browser/images.js';
import type { Point } from '../../core/math.js';
import type { Context, Painting } from '../paint.js';
import type { Box } from '../surface.js';
import type { FlatArt } from './flat-art.js';
import type { CandyTones } from './gloss.js';

/** The shapes that three.js can draw. Each fills the art's box, as seen from the front. */
export type Solid = 'ball' | 'gem' | 'cube' | 'drum' | 'gumdrop';

/** Shapes that are a `ball` in 2D, and that only depth tells apart. */
export type Variant = 'disc' | 'ribbed' | 'roll';

/** One kind of candy. Art is in a box from -50 to 50. */
export interface Candy {
  solid: Solid;
  variant?: Variant;
  color: string;
  /** The solid as Canvas 2D draws it. A ball needs none. */
  body?(context: Context, tones: CandyTones): void;
  /** Stripes or faces on its front, under the gloss. They turn with the candy, and a piece shows one of them. */
  decals?: Painting[];
}

/** The material of `3d-physical`. */
export type Finish = 'jelly' | 'standard' | 'clearcoat';

/** One candy in one frame, in field units. */
export interface Piece extends Point {
  /** From 1, as in the rules. */
  kind: number;
  /** A multiple of the set's size. */
  scale?: number;
  /** Wider by this share, and as much shorter. Negative stretches. */
  squash?: number;
  /** Radians clockwise. */
  turn?: number;
  /** From 0 to 1: lit from within, with a halo. */
  glow?: number;
  /** Which of its kind's decals shows. */
  decal?: number;
}

export interface CandySet {
  /** All five kinds. */
  candies: readonly Candy[];
  /** A candy's width, in field units. */
  size: number;
  finish: Finish;
  /** Pieces are drawn only inside this. */
  window: Box;
  /** The jar that jellies press against. */
  walls?: Box;
  /** Replaces the plain forms and square tiles, which suit a grid. */
  flatArt?: FlatArt;
}

/** A kind with the brand's colour and image applied. */
export interface StyledCandy extends Candy {
  tones: CandyTones;
  picture: Picture | undefined;
  /** All that is drawn, unlit, for a picture or a plain piece. An older script gives `arcade-3d.js` only the picture. */
  art?: Painting;
  /** The URL of the brand's `.glb`. */
  model?: string;
}

export interface StyledSet extends CandySet {
  candies: readonly StyledCandy[];
}

/** How white a piece is at full glow, in every painter. */
export const GLOW_WHITENESS = 0.2;
