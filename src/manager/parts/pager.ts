import { html, nothing } from 'lit';

/** Steps through a list that comes newest first, a page at a time. */
export class Pager {
  /** The `before` of each page after the first, up to the one that is shown. */
  #trail: number[] = [];

  get before(): number | undefined {
    return this.#trail.at(-1);
  }

  reset(): void {
    this.#trail = [];
  }

  render(next: number | null, reload: () => unknown): unknown {
    const trail = this.#trail;
    if (next === null && !trail.length) return nothing;
    const go = (to: number[]): void => {
      this.#trail = to;
      reload();
      scrollTo(0, 0);
    };
    // While a page loads, `next` is still that of the page before.
    const hasOlder = next !== null && next !== this.before;
    return html`<div class="line">
      <button class="button" ?disabled=${!trail.length} @click=${(): void => go(trail.slice(0, -1))}>
        Newer
      </button>
      <span class="hint">Page ${trail.length + 1}</span>
      <button class="button" ?disabled=${!hasOlder} @click=${(): void => go([...trail, next!])}>Older</button>
    </div>`;
  }
}
