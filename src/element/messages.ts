/** The banner over the board, and what screen readers are told. */

/** An object, so that a repeated text is shown and announced again. */
export interface Message {
  text: string;
  /** The step of praise, from 1 to 3. */
  praise?: number;
}

export class Messages {
  banner: Message | undefined;
  announcement: Message | undefined;
  /** Those since the last render, which are read out together. */
  #pending: string[] = [];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Praise is not read out, since it would keep a screen reader from what matters. */
  show(text: string, praise?: number): void {
    this.banner = { text, praise };
    if (praise) this.#onChange();
    else this.announce(text);
  }

  announce(text: string): void {
    this.#pending.push(text);
    this.announcement = { text: this.#pending.join(' ') };
    this.#onChange();
  }

  rendered(): void {
    this.#pending = [];
  }
}
