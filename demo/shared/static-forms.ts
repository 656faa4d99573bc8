/** On a static host the example forms have no action, so the campaign accepts them in the page. This says so. */
const roots = [document, ...[...document.querySelectorAll('template')].map(({ content }) => content)];

for (const form of roots.flatMap((root: ParentNode) => [...root.querySelectorAll('form[slot="lead"]')])) {
  const note = document.createElement('small');
  note.textContent = 'This is an example: nothing is sent.';
  note.style.cssText = 'display: block; text-align: center';
  form.append(note);
}

// Without this, the campaign warns that the lead goes nowhere.
document.addEventListener('LeadSubmitted', (event) =>
  (event as Event & { waitUntil(promise: Promise<void>): void }).waitUntil(Promise.resolve()),
);
