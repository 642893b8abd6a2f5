import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { guessTable } from '../../src/games/gold/view/guess-table.ts';

test('a text table lines up under headings in any script', () => {
  const rows = [{ reading: { number: 1, room: [1, 20, 3] }, figures: ['746,6', '1\u202f000'], remark: '' }];
  const [, head, row] = guessTable(['信号の強さ', 'расстояние'], rows).split('\n');
  const endsOf = (line) => [...line.matchAll(/[^ ]+/g)].map((cell) => stringWidth(line.slice(0, cell.index) + cell[0]));
  expect(endsOf(head)).toHaveLength(6);
  expect(endsOf(row)).toEqual(endsOf(head));
});
