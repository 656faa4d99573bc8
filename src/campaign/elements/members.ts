/** How a reward or a ranking finds the campaign around it. */
import type { Scope } from '../../browser/scope.js';
import type { Flow } from '../flow/steps.js';

/** A reward or a ranking inside a campaign. */
export interface Member {
  update(): void;
  /** A reward's key, if this run earns it. `score` counts for a reward by score alone only once `hasEnded`. */
  earnedBy?(prizes: readonly string[], score: number, hasEnded: boolean): string | undefined;
  /** A reward's key. */
  key?(): string;
}

const flows = new WeakMap<Element, Flow>();

export const registerFlow = (flow: Flow): unknown => flows.set(flow.part.element, flow);

/** The flow of the campaign that is, or is around, this element. */
export const flowOf = (element: Element): Flow | undefined => flows.get(element.closest('game-campaign')!);

/** Joins the campaign around `element` until the scope closes. */
export function joinCampaign(scope: Scope, element: Element, member: Member): Flow | undefined {
  const flow = flowOf(element);
  flow?.members.add(member);
  flow?.update();
  scope.onClose(() => flow?.members.delete(member));
  return flow;
}
