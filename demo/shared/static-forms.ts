/** On a static host the example forms have no action, so the campaign accepts them in the page. This says so. */
for (const form of document.querySelectorAll('form[slot="lead"]')) {
  const note = document.createElement('small');
  note.textContent = 'This is an example: nothing is sent.';
  note.style.cssText = 'display: block; text-align: center';
  form.append(note);
}

// Without this, the campaign warns that the lead goes nowhere.
document.addEventListener('LeadSubmitted', (event) =>
  (event as Event & { waitUntil(promise: Promise<void>): void }).waitUntil(Promise.resolve()),
);
