import { LitElement } from 'lit';

/** Each level of nested elements renders only after the one around it. */
async function whenRendered(): Promise<void> {
  const pending = [...document.querySelectorAll('.step, .step *')].filter(
    (element): element is LitElement => element instanceof LitElement && element.isUpdatePending,
  );
  if (!pending.length) return;
  await Promise.all(pending.map((element) => element.updateComplete));
  await whenRendered();
}

/** Unfolds, scrolls to and focuses an element, or the first control in it. Returns whether it exists. */
export async function revealControl(id: string): Promise<boolean> {
  await whenRendered();
  const target = document.getElementById(id);
  if (!target) return false;
  for (const details of document.querySelectorAll('details')) details.open ||= details.contains(target);
  const control = target.querySelector<HTMLElement>('input, select, textarea, button') ?? target;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'center' });
  // After a click or a tap, a browser shows no focus ring.
  (target.closest('.field') ?? target).animate(
    { backgroundColor: ['#ffe9a8', '#ffe9a800'], boxShadow: ['0 0 0 8px #ffe9a8', '0 0 0 8px #ffe9a800'] },
    { duration: 1800, easing: 'ease-in' },
  );
  return true;
}
