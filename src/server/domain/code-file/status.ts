/** Reads the columns in which a shop says that a code is used, expired or switched off. */
const FILLER =
  /\b(is|has|been|already|times|total|in|number|num|no|of|count|quantity|at|on|by|date|last|current|async|per|code|coupon|voucher|post)\b/g;
const USED = 'used|redeemed|claimed|spent|eingel.st|verwendet|usado|canjeado|utilizado|resgatado|utilis.e?';
const USES = `(${USED}|uses?|usages?|redemptions?|usos|utilisations|einl.sungen)`;
const EXPIRED = 'expired|abgelaufen|caducado|expirado|expir.e?';
const ENDS = `${EXPIRED}|expir(es|y|ation)|ends?|valid (until|to)|g.ltig bis|ablaufdatum|caducidad|validade`;
const OFF = 'inactive|disabled|deactivated|void(ed)?|cancell?ed|revoked|deleted|archived|inaktiv|inactivo';
const ON = 'active|enabled|valid|available|unused|unredeemed|unclaimed|aktiv|ac?tivo|actif|disponible';
const whole = (pattern: string): RegExp => RegExp(`^(${pattern})$`, 'i');
const NO = whole('|-|0+([.,]0+)?|0000-.*|n|no|non|n.o|nein|false|falsch|falso|faux|never|none|null|n/a');
const YES = whole('1|x|y|yes|ja|s.|sim|oui|true|wahr|verdadero|vrai');
const SPENT = whole(`(fully |already )?(${USED}|${EXPIRED})( up)?`);
const LIVE = whole(`|${ON}|not (yet )?(${USED})|new|open|ok|ready|live|scheduled|publish(ed)?|created`);
const DEAD = whole(`${OFF}|invalid|exhausted|ended|trash|draft`);
const LIMIT = whole(`(${USES} )?(limit|max|allowed)|(max|maximum|allowed) ${USES}|uses per (coupon|code)`);

/** Undefined where the file is unclear. */
type Answer = boolean | undefined;

/** Whether the day is over, which may depend on whether the day or the month comes first. */
function isPast(text: string, now: number): Answer {
  const [, a, b, year] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b/.exec(text) ?? [];
  const readings = year ? [`${a}/${b}/${year}`, `${b}/${a}/${year}`] : /\b\d{4}\b/.test(text) ? [text] : [];
  // A bare number counts seconds since 1970, or a spreadsheet's days since 1900.
  const seconds = /^\d{10}$/.test(text) ? +text : /^\d{5}(\.\d+)?$/.test(text) && (+text - 25_569) * 86_400;
  const times = seconds ? [seconds * 1000] : readings.map(Date.parse).filter(Boolean);
  const answers = new Set(times.map((time) => time + 86_400_000 < now));
  return answers.size > 1 ? undefined : answers.has(true);
}

/** A limit that is empty, 0 or a word means that there is none. */
function isUsedUp(value: string, limit = '1'): boolean {
  const [, uses, most = limit] = /^(\d{1,6})(?:[.,]0+)?(?: ?\/ ?([^/]+))?$/.exec(value) ?? [];
  return uses ? +uses >= (parseInt(most) || Infinity) : +value !== 0 && !NO.test(value) && !LIVE.test(value);
}

/** The test says for each of a row's cells whether it rules the code out. */
export function statusTest(headings: string[], now: number): (cells: string[]) => Answer[] {
  const columns: [RegExp, (value: string, limit?: string) => Answer][] = [
    [whole(`${USES}( / limit)?`), isUsedUp],
    [
      whole(`(${USES} )?(remaining|left|balance)|remaining ${USES}`),
      (value): Answer => /^\D*0[^1-9]*$/.test(value),
    ],
    [whole(ENDS), (value): Answer => YES.test(value) || (!NO.test(value) && isPast(value, now))],
    [whole(ON), (value): Answer => !!value && (NO.test(value) || DEAD.test(value))],
    [whole(OFF), (value): Answer => !NO.test(value)],
    [
      /\b(status|statut|estado)$/,
      (value): Answer => DEAD.test(value) || (LIVE.test(value) ? false : undefined),
    ],
    [whole('state'), (value): Answer => DEAD.test(value)],
  ];
  const words = headings.map((text) => text.replace(/(?<=[a-z])(?=[A-Z])|[\s_#?:.-]+/g, ' ').toLowerCase());
  const names = words.map((text) => text.replace(FILLER, '').replace(/ +/g, ' ').trim());
  const limit = names.findIndex((name, at) => LIMIT.test(name) || LIMIT.test(words[at]!));
  const tests = names.map((name, at) => columns.find(([heading]) => at !== limit && heading.test(name))?.[1]);
  const limitIn = (cells: string[]): string | undefined => (limit < 0 ? undefined : (cells[limit] ?? ''));
  return (cells) =>
    cells.map((cell, at) => SPENT.test(cell) || (!!tests[at] && tests[at](cell, limitIn(cells))));
}
