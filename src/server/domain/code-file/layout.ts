/** Finds where the codes are among a file's first rows. It asks when unsure, since a wrong guess would reach a winner. */
import type { Row } from './rows.js';

/** `column` is a heading, or a position counted from 1. `header` is false when the first row holds a code. */
export type LayoutOptions = { column?: string; header?: boolean };
/** `start` is the index of the first row with a code, and `first` is that code. */
type Layout = { headings: string[]; column: number; start: number; first: string; isTable: boolean };

/** A dot stands for an accented letter, which may be in any encoding. */
const CODE = 'codes?|c.digos?|codic[ei]|kody?|coupons?|cup.n(es)?|cupom|vouchers?|gutscheine?|коды?|コード';
const KIND =
  'discount|coupon|promo(tion|tional|cional)?|voucher|gift ?(card)?|unique|redemption|redeem|reward|prize|claim|offer|rabatt|gutschein|kortings|de descuento|de r.duction|sconto|промо';
export const CODE_HEADING = RegExp(`^((${KIND})[ _-]?)?(${CODE})([ _-](${KIND}))?:?$`, 'i');
const HEADING_WORD = RegExp(`${CODE}|${KIND}|serial|number|token|column|batch|card|\\b(pin|key|id)\\b`, 'i');
const NUMBER_DATE_OR_EMAIL = /^\d{1,5}$|^\d{1,4}([-/.])\d\d?\1\d|^\D?[\d.,]{0,20}[.,]\d+\D?$|E\+\d+$|%$|@/i;
export const WORD = /^\p{Lu}?[\p{Ll}_]{2,}:?$/u;
/** Some gift cards are printed in groups, as 1234 5678. Any other text with a space is prose. */
export const PROSE = /^(?![A-Z\d]{2,6}( [A-Z\d]{2,6})+$).*\s/;

export const quote = (text: string): string => JSON.stringify(text.replace(/(?<=^.{60}).+/s, '…'));
const normalize = (heading = ''): string => heading.toLowerCase().replace(/[\s_-]+/g, ' ');
const couldBeCode = (text = ''): boolean =>
  !!text[3] && !PROSE.test(text) && !NUMBER_DATE_OR_EMAIL.test(text);
const width = ({ cells }: Row): number => cells.filter(Boolean).length;
const valuesIn = (rows: Row[], column: number): string[] => rows.flatMap(({ cells }) => cells[column] || []);
const most = <T>(all: T[], test: (item: T) => boolean): boolean => all.filter(test).length > all.length / 2;

/** Whether a first value has a trait that headings have, and that the values under it lack. */
function mayBeHeading(first: string, others: string[]): boolean {
  if (!others.length) return HEADING_WORD.test(first) && !/\d/.test(first);
  const count = (trait: RegExp): number => others.filter((value) => trait.test(value)).length;
  const strong = [/^\D+$/, HEADING_WORD];
  const weak = [WORD, /\p{L}/u, /\p{Ll}/u, /[\s_#:.(]/, /^\p{L}{4,}\W?\d*$/u];
  if (most(others, ({ length }) => length === others.at(-1)!.length))
    weak.push(RegExp(`^.{${first.length}}$`));
  const isRare = (trait: RegExp): boolean => count(trait) < (strong.includes(trait) ? others.length / 2 : 1);
  return [...strong, ...weak].some((trait) => trait.test(first) && isRare(trait));
}

function findHeader(top: Row[], isTable: boolean, name?: string): Row | undefined {
  if (name) return top.find(({ cells }) => cells.map(normalize).includes(normalize(name)));
  const candidates = top.filter(({ cells }) => !cells.some((cell) => /\d./.test(cell) && couldBeCode(cell)));
  const named = candidates.filter(({ cells }) => cells.some((cell) => CODE_HEADING.test(cell)));
  // A title may use the same word as the heading under it, but it fills fewer cells.
  const [widest] = named.sort((one, other) => width(other) - width(one));
  if (!isTable || (widest && width(widest) > 1)) return widest;
  // Words above a row with digits are headings, whatever their language.
  const [first, second] = top.filter((row) => width(row) > 1);
  const isWords = first?.cells.every((cell) => !cell || (/\p{Ll}/u.test(cell) && !/\d/.test(cell)));
  return isWords && /\d/.test(second?.cells.join() ?? '') ? first : undefined;
}

function chooseColumn(header: Row | undefined, body: Row[], wanted?: string): number {
  const { line, cells } = header ?? body[0]!;
  const isList = most(body, (row) => width(row) === 1);
  const found = [...cells.keys()].filter((column) => {
    const [heading, values] = [header?.cells[column] ?? '', valuesIn(body, column)];
    if (wanted) return wanted === `${column + 1}` || normalize(wanted) === normalize(heading);
    if (header) return CODE_HEADING.test(heading);
    if (isList) return values.length > body.length / 2;
    return most(values, couldBeCode) && new Set(values).size > values.length / 2;
  });
  if (found.length === 1) return found[0]!;
  const reason = wanted && !found.length ? `It has no column ${quote(wanted)}` : 'The column is not clear';
  const columns = cells.map((cell, index) => `${index + 1} ${quote(cell)}`).join(', ');
  throw new Error(`${reason}. Give --column with a heading or a number. Line ${line} has: ${columns}.`);
}

export function findLayout(rows: Row[], options: LayoutOptions): Layout {
  const [isTable, mayHaveHeader] = [most(rows, (row) => width(row) > 1), options.header !== false];
  const name = options.column?.replace(/^\d\d?$/, '');
  const header = mayHaveHeader ? findHeader(rows.slice(0, 30), isTable, name) : undefined;
  const above = header ? rows.indexOf(header) : -1;
  const isTitle = (row: Row): boolean => PROSE.test(row.cells.find(Boolean)!) && (!isTable || width(row) < 2);
  const isUnits = (row: Row): boolean => row.cells.every((cell) => /^([([].*[)\]]|-)?$/.test(cell));
  const start = rows.findIndex(
    (row, at) => !mayHaveHeader || (at > above && !(header ? isUnits : isTitle)(row)),
  );
  if (start < 0) throw new Error('It holds no codes.');

  const column = chooseColumn(header, rows.slice(start), options.column);
  const [first = '', ...others] = valuesIn(rows.slice(start), column);
  const flags = `give --column ${quote(header?.cells[column] ?? first)}. If it is a code, give --no-header.`;
  if (!header && mayHaveHeader && mayBeHeading(first, others))
    throw new Error(`Its first value, ${quote(first)}, may be a heading. If so, ${flags}`);
  const isCode = (text = ''): boolean => couldBeCode(text) && !WORD.test(text) && !CODE_HEADING.test(text);
  const stray = !name && rows.find(({ cells }, at) => at < above && isCode(cells[column]));
  if (stray)
    throw new Error(`Line ${stray.line} looks like a code above the heading. If it is not, ${flags}`);
  return { headings: header?.cells ?? [], column, start, first, isTable };
}
