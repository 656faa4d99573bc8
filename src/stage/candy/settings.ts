/** The look settings of every candy game. */
import { docsOnly } from '../../core/docs-only.js';
import { choice, flag, image, prefixed, string } from '../../core/settings.js';

export const CANDY_PREFIXES = ['candyOne', 'candyTwo', 'candyThree', 'candyFour', 'candyFive'] as const;

export const candySettings = {
  renderer: choice(['auto', '3d', '3d-physical', '2d'], {
    group: 'page',
    about: docsOnly(
      'What draws the candies. `auto` starts in `2d`, and moves to `3d` once the player shows interest, where the device can hold the frame rate. It stays in `2d` where every piece is flat.',
    ),
  }),
  ...prefixed(CANDY_PREFIXES, {
    image: image({ about: docsOnly("A brand's product in this candy's place.") }),
    model: string('url', {
      group: 'images',
      about: docsOnly("A `.glb` model of a brand's product, in this candy's place in 3D."),
    }),
    color: string('color', {
      group: 'colors',
      about: docsOnly('Recolours this built-in candy, or the tile behind its image.'),
    }),
  }),
  pieceTiles: flag({
    default: false,
    group: 'images',
    about: docsOnly(
      "Puts a tile in the candy's colour behind each image. In the plain look it is on unless set to `off`.",
    ),
  }),
};

export const CANDY_IMAGES = CANDY_PREFIXES.map((prefix) => `${prefix}Image` as const);
