/** The looks, skins and made-up brands that each game is shown in, for the gallery and the screenshots. Paths are from the site's root. */

export interface Skin {
  name: string;
  /** A brand's own page. */
  page?: string;
  attributes: Record<string, string>;
}

type Brand = Omit<Skin, 'attributes'>;

const LONG_LUNCH: Brand = { name: 'Long Lunch', page: 'long-lunch/' };
const PIP_AND_PEEL: Brand = { name: 'Pip & Peel', page: 'campaigns/pip-and-peel.html' };
const FERNHILL: Brand = { name: 'Fernhill', page: 'campaigns/fernhill.html' };

/** Image attributes whose files are named after them. */
const images = (folder: string, ...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [`${name}-image`, `${folder}/${name}.svg`]));

const groceries = (...names: string[]): string => names.map((name) => `fernhill/${name}.svg`).join(' | ');

/** The colour of each sweet's picture, in which it bursts. */
const SWEET_COLORS = Object.entries({
  one: '#f0284f',
  two: '#2b74ea',
  three: '#5fd038',
  four: '#ffc814',
  five: '#9443e0',
});

const sweets = (title: string, backdrop: string, kinds = 5): Skin => ({
  ...PIP_AND_PEEL,
  attributes: {
    'text-title': title,
    style: '--game-accent: #d81646; --game-ink: #571033',
    'background-color': backdrop,
    ...Object.fromEntries(
      SWEET_COLORS.slice(0, kinds).flatMap(([kind, color]) => [
        [`candy-${kind}-image`, `pip-and-peel/candy-${kind}.svg`],
        [`candy-${kind}-color`, color],
      ]),
    ),
    'prize-one-visible-probability': '7',
  },
});

/** These brands use attributes, which differ from game to game. */
export const SKINS: Record<string, Skin> = {
  'snake-game': {
    ...LONG_LUNCH,
    attributes: {
      'text-title': 'Picnic Dash',
      style: '--game-accent: #e0401f',
      ...images(
        'long-lunch',
        'logo',
        'background',
        'head',
        'body',
        'body-corner',
        'tail',
        'food',
        'prize-one',
      ),
      'prize-one-visible-probability': '7',
      'horizontal-grid-size': '12',
      'vertical-grid-size': '14',
    },
  },
  'candy-blast': sweets('Swirl League', '#ffb8c6'),
  'candy-pop': sweets('The Sweet Jar', '#ffd9a0'),
  'falling-candy': sweets('Sugar Shower', '#b5e6d3', 4),
  'food-catch': {
    ...FERNHILL,
    attributes: {
      'text-title': 'Fill your basket',
      style: '--game-accent: #2a7f46',
      ...images('fernhill', 'logo', 'background'),
      'player-image': groceries('basket'),
      'food-image': groceries('milk', 'jam', 'carrot', 'loaf', 'pear'),
      'trash-image': groceries('bone', 'boot'),
      'bonus-image': groceries('honey'),
      'prize-one-visible-probability': '7',
    },
  },
};

export const OLTANO: Skin = {
  name: 'Oltano',
  page: 'campaigns/oltano.html',
  attributes: { skin: 'oltano/skin.json' },
};

/** What the gallery offers for a game. The first is the default look. */
export const skinsOf = (tag: string): Skin[] => [
  { name: 'Playful', attributes: {} },
  { name: 'Plain', attributes: { look: 'plain' } },
  { name: 'Winter', attributes: { skin: 'arcade/skins/winter/skin.json' } },
  { name: 'Halloween', attributes: { skin: 'arcade/skins/halloween/skin.json' } },
  OLTANO,
  ...(SKINS[tag] ? [SKINS[tag]] : []),
];
