import { html, type TemplateResult } from 'lit';
import type { AdminResponse } from '../../protocol/admin.js';
import { call } from '../api.js';
import { empty } from '../parts/controls.js';
import { Pager } from '../parts/pager.js';
import { Screen } from './screen.js';

type LogPage = AdminResponse<'log'>;

export class LogScreen extends Screen<LogPage> {
  protected heading = 'Log';
  protected introduction = 'What was done on this page, newest first.';

  #pager = new Pager();

  protected load(): Promise<LogPage> {
    return call('log', { before: this.#pager.before });
  }

  protected renderData({ entries, next }: LogPage): TemplateResult {
    if (!entries.length) return empty('The log is empty', 'Nothing has been done here yet.');
    return html`<ul class="card rows">
        ${entries.map(
          ({ at, text }) =>
            html`<li class="entry">
              <time class="hint" datetime=${at}>${this.time(at)}</time>
              <p>${text}</p>
            </li>`,
        )}
      </ul>
      ${this.#pager.render(next, () => this.reload())}`;
  }
}

customElements.define('log-screen', LogScreen);
