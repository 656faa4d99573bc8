/** `import 'arcade-elements/vue'` types the tags in Vue's templates. It registers nothing. */
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Attributes, ElementOf, Listeners, Properties, Tag } from './props.js';

/** Vue's tools check a tag as they do a component, by the `$props` of its instance. */
type VueTags = {
  [T in Tag]: new () => ElementOf<T> & {
    /** @deprecated Only for checking templates. The element has no such property. */
    $props: HTMLAttributes & PublicProps & Attributes<T> & Properties<T> & Listeners<T>;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface merges.
  interface GlobalComponents extends VueTags {}

  interface HTMLAttributes {
    slot?: string | undefined;
  }

  interface ButtonHTMLAttributes {
    commandfor?: string | undefined;
    command?: string | undefined;
  }
}
