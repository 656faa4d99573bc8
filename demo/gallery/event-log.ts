/** The latest events of one game, newest first. */
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { LightElement } from '../../src/configurator/light-element.js';

const MAX_ENTRIES = 60;

interface Entry {
  name: string;
  seconds: string;
  details: string;
}

function entryOf({ type, detail }: CustomEvent): Entry {
  const { game, runId, elapsedMs, ...details } = detail;
  return {
    name: type,
    seconds: (elapsedMs / 1000).toFixed(1),
    details: Object.entries(details)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join(', '),
  };
}

class EventLog extends LightElement {
  static override properties = { game: { attribute: false }, entries: { state: true } };
  game?: HTMLElement;
  entries: Entry[] = [];

  /** The DOM has no listener for every event, and each game has names of its own, so its dispatch is watched. */
  #watch(game: HTMLElement): void {
    this.entries = [];
    game.dispatchEvent = (event): boolean => {
      if (game === this.game && event instanceof CustomEvent)
        this.entries = [entryOf(event), ...this.entries].slice(0, MAX_ENTRIES);
      return HTMLElement.prototype.dispatchEvent.call(game, event);
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('game') && this.game) this.#watch(this.game);
  }

  protected override render(): TemplateResult {
    const row = ({ name, seconds, details }: Entry): TemplateResult =>
      html`<li><span>${seconds} s</span> <b>${name}</b> <i>${details}</i></li>`;
    return html`
      <div class="pane-bar">
        <h3>Live events</h3>
        <small>${this.entries.length > 1 ? 'Newest first' : 'Play, and they appear here'}</small>
      </div>
      <ol tabindex="0">
        ${repeat(this.entries, (entry) => entry, row)}
      </ol>
    `;
  }
}

customElements.define('event-log', EventLog);
