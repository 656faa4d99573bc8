/** The globals that Lit's browser build reads as it loads. See load-lit.ts. */
const STAND_INS: PropertyDescriptorMap = {
  document: { value: { createTreeWalker: () => ({}) } },
  // Lit's Node build has set `customElements` by the time it reads this, and must keep its own stand-in.
  HTMLElement: { get: () => (globalThis.customElements ? undefined : class {}) },
};

const missing = Object.keys(STAND_INS).filter((name) => !(name in globalThis));
for (const name of missing)
  Object.defineProperty(globalThis, name, { ...STAND_INS[name], configurable: true });

export function removeStandIns(): void {
  for (const name of missing) Reflect.deleteProperty(globalThis, name);
}
