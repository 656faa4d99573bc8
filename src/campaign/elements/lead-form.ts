/** Takes over the page's own form, however it is submitted. */
import type { Scope } from '../../browser/scope.js';
import { fireEvent } from '../events.js';
import type { CampaignFlow } from '../flow/flow.js';
import { attributeOf, fieldsOf, sendForm, targetOf } from './form-request.js';

const NO_ACTION = {
  message: 'The form has no action, so a lead goes only to LeadSubmitted listeners. Set action or endpoint.',
};

const IN_SLOT = ':scope > [slot=lead], :scope > [slot=lead] *';

type Submitter = HTMLElement | null | undefined;

export class LeadForm {
  readonly #campaign: Element;
  readonly #flow: CampaignFlow;

  constructor(campaign: Element, flow: CampaignFlow) {
    this.#campaign = campaign;
    this.#flow = flow;
  }

  connect(scope: Scope): void {
    const campaign = this.#campaign;
    scope.listen(campaign.getRootNode(), 'submit', (event) => this.#followSubmit(event), true);
    // A form may arrive at any time before the player turns to it.
    scope.listen(campaign, 'focusin', () => this.prepare());
    // `HTMLFormElement.prototype.submit.call(form)` shows only as a navigation, in browsers that report one.
    const { navigation } = scope.window as { navigation?: EventTarget };
    if (!navigation) return;
    scope.listen(navigation, 'navigate' as never, (event: Event & { sourceElement?: Element }) => {
      const form = this.#forms().find((each) => each === event.sourceElement);
      if (!form) return;
      event.preventDefault();
      this.#send(form);
    });
  }

  /** Warns of a form that posts nowhere, and takes over `form.submit()`, which fires no event. */
  prepare(): void {
    for (const form of this.#forms()) {
      const { action, method } = targetOf(form);
      const hasHandler =
        action !== undefined ||
        this.#flow.context.settings.endpoint ||
        this.#campaign.querySelector('[formaction]');
      if (method === 'post' && !hasHandler) this.#flow.context.warn(NO_ACTION);
      if (Object.hasOwn(form, 'submit')) continue;
      form.submit = (): void => {
        // A script that aims the form at a frame of its own stays on the page, and calls `acceptLead()`.
        const hasOwnFrame = /^[^_]/.test(attributeOf(form, 'target') ?? '');
        if (hasOwnFrame || !this.#forms().includes(form)) HTMLFormElement.prototype.submit.call(form);
        else this.#send(form);
      };
    }
  }

  #slotted(): Element[] {
    return [...this.#campaign.querySelectorAll(IN_SLOT)];
  }

  #forms(): HTMLFormElement[] {
    return this.#slotted().filter((element) => element.localName === 'form') as HTMLFormElement[];
  }

  /** Acts after the form's own listeners, even if one of them stops the event from bubbling. */
  #followSubmit(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    // With `form="…"`, the button may be in the slot and its form elsewhere.
    if (!this.#slotted().some((element) => element === form || element === event.submitter)) return;
    const last = this.#campaign.contains(form) ? this.#campaign : form;
    const onSubmit = (heard: Event): void => {
      if (heard === event && (event.cancelBubble || event.currentTarget === last))
        this.#onSubmit(event, form);
    };
    for (const target of [form, last]) target.addEventListener('submit', onSubmit, { once: true });
  }

  #onSubmit(event: SubmitEvent, form: HTMLFormElement): void {
    const { submitter } = event;
    // A form whose own script has taken the submit over calls `acceptLead()` when it is done.
    if (event.defaultPrevented) return;
    // Such a button only closes the dialog around the campaign.
    if (submitter && attributeOf(submitter, 'formmethod')?.toLowerCase() === 'dialog') return;
    event.preventDefault();
    // The browser has validated, as far as `novalidate` allows, unless a script made the event up.
    if (event.isTrusted || form.reportValidity()) this.#send(form, submitter);
  }

  #send(form: HTMLFormElement, submitter?: Submitter): void {
    const campaign = this.#campaign;
    const { endpoint, leadSend } = this.#flow.context.settings;
    const target = targetOf(form, submitter);
    const data = new FormData(form, submitter);
    this.#flow.lead.submit({
      fields: fieldsOf(data),
      notifyPage: () => {
        const promises: unknown[] = [];
        const waitUntil = (promise: unknown): number => promises.push(promise);
        // The listeners get their own copy, so that they cannot change what is sent.
        fireEvent(campaign, 'LeadSubmitted', { fields: fieldsOf(data) }, { waitUntil });
        if (target.action === undefined && !endpoint && !promises.length) this.#flow.context.warn(NO_ACTION);
        return Promise.all(promises);
      },
      postToAction: (signal) => sendForm(campaign.ownerDocument, target, data, leadSend === 'blind', signal),
    });
  }
}
