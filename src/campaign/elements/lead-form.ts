/** Takes over the page's own form, however it is submitted. */
import type { Scope } from '../../browser/scope.js';
import { fireEvent } from '../events.js';
import type { CampaignFlow } from '../flow/flow.js';
import { attributeOf, fieldsOf, sendForm, targetOf } from './form-request.js';

const NO_ACTION = 'The form has no action, so a lead goes only to LeadSubmitted.';

const slotted = (campaign: Element): Element[] => [
  ...campaign.querySelectorAll(':scope > [slot=lead], :scope > [slot=lead] *'),
];

const leadForms = (campaign: Element): HTMLFormElement[] =>
  slotted(campaign).filter((element) => element.localName === 'form') as HTMLFormElement[];

/** Marks the fields with these names as at fault, and no others. Returns them. */
const markFields = (campaign: Element, names: string[] = []): HTMLElement[] =>
  slotted(campaign).filter(
    (field) => (field.ariaInvalid = names.includes(attributeOf(field, 'name')!) ? 'true' : null),
  ) as HTMLElement[];

/** Takes out what the last person typed. */
export function clearForms(campaign: Element): void {
  // A button named `reset` hides the form's own method.
  for (const form of leadForms(campaign)) HTMLFormElement.prototype.reset.call(form);
  markFields(campaign);
}

async function send(
  campaign: Element,
  flow: CampaignFlow,
  form: HTMLFormElement,
  submitter?: HTMLElement | null,
): Promise<void> {
  const { endpoint, leadSend } = flow.settings;
  const target = targetOf(form, submitter);
  const data = new FormData(form, submitter);
  const { lead } = flow;
  await lead.submit({
    fields: fieldsOf(data),
    notifyPage: () => {
      const promises: unknown[] = [];
      const waitUntil = (promise: unknown): number => promises.push(promise);
      // The listeners get their own copy, so that they cannot change what is sent.
      fireEvent(campaign, 'LeadSubmitted', { fields: fieldsOf(data) }, { waitUntil });
      if (target.action === undefined && !endpoint && !promises.length) flow.warn(NO_ACTION);
      return Promise.all(promises);
    },
    postToAction: (signal) =>
      sendForm(campaign.ownerDocument, target, data, leadSend === 'blind', signal, flow.fetch),
  });
  markFields(campaign, lead.refusal?.fields)[0]?.focus();
}

/** Warns of a form that posts nowhere, and takes over `form.submit()`, which fires no event. */
export function prepareForms(campaign: Element, flow: CampaignFlow): void {
  for (const form of leadForms(campaign)) {
    const { action, method } = targetOf(form);
    const hasHandler =
      action !== undefined || flow.settings.endpoint || campaign.querySelector('[formaction]');
    if (method === 'post' && !hasHandler) flow.warn(NO_ACTION);
    if (Object.hasOwn(form, 'submit')) continue;
    form.submit = (): void => {
      // A script that aims the form at a frame of its own stays on the page, and calls `acceptLead()`.
      const hasOwnFrame = /^[^_]/.test(attributeOf(form, 'target') ?? '');
      if (hasOwnFrame || !leadForms(campaign).includes(form)) HTMLFormElement.prototype.submit.call(form);
      else send(campaign, flow, form);
    };
  }
}

/** Acts after the form's own listeners, even if one of them stops the event from bubbling. */
function followSubmit(campaign: Element, flow: CampaignFlow, event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  const { submitter } = event;
  // With `form="…"`, the button may be in the slot and its form elsewhere.
  if (!slotted(campaign).some((element) => element === form || element === submitter)) return;
  // Such a button only closes the dialog around the campaign.
  if (submitter && attributeOf(submitter, 'formmethod')?.toLowerCase() === 'dialog') return;
  const last = campaign.contains(form) ? campaign : form;
  const onSubmit = (heard: Event): void => {
    const isLastTurn = heard === event && (event.cancelBubble || event.currentTarget === last);
    // A form whose own script has taken the submit over calls `acceptLead()` when it is done.
    if (!isLastTurn || event.defaultPrevented) return;
    event.preventDefault();
    // The browser has validated, as far as `novalidate` allows, unless a script made the event up.
    if (event.isTrusted || form.reportValidity()) send(campaign, flow, form, submitter);
  };
  for (const target of [form, last]) target.addEventListener('submit', onSubmit, { once: true });
}

export function followForms(scope: Scope, campaign: Element, flow: CampaignFlow): void {
  scope.listen(campaign.getRootNode(), 'submit', (event) => followSubmit(campaign, flow, event), true);
  // A form may arrive at any time before the player turns to it.
  scope.listen(campaign, 'focusin', () => prepareForms(campaign, flow));
  // `HTMLFormElement.prototype.submit.call(form)` shows only as a navigation, in browsers that report one.
  const { navigation } = scope.window as { navigation?: EventTarget };
  if (!navigation) return;
  scope.listen(navigation, 'navigate' as never, (event: Event & { sourceElement?: unknown }) => {
    const form = event.sourceElement as HTMLFormElement;
    if (!leadForms(campaign).includes(form)) return;
    event.preventDefault();
    send(campaign, flow, form);
  });
}
