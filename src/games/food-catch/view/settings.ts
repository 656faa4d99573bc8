import { docsOnly } from '../../../core/docs-only.js';
import { choice, image, images } from '../../../core/settings.js';

export const lookSettings = {
  touchControl: choice(['sides', 'drag'], {
    group: 'play',
    about: docsOnly(
      "With `sides`, hold the left or right half; `drag` follows the finger, at the player's speed.",
    ),
  }),
  playerImage: image({ about: docsOnly('The catcher.') }),
  foodImage: images({ about: docsOnly('The food: one URL, or several separated by `|`.') }),
  trashImage: images({ about: docsOnly('The trash: one URL, or several separated by `|`.') }),
  bonusImage: images({ about: docsOnly('The bonus: one URL, or several separated by `|`.') }),
  magnetImage: image({ about: docsOnly('With `boosters`, the magnet.') }),
  showerImage: image({ about: docsOnly('With `boosters`, the item that starts a shower of food.') }),
  shieldImage: image({ about: docsOnly('With `boosters`, the shield.') }),
  multiplierImage: image({ about: docsOnly('With `boosters`, a picture beside the multiplier.') }),
};
