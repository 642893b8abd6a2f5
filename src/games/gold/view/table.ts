import { codeBlock } from '../../words.ts';
import { AXES, type Room } from '../rules/building.ts';

export interface GuessRow {
  room: Room;
  figure: string;
  remark: string;
}

/** A line for each guess. Figures stand right-aligned under their heading, however long that is. */
export function guessTable(headings: Omit<GuessRow, 'room'>, rows: GuessRow[]): string {
  const width = Math.max(...[headings, ...rows].map(({ figure }) => figure.length));
  const line = (cells: (string | number)[], { figure, remark }: Omit<GuessRow, 'room'>): string =>
    [...cells.map((cell) => String(cell).padStart(2)), figure.padStart(width), remark].join(' ').trimEnd();
  return codeBlock([line(['#', ...AXES], headings), ...rows.map((row, index) => line([index + 1, ...row.room], row))]);
}
