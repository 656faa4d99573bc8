/** Finds the player's own address among a form's fields, whatever the form calls it. */
import type { Lead } from '../../protocol/messages.js';

const ADDRESS = /^[^\s@\p{C}]{1,64}@[^\s@\p{C}]{1,255}$/u;
const EMAIL_FIELD = /mail|correo|courriel/i;

/** A friend's address, or one of the brand's own that a hidden field gives to a form service. */
const OTHER_PERSON_FIELD =
  /friend|(?<!p)refer|invite|recipient|mailing.?list|mail.?to(?![a-z])|(^|[^a-z])(b?cc|list)($|[^a-z])|^to($|[^a-z])/i;

export const normalizeEmail = (email: string): string => email.trim().toLowerCase();

/** Mail for `a+2@x` reaches `a@x`. */
export const withoutTag = (email: string): string => email.replace(/^([^+@]+)\+[^@]*/, '$1');

/** The first address in `email`, or else in a field named like one, or else in any field. */
export function emailOf(lead: Lead): string | null {
  const addressesIn = (names: string[]): string[] =>
    names
      .flatMap((name) => lead[name]!)
      .map(normalizeEmail)
      .filter((value) => ADDRESS.test(value));
  const all = Object.keys(lead);
  const own = all.filter((name) => !OTHER_PERSON_FIELD.test(name));
  const named = own.filter((name) => EMAIL_FIELD.test(name));
  const candidates = [
    ...addressesIn(named.filter((name) => /^e-?mail$/i.test(name))),
    ...addressesIn(named),
    // With no name to go by, a dot in the domain tells an address from a nickname such as `m@x`.
    ...addressesIn(own).filter((address) => /@.+\../.test(address)),
    // Where the player's own field is empty, another's address would make many players one person.
    ...(named.some((name) => lead[name] === '')
      ? []
      : addressesIn([...all.filter((name) => EMAIL_FIELD.test(name)), ...all])),
  ];
  return candidates[0] ?? null;
}
