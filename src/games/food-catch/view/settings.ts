import { choice, image, images } from '../../../core/settings.js';

export const lookSettings = {
  touchControl: choice(['sides', 'drag'], {
    group: 'play',
    about: "With `sides`, hold the left or right half; `drag` follows the finger, at the player's speed.",
  }),
  playerImage: image({ about: 'The catcher.' }),
  foodImage: images({ about: 'The food: one URL, or several separated by `|`.' }),
  trashImage: images({ about: 'The trash: one URL, or several separated by `|`.' }),
  bonusImage: images({ about: 'The bonus: one URL, or several separated by `|`.' }),
};
