// Who gets out first, and what others can do to someone who is out or nearly so.
import { expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { drawn, person, program } from './support.ts';

test.each([
  ['E2', 1, '2'],
  ['E..2', 1, '2'],
  ['E2', 0, '1'],
])(
  'a long run onto the exit is overtaken by a nearer rival only if they have the gold (%s, %i)',
  (end, gold, winnerId) => {
    const table = drawn([`1...................${end}`], { win: 1 });
    [table.raider(1).gold, table.raider(2).gold] = [1, gold];
    table.run(1, 'E');
    table.wait(100);
    table.run(2, 'W');
    table.wait(8000);
    expect(dungeon.outcome(table.raid).flatMap(({ ending, playerId }) => (ending === 'won' ? playerId : []))).toEqual([
      winnerId,
    ]);
  },
);

test('someone who has just run onto the exit with enough gold is not moved aside', () => {
  const table = drawn(['#######', '#1.E.G#', '###2###'], { win: 1 });
  table.raider(1).gold = 1;
  table.wait(9000);
  table.run(1, 'NNNNE');
  table.run(2, 'N');
  table.wait(3000);
  expect(table.raider(1).escapedAt).toBeDefined();
});

test('a team raid stops pausing once someone is out, so that an idle teammate cannot keep them waiting', () => {
  const table = drawn(['1GE.2G#'], { mode: 'team', win: 1 });
  table.walk(2, 'Ep');
  expect(dungeon.patience(table.raid).pauseAfterMs).not.toBeNull();
  table.walk(1, 'EpE');
  table.wait(1000);
  expect([table.raider(1).escapedAt > 0, dungeon.patience(table.raid).pauseAfterMs]).toEqual([true, null]);
});

test("a stranger's program that joins after a team is out costs it no points", () => {
  const table = drawn(['1GE.2G#', '##b####'], { mode: 'team', win: 2 });
  table.raider({ id: 'cpu:1' }).bot.dueAt = 20_000;
  table.walk(2, 'Ep');
  table.walk(1, 'EpE');
  table.walk(2, 'WWW');
  table.act(program, { do: 'join', owner: person(9) });
  table.act(program, { do: 'leave' });
  table.wait(60_000);
  expect(dungeon.outcome(table.raid).map(({ pushover }) => pushover)).toEqual([false, false]);
});
