/** What counts as an email address, for the server and the configurator alike. */

const LONGEST_ADDRESS = 254;
const LOCAL_PART = /^[^\s\p{C}@.,;:<>()[\]\\"]+$/u;
const DOMAIN = /^([\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u;

/** Whether mail can be sent to it, and to nobody else with it. */
export function isAddress(text: string): boolean {
  const [local = '', domain = '', ...rest] = text.split('@');
  return (
    text.length <= LONGEST_ADDRESS &&
    !rest.length &&
    local.split('.').every((part) => LOCAL_PART.test(part)) &&
    DOMAIN.test(domain)
  );
}
