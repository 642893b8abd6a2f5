// CSV that a spreadsheet opens as it was meant: no text is run as a formula or turned into a number.
import { stringify } from 'csv-stringify/sync';

/** Excel reads a file as UTF-8 only if it begins with this. */
export const BYTE_ORDER_MARK = '\ufeff';
const LIKE_NUMBER_OR_DATE = /^(?=.*\d)[\d\s.,:/%$€£()+e-]+$|^(true|false)$/i;
/** In many countries Excel begins a new cell at each semicolon, even within quotes that follow a comma. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+@-])/g;

export function csvOf(rows: (string | number | undefined)[][]): string {
  const string = (text: string): string =>
    LIKE_NUMBER_OR_DATE.test(text) ? `'${text}` : text.replace(FORMULA_AFTER_SEMICOLON, ";'");
  // A negative number would be escaped as a formula too.
  const number = (value: number) => ({ value: String(value), escape_formulas: false });
  return stringify(rows, { escape_formulas: true, cast: { string, number } });
}
