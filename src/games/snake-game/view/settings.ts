import { docsOnly } from '../../../core/docs-only.js';
import { image } from '../../../core/settings.js';

export const lookSettings = {
  headImage: image({ about: docsOnly('The head, facing right.') }),
  bodyImage: image({
    about: docsOnly('The body, running left to right. It stands in for a missing corner or tail.'),
  }),
  bodyCornerImage: image({
    about: docsOnly('A corner that joins the right and bottom edges, its outer bend at the top left.'),
  }),
  tailImage: image({ about: docsOnly('The tail, its tip pointing right.') }),
  foodImage: image({ about: docsOnly('The food.') }),
  speedUpImage: image({ about: docsOnly('The item that makes the snake faster.') }),
  speedDownImage: image({ about: docsOnly('The item that makes the snake slower.') }),
  trapImage: image({ about: docsOnly('The trap, which ends the run.') }),
  goldenFoodImage: image({ about: docsOnly('With `boosters`, the golden food.') }),
  shieldImage: image({ about: docsOnly('With `boosters`, the shield.') }),
  multiplierImage: image({ about: docsOnly('With `boosters`, a picture beside the multiplier.') }),
};
