/**
 * Each script holds a copy of Lit, and a page may allow the Trusted Types policy `lit-html` to be made only once.
 * So the first script makes it, and leaves it on the document for the others.
 */

/** Holds the policy, `undefined` where none is needed, or `false` where one is needed and was refused. */
const SHARED = 'document[Symbol.for("arcade-elements:lit-html")]';

const REFUSED =
  'Arcade Elements cannot start, because the page refused its Trusted Types policy. ' +
  "Add lit-html 'allow-duplicates' to trusted-types in the Content-Security-Policy.";

/** Statements that run before the bundle, and leave its function if Lit could not render. */
export const MAKE_POLICY = `
if (globalThis.trustedTypes) {
  if (${SHARED} === undefined) {
    try {
      ${SHARED} = trustedTypes.createPolicy("lit-html", { createHTML: (html) => html });
    } catch {
      try {
        document.createElement("template").innerHTML = "<i></i>";
      } catch {
        ${SHARED} = false;
        console.warn(${JSON.stringify(REFUSED)});
      }
    }
  }
  if (${SHARED} === false) return;
}`.replace(/\n */g, '');

export const LIT_HTML_FILE = /\/lit-html\/lit-html\.js$/;

const LIT_POLICY = /\w+\.createPolicy\("lit-html",\{createHTML:\w+=>\w+\}\)/;

export function useSharedPolicy(source: string): { code: string; map: null } {
  if (!LIT_POLICY.test(source))
    throw new Error(`Lit no longer contains ${LIT_POLICY}. Update trusted-types.ts.`);
  return { code: source.replace(LIT_POLICY, SHARED), map: null };
}
