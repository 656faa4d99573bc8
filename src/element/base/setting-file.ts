/** Follows a setting that names a JSON file, or holds its content: a skin or a language. */
import { requestJson, shareJson, type JsonFile, type JsonRequest } from '../../browser/json-file.js';
import { attempt, type Scope } from '../../browser/scope.js';
import { isRecord } from '../../core/math.js';
import { kebabCase } from '../../core/settings.js';
import type { ElementContext } from './context.js';
import { readFile, type FileFormat } from './file-format.js';

export class SettingFile<Content> {
  /** Undefined without a usable file. While another loads, the last one stays. */
  content: Content | undefined;
  isLoading = false;
  readonly #context: ElementContext;
  readonly #name: string;
  readonly #format: FileFormat<Content>;
  readonly #onChange: () => void;
  #source: unknown = '';
  #request: JsonRequest | undefined;
  #scope: Scope | undefined;

  constructor(context: ElementContext, name: string, format: FileFormat<Content>, onChange: () => void) {
    this.#context = context;
    this.#name = name;
    this.#format = format;
    this.#onChange = onChange;
  }

  /** Call after each render on a page. */
  update(scope: Scope): void {
    const { element, values } = this.#context;
    const source = values[this.#name];
    if (scope !== this.#scope) shareJson(scope, () => this.#request);
    this.#scope = scope;
    if (source === this.#source) return;
    this.#source = source;
    this.#request = undefined;
    if (!source || typeof source !== 'string') return this.#apply({ json: source || {} });

    const url = attempt(() => new URL(source, element.baseURI).href) ?? source;
    const request = (this.#request = requestJson(element.ownerDocument, url));
    this.isLoading = true;
    void request.file.then((file) => request === this.#request && this.#apply(file));
  }

  /** `problem` is the rest of a sentence that begins with the setting. */
  warn(problem: string): void {
    const attribute = kebabCase(this.#name);
    const url = this.#request?.url;
    const message = `${attribute}${url ? `="${this.#source as string}"` : ''} ${problem}.`;
    // A framework may hand over an equal object at each render.
    this.#context.warnOnce({ message, attribute, ...(url && { url }) });
  }

  #apply({ json, base = this.#context.element.baseURI, problem }: JsonFile): void {
    this.isLoading = false;
    this.content = undefined;
    if (!isRecord(json) || (json.version ?? 1) !== 1)
      this.warn(`${problem ?? 'is not a JSON object with "version": 1'}, and is ignored`);
    else if (this.#source) this.content = readFile(this.#format, json, base, (text) => this.warn(text));
    this.#onChange();
  }
}
