/** What a template may write on each tag, mapped from the element's own type. */
import type { LitElement } from 'lit';
import type { Tags } from './tags.js';

export type Tag = keyof Tags;
export type ElementOf<T extends Tag> = Tags[T]['element'];

type Kebab<Name, Done extends string = ''> = Name extends `${infer First}${infer Rest}`
  ? Kebab<Rest, `${Done}${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}`>
  : Done;

/** Assignability ignores `readonly`. Only the comparison of two generic functions sees it. */
type IsSame<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type IsWritable<E, Name extends keyof E> = IsSame<Pick<E, Name>, { -readonly [Key in Name]: E[Key] }>;

/** A setting takes text, a number or a flag. `skin` and `textsSrc` take an object too. */
type SettingName<E, Name extends keyof E> = Name extends keyof LitElement
  ? never
  : [Extract<E[Name], string | number | boolean>] extends [never]
    ? never
    : IsWritable<E, Name> extends true
      ? Name
      : never;

type FlagText = '' | 'true' | 'false' | 'on' | 'off' | 'yes' | 'no' | '1' | '0';

type Written<Value> = Value extends number
  ? number | `${number}` | `${number}${'%' | 's'}`
  : Value extends boolean
    ? boolean | FlagText
    : Value;

/** The settings by their camelCase names. */
export type Properties<T extends Tag, E = ElementOf<T>> = {
  -readonly [Name in keyof E as SettingName<E, Name>]?: Written<E[Name]> | null | undefined;
};

/** The settings by their kebab-case names. `texts-src` has no property of that name, so it takes no object. */
export type Attributes<T extends Tag> = {
  [Name in keyof Properties<T> as Kebab<Name>]?: Name extends Kebab<Name>
    ? Properties<T>[Name]
    : Extract<Properties<T>[Name], string | number | boolean | null | undefined>;
};

/** A listener for each event, as in `onGameOver`. */
export type Listeners<T extends Tag, Prefix extends string = 'on', Events = Tags[T]['events']> = {
  [Name in keyof Events & string as `${Prefix}${Name}`]?: ((event: Events[Name]) => unknown) | undefined;
};
