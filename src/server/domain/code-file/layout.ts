/** Finds where the codes are among a file's first rows. It throws when unsure, since a wrong guess would reach a winner. */
import type { Row } from './rows.js';

export interface LayoutOptions {
  /** A heading, or a position counted from 1. */
  column?: string;
  /** False when the first row is known to hold a code. */
  header?: boolean;
}

export interface Layout {
  column: number;
  /** The index of the first row with a code. */
  start: number;
  header?: Row;
  width: number;
}

/** A dot stands for an accented letter, which may be in any encoding. */
const CODE_WORD =
  '(codes?|c.digos?|codic[ei]|kody?|coupons?|cup.n|cupones|cupom|vouchers?|gutscheine?|коды?|コード)';
const KIND =
  '(discount|coupon|promo|promotion|promotional|voucher|gift ?(card)?|unique|redemption|redeem|reward|prize|claim|offer|rabatt|gutschein|kortings|promocional|de descuento|de r.duction|sconto|промо)';
const CODE_HEADING = new RegExp(`^(${KIND} ?)?${CODE_WORD}( ${KIND})?:?$`);
const DATE_AMOUNT_OR_EMAIL = /^\d{1,4}([-/.])\d\d?\1\d{1,4}(T.*)?$|^\D?[\d.,]*[.,]\d+\D?$|E[+]\d+$|%$|@/i;
const MAX_ROWS_ABOVE_HEADER = 30;

export const quote = (text: string): string =>
  JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

const normalize = (heading: string): string => heading.toLowerCase().replace(/[\s_-]+/g, ' ');
const isCodeHeading = (cell: string): boolean => CODE_HEADING.test(normalize(cell));
const hasDigit = (text: string): boolean => /\d/.test(text);
const countFilled = ({ cells }: Row): number => cells.filter(Boolean).length;
const valuesIn = (rows: Row[], column: number): string[] => rows.flatMap(({ cells }) => cells[column] || []);
const most = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

/** Some gift cards are printed in groups, as 1234 5678. Any other text with a space is prose. */
export const isProse = (text: string): boolean =>
  /\s/.test(text) && !/^[A-Z\d]{2,6}( [A-Z\d]{2,6})+$/.test(text);

function holdsCodes(values: string[]): boolean {
  const couldBeCode = (value: string): boolean =>
    value.length >= 4 && !isProse(value) && !DATE_AMOUNT_OR_EMAIL.test(value) && !/^\d{1,5}$/.test(value);
  return most(values, couldBeCode) && new Set(values).size > values.length / 2;
}

/** Whether a first value is so unlike the others that it may be a heading. */
function isUnlikeOthers(first: string, others: string[]): boolean {
  if (!others.length) return false;
  const isWord = (text: string): boolean => /^\p{Lu}?[\p{Ll}_]+$/u.test(text);
  if (isWord(first)) return !others.some(isWord);
  if (others.some(({ length }) => length === first.length)) return false;
  if (/\s/.test(first)) return true;
  if (!hasDigit(first)) return most(others, hasDigit);
  return others.length >= 10 && others.every(({ length }) => length === others[0]!.length);
}

/** Words above a column of amounts or dates are headings, whatever their language. */
function isHeaderOverNumbers(row: Row, below: Row[]): boolean {
  const isNumeric = (value: string): boolean => /^[^\p{L}]+$/u.test(value);
  return (
    countFilled(row) > 1 &&
    !row.cells.some(hasDigit) &&
    row.cells.some((cell, column) => cell && most(valuesIn(below, column), isNumeric))
  );
}

function findHeader(rows: Row[], isTable: boolean, name: string | undefined): number {
  const top = rows.slice(0, MAX_ROWS_ABOVE_HEADER);
  const isHeading =
    name === undefined ? isCodeHeading : (cell: string): boolean => normalize(cell) === normalize(name);
  const isHeaderRow = (row: Row | undefined): boolean =>
    !!row && row.cells.some(isHeading) && (name !== undefined || !isTable || countFilled(row) > 1);
  let index = top.findIndex(isHeaderRow);
  if (index < 0 && name === undefined) {
    index = top.findIndex((row, at) => isHeaderOverNumbers(row, rows.slice(at + 1)));
  }
  // A title or a row of group names may use the same word as the heading under it.
  while (index >= 0 && isHeaderRow(top[index + 1])) index++;
  return index;
}

function columnError(reason: string, row: Row): Error {
  const columns = row.cells.map((cell, index) => `${index + 1} ${quote(cell)}`).join(', ');
  return new Error(`${reason} Give --column with a heading or a number. Line ${row.line} has: ${columns}.`);
}

function chooseColumn(header: Row | undefined, body: Row[], wanted: string | undefined): number {
  const shown = header ?? body[0]!;
  const width = Math.max(shown.cells.length, ...body.map(({ cells }) => cells.length));
  const all = Array.from({ length: width }, (_, column) => column);
  const heading = (column: number): string => header?.cells[column] ?? '';
  const used = all.filter((column) => heading(column) || valuesIn(body, column).length);
  let found: number[];
  if (wanted !== undefined) {
    found = all.filter(
      (column) => wanted === `${column + 1}` || normalize(wanted) === normalize(heading(column)),
    );
    if (!found.length) throw columnError(`It has no column ${quote(wanted)}.`, shown);
  } else if (header) found = used.filter((column) => isCodeHeading(heading(column)));
  else found = used.length === 1 ? used : used.filter((column) => holdsCodes(valuesIn(body, column)));
  if (found.length !== 1) throw columnError('It is not clear which column holds the codes.', shown);
  return found[0]!;
}

export function findLayout(rows: Row[], { column: wanted, header: mayHaveHeader }: LayoutOptions): Layout {
  const isTable = most(rows, (row) => countFilled(row) > 1);
  const name = wanted === undefined || /^\d+$/.test(wanted) ? undefined : wanted;
  const headerIndex = mayHaveHeader === false ? -1 : findHeader(rows, isTable, name);
  const header = rows[headerIndex];
  const isTitle = (row: Row): boolean =>
    isTable ? countFilled(row) === 1 && row.cells.some(isProse) : row.cells.some(isProse);
  const isUnits = (row: Row): boolean => row.cells.every((cell) => /^([([].*[)\]]|-)?$/.test(cell));

  let start = headerIndex + 1;
  while (mayHaveHeader !== false && rows[start] && (header ? isUnits : isTitle)(rows[start]!)) start++;
  const body = rows.slice(start);
  if (!body.length) throw new Error('It holds no codes.');

  const column = chooseColumn(header, body, wanted);
  const [first = '', ...others] = valuesIn(body, column);
  if (!header && mayHaveHeader !== false && isUnlikeOthers(first, others)) {
    throw new Error(
      `Its first value, ${quote(first)}, is unlike the others. ` +
        `If it is a heading, give --column ${quote(first)}. If it is a code, give --no-header.`,
    );
  }
  const isLikeTheCodes = (value = ''): boolean =>
    hasDigit(value) &&
    holdsCodes([value]) &&
    [first, ...others].some(({ length }) => length === value.length);
  const stray = rows.slice(0, start).find((row) => row !== header && isLikeTheCodes(row.cells[column]));
  if (header && stray) {
    throw new Error(
      `Line ${stray.line} looks like a code, but stands above the heading on line ${header.line}. ` +
        'Remove one of the two, or give --no-header if both are codes.',
    );
  }
  const lengths = body.map(({ cells }) => cells.length);
  return {
    column,
    start,
    header,
    width: Math.max(header?.cells.length ?? 0, isTable ? Math.max(...lengths) : column + 1),
  };
}
