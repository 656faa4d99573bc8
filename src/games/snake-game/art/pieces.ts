/** The things on the lawn. Each has its own outline, since at 18 px that is most of what shows. */
import { range } from '../../../core/math.js';
import type { Emblem } from '../../../stage/booster-art.js';
import {
  fill,
  fillShaded,
  oval,
  posed,
  softCircle,
  stroke,
  TURN,
  type Painting,
  type Tones,
} from '../../../stage/paint.js';

export const APPLE: Tones = ['#ff8a70', '#f5333f', '#c2122f', '#7d0c24'];
export const BOLT: Tones = ['#fffbb8', '#ffd21f', '#ff9012', '#6b2f00'];
export const SHELL: Tones = ['#b5ecff', '#3fb0ff', '#1f6fe0', '#123c8c'];
export const IRON: Tones = ['#7c7f9e', '#383a56', '#1d1e33', '#12121f'];
const LEAF: Tones = ['#8be562', '#35b24a', '#1e9440', '#14592b'];
const SNAIL: Tones = ['#fffaf0', '#ffe7c2', '#f2c48a', '#7a5230'];
const SHINE = '#ffffffc8';
const SHADE = '#14201a';

const APPLE_SHAPE = 'M0-22C18-37 43-26 42 3C41 29 22 48 0 41C-22 48-41 29-42 3C-43-26-18-37 0-22Z';
const APPLE_LEAF = 'M4-32C7-48 22-51 34-47C32-33 18-27 4-32Z';
const BOLT_SHAPE = 'M-8-46H26L11-14H35L-17 48-5 9H-31Z';
const SNAIL_BODY = 'M-48 39Q-34 24-8 24H20V2C20-16 47-16 47 2V16Q47 39 22 39Z';
const SNAIL_FEELERS = 'M29-8 26-27M39-8 45-26';
const SPIRAL = 'M-11 0A5 5 0 0 0-20-2A11 11 0 0 0 2 3A17 17 0 0 0-18-19';
const STAR = 'M0-44 13-16 43-13 21 8 27 38 0 23-27 38-21 8-43-13-13-16Z';
const SPIKE = 'M-10-28 0-48 10-28Z';

const apple: Painting = (context) => {
  stroke(context, 'M0-22Q0-36-7-44', '#6b3b1c', 8);
  fillShaded(context, APPLE_SHAPE, APPLE, -30);
  fillShaded(context, APPLE_LEAF, LEAF, -50, -28);
  fill(context, oval(-22, -7, 7, 13, 0.5), SHINE);
  stroke(context, 'M31 13Q27 28 15 32', '#ff8a7090', 5);
};

const bolt: Painting = (context) => {
  stroke(context, BOLT_SHAPE, BOLT[3], 11);
  fillShaded(context, BOLT_SHAPE, BOLT);
  stroke(context, 'M-3-37-18 0', SHINE, 5);
};

const snail: Painting = (context) => {
  stroke(context, SNAIL_FEELERS, SNAIL[3], 6);
  fillShaded(context, SNAIL_BODY, SNAIL, -12);
  fillShaded(context, oval(-12, -3, 32), SHELL, -35, 30);
  stroke(context, SPIRAL, SHELL[3], 5);
  stroke(context, 'M-37-10Q-34-23-24-27', SHINE, 5);
  fill(context, oval(36, 2, 4.5), IRON[3]);
};

/** `eyes` is the colour of its glare. */
export const mine =
  (eyes = '#ff5a4d'): Painting =>
  (context) => {
    for (const index of range(8)) {
      posed(context, { angle: (index * TURN) / 8 }, () => fillShaded(context, SPIKE, IRON, -42, -14));
    }
    fillShaded(context, oval(0, 0, 30), IRON, -34, 34);
    fill(context, oval(-10, -19, 9, 4, -0.45), '#ffffff80');
    stroke(context, 'M-17-2-7 5M17-2 7 5', eyes, 9);
  };

export const itemArt = { food: apple, 'speed-up': bolt, 'speed-down': snail, trap: mine() };

/** An apple with wings. */
export const GOLDEN_FOOD: Emblem = [
  'M0-18C10-28 22-26 27-16Q38-42 58-40Q60-22 50-18Q52 0 34 2C34 28 18 44 0 38C-18 44-34 28-34 2Q-52 0-50-18Q-60-22-58-40Q-38-42-27-16C-22-26-10-28 0-18M0-24Q0-46 20-46Q20-28 0-24',
  'M-19 2Q-21 13-14 22M36-13 46-28M-36-13-46-28',
  BOLT,
  0,
];

export const itemShadow: Painting = (context) =>
  posed(context, { y: 40, scaleY: 0.42 }, () => softCircle(context, 0, 0, 52, SHADE, 0.45));

/** Lies under a trap in place of its shadow, since a brand's trap could be mistaken for a good item. */
export const hazardRing =
  (color: string): Painting =>
  (context) => {
    fill(context, oval(0, 0, 50), '#fff1ec');
    stroke(context, oval(0, 0, 50), color, 10);
  };

export const dizzyStar: Painting = (context) => fillShaded(context, STAR, BOLT);
