// The example's form has no action. This accepts it in the page, so that no visitor's address is sent or stored.
document.addEventListener('LeadSubmitted', (event) => event.waitUntil(Promise.resolve()));
