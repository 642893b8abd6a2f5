// A hunt's guesses as a table in a code block.
import stringWidth from 'string-width';
import type { Catalogue } from '../../../language/catalogues.ts';
import { codeBlock } from '../../words.ts';
import { AXES } from '../rules/building.ts';
import type { Reading } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';

export const GUESSES_LISTED = 4;

export interface GuessRow {
  reading: Reading;
  figures: string[];
  remark: string;
  /** Lines of their own under the row. */
  below?: string[];
}

/** Width in terminal columns, where a Japanese letter takes two. Plain ASCII skips the slow measurement. */
const widthOf = (cell = ''): number => (/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell));

/** A line for each guess. Figures stand right-aligned under their headings, however long those are. */
export function guessTable(headings: string[], rows: GuessRow[]): string {
  const heads = ['#', ...AXES, ...headings];
  const cells = rows.map(({ reading, figures }) => [reading.number, ...reading.room, ...figures].map(String));
  const widths = heads.map((head, column) => Math.max(2, widthOf(head), ...cells.map((row) => widthOf(row[column]))));
  const line = (row: string[] = [], remark = ''): string =>
    [...row.map((cell, column) => ' '.repeat((widths[column] ?? 0) - widthOf(cell)) + cell), remark]
      .join(' ')
      .trimEnd();
  const body = rows.flatMap(({ remark, below = [] }, index) => [
    line(cells[index], remark),
    ...below.map((text) => `   ${text}`),
  ]);
  return codeBlock([line(heads), ...body]);
}

export function readingsTable(readings: Reading[], warmest: Reading | undefined, { gold }: Catalogue): string {
  const rows = readings.map((reading) => {
    const remark = reading === warmest ? 'warmest' : reading.trend;
    return {
      reading,
      figures: [gold.signal({ signal: reading.signal }), String(reading.away)],
      remark: remark === 'first' ? '' : gold.remark[remark](),
    };
  });
  return guessTable([gold.column.signal(), gold.column.away()], rows);
}

/** The latest few guesses, with the warmest always among them. */
export function listedOf({ readings, warmest }: KnownHunt): Reading[] {
  const latest = readings.slice(-GUESSES_LISTED);
  return !warmest || latest.includes(warmest) ? latest : [warmest, ...latest.slice(1)];
}
