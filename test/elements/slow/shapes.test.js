/** Colour is never the only cue: pieces that mean different things still differ once it is taken away. */
import { expect } from '@open-wc/testing';
import { COUNTERS } from '../../../src/games/candy-blast/art/counters.ts';
import { JELLIES } from '../../../src/games/candy-blast/art/pieces.ts';
import { SWEETS } from '../../../src/games/candy-pop/art/pieces.ts';
import { CANDIES } from '../../../src/games/falling-candy/art/pieces.ts';
import { bonusArt, foodArt, trashArt } from '../../../src/games/food-catch/art/pieces.ts';
import { itemArt } from '../../../src/games/snake-game/art/pieces.ts';
import { formArt } from '../../../src/stage/candy/flat-art.ts';
import { tonesOf } from '../../../src/stage/candy/gloss.ts';
import { createPainter2d } from '../../../src/stage/candy/painter-2d.ts';
import { giftArt } from '../../../src/stage/prize-art.ts';
import { paintCanvas } from '../../../src/stage/sprite.ts';

/** A piece's width on a phone. */
const PIXELS = 40;
const LEAST_SHARE = 0.05;
const [RED, ALPHA] = [0, 3];

const channelOf = (art, channel) => {
  const canvas = paintCanvas(art, PIXELS);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((_, at) => at % 4 === channel);
};

const shareApart = (one, other) =>
  one.filter((value, at) => Math.abs(value - other[at]) > 40).length / PIXELS ** 2;

/** `groups` are lists of pictures. Those within a group mean the same, and may look alike. */
function expectApart(groups) {
  groups.forEach((group, index) => {
    for (const one of group)
      for (const other of groups.slice(index + 1).flat())
        expect(shareApart(one, other), `group ${index}`).to.be.above(LEAST_SHARE);
  });
}

describe('without colour', () => {
  for (const [tag, candies] of Object.entries({
    'candy-blast': JELLIES,
    'candy-pop': SWEETS,
    'falling-candy': CANDIES,
  })) {
    it(`the five kinds of ${tag} differ when all are the same grey`, () => {
      const grey = candies.map((candy) => ({ ...candy, tones: tonesOf('#999999') }));
      const draw = createPainter2d({ candies: grey, size: 100 }, PIXELS / 100);
      const pictureOf = (kind) => channelOf((context) => draw(context, { kind, x: 0, y: 0 }), RED);
      expectApart([1, 2, 3, 4, 5].map((kind) => [pictureOf(kind)]));
    });
  }

  it('the five plain kinds differ in a brand of one colour, as forms and as counters', () => {
    const palette = { paper: '#000000', ink: '#ffffff' };
    for (const form of [formArt, COUNTERS.form])
      expectApart([0, 1, 2, 3, 4].map((index) => [channelOf(form(index, '#ffffff', palette), RED)]));
  });

  for (const [name, groups] of Object.entries({
    'the prizes': Object.values(giftArt).map((art) => [art]),
    'Snake’s items': Object.values(itemArt).map((art) => [art]),
    'Food Catch’s food, bonus and trash': [foodArt, bonusArt, trashArt],
  })) {
    it(`${name} differ in outline`, () =>
      expectApart(groups.map((group) => group.map((art) => channelOf(art, ALPHA)))));
  }
});
