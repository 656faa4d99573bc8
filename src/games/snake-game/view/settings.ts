import { image } from '../../../core/settings.js';

export const lookSettings = {
  headImage: image({ about: 'The head, facing right.' }),
  bodyImage: image({ about: 'The body, running left to right. It stands in for a missing corner or tail.' }),
  bodyCornerImage: image({
    about: 'A corner that joins the right and bottom edges, its outer bend at the top left.',
  }),
  tailImage: image({ about: 'The tail, its tip pointing right.' }),
  foodImage: image({ about: 'The food.' }),
  speedUpImage: image({ about: 'The item that makes the snake faster.' }),
  speedDownImage: image({ about: 'The item that makes the snake slower.' }),
  trapImage: image({ about: 'The trap, which ends the run.' }),
};
