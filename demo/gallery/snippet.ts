/** The markup of a game as it is shown, with a button that copies it. */
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { LightElement } from '../../src/configurator/light-element.js';

const COPY = 'Copy';
const CONFIRMATION_MS = 2500;

const escaped = (value: string): string => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
/** The gallery may be under any path, but the snippet has dist/ at /arcade/. */
const fromRoot = (value: string): string => value.replace(/^arcade\//, '/arcade/');
const highlightTag = (text: string): TemplateResult => html`<b>${text}</b>`;
const highlightAttribute = (name: string, value: string): TemplateResult =>
  value ? html`${name}=<i>"${escaped(value)}"</i>` : html`${name}`;

class GameSnippet extends LightElement {
  static override properties = { tag: {}, settings: { attribute: false }, label: { state: true } };
  tag = '';
  settings: Record<string, string> = {};
  label = COPY;
  #reset: ReturnType<typeof setTimeout> | undefined;

  async #copy(): Promise<void> {
    const code = this.querySelector('code')!;
    clearTimeout(this.#reset);
    try {
      await navigator.clipboard.writeText(code.textContent);
      this.label = 'Copied';
    } catch {
      // Plain HTTP has no clipboard, and a browser may refuse it.
      getSelection()?.selectAllChildren(code);
      this.label = 'Selected: copy it by hand';
    }
    this.#reset = setTimeout(() => (this.label = COPY), CONFIRMATION_MS);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('settings')) this.label = COPY;
  }

  #markup(): unknown[] {
    const lines = Object.entries(this.settings).map(([name, value]) => [
      '\n  ',
      highlightAttribute(name, fromRoot(value)),
    ]);
    return [
      [
        highlightTag('<script '),
        highlightAttribute('src', `/arcade/${this.tag}.js`),
        ' async',
        highlightTag('></script>'),
      ],
      ['\n', highlightTag(`<${this.tag}`), lines, lines.length ? '\n' : '', highlightTag(`></${this.tag}>`)],
    ];
  }

  protected override render(): TemplateResult {
    return html`
      <div class="pane-bar">
        <h3>Snippet</h3>
        <button type="button" aria-live="polite" @click=${this.#copy}>${this.label}</button>
      </div>
      <pre tabindex="0"><code>${this.#markup()}</code></pre>
    `;
  }
}

customElements.define('game-snippet', GameSnippet);
