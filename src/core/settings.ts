/** The kinds of setting, and the builders that a game's table is written with. */

export type Group = 'board' | 'play' | 'items' | 'prizes' | 'images' | 'colors' | 'text' | 'sound' | 'page';

interface Described {
  group: Group;
  /** One sentence for the reference. Wrap it in `docsOnly()`, which keeps it out of the players' scripts. */
  about: string;
}

interface BaseSetting extends Described {
  /** Set by `addedLater()`. */
  addedLater?: true;
}

export type Unit = 'count' | 'points' | 'cells' | 'seconds' | 'percent' | 'scale' | 'factor';

export interface NumberSetting extends BaseSetting {
  kind: 'number';
  default: number;
  min: number;
  max: number;
  unit: Unit;
  whole: boolean;
}

export interface FlagSetting extends BaseSetting {
  kind: 'flag';
  default: boolean;
}

export interface ChoiceSetting<Choice extends string = string> extends BaseSetting {
  kind: 'choice';
  default: Choice;
  choices: readonly Choice[];
}

/** Empty by default. `images` holds several URLs separated by `|`. */
export interface StringSetting extends BaseSetting {
  kind: 'text' | 'url' | 'image' | 'images' | 'color';
  default: string;
  /** Set by `jsonFile()`. */
  takesObject?: true;
}

export type Setting = NumberSetting | FlagSetting | ChoiceSetting | StringSetting;
export type SettingValue = Setting['default'];

/** Settings by property name. */
export type Table = Record<string, Setting>;
export type Values<T extends Table> = {
  -readonly [Name in keyof T]: T[Name] extends { takesObject: true } ? string | object : T[Name]['default'];
};

type Range = Described & Pick<NumberSetting, 'default' | 'min' | 'max'>;
type NumberOptions = Described & { default: number };

/* @__NO_SIDE_EFFECTS__ */
export const whole = (unit: Unit, range: Range): NumberSetting => ({
  kind: 'number',
  unit,
  whole: true,
  ...range,
});

export const decimal = (unit: Unit, range: Range): NumberSetting => ({ ...whole(unit, range), whole: false });

export const scale = (options: NumberOptions): NumberSetting =>
  decimal('scale', { min: 0, max: 10, ...options });

/* @__NO_SIDE_EFFECTS__ */
export const percent = (options: NumberOptions): NumberSetting =>
  decimal('percent', { min: 0, max: 100, ...options });

/* @__NO_SIDE_EFFECTS__ */
export const points = (options: NumberOptions & { min?: number }): NumberSetting =>
  whole('points', { min: 0, max: 1_000_000, ...options });

export const flag = (options: Described & { default: boolean }): FlagSetting => ({
  kind: 'flag',
  ...options,
});

/** The first choice is the default. */
export const choice = <const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
  described: Described,
): ChoiceSetting<Choice> => ({ kind: 'choice', default: choices[0], choices, ...described });

export const string = (kind: StringSetting['kind'], described: Described): StringSetting => ({
  kind,
  default: '',
  ...described,
});

/** The URL of a JSON file. The property also takes the file's content. */
export const jsonFile = (described: Described): StringSetting & { takesObject: true } => ({
  ...string('url', described),
  takesObject: true,
});

export const image = (described: Pick<Described, 'about'>): StringSetting =>
  string('image', { group: 'images', ...described });

export const images = (described: Pick<Described, 'about'>): StringSetting =>
  string('images', { group: 'images', ...described });

/**
 * Marks a rule setting that a released game has gained. Stored replays and tickets lack it, which then means
 * its default, so at its default the game must play exactly as it did before.
 */
export const addedLater = <S extends Setting>(setting: S): S => ({ ...setting, addedLater: true });

export const mapValues = <Key extends string, From, To>(
  record: Record<Key, From>,
  convert: (value: From, key: Key) => To,
): Record<Key, To> =>
  Object.fromEntries(
    Object.entries<From>(record).map(([key, value]) => [key, convert(value, key as Key)]),
  ) as Record<Key, To>;

export const defaultsOf = <T extends Table>(table: T): Values<T> =>
  mapValues(table as Table, (setting) => setting.default) as Values<T>;

export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const camelCase = (name: string): string =>
  name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

export const capitalize = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

type Prefixed<Prefix extends string, T extends Table> = {
  [Name in keyof T & string as `${Prefix}${Capitalize<Name>}`]: T[Name];
};

/** The same settings under each prefix: `prizeOne` and `minScore` give `prizeOneMinScore`. */
/* @__NO_SIDE_EFFECTS__ */
export const prefixed = <const Prefix extends string, T extends Table>(
  prefixes: readonly Prefix[],
  table: T,
): Prefixed<Prefix, T> =>
  Object.fromEntries(
    prefixes.flatMap((prefix) =>
      Object.entries(table).map(([name, setting]) => [prefix + capitalize(name), setting]),
    ),
  ) as Prefixed<Prefix, T>;
