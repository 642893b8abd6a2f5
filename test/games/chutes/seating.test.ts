import { describe, expect, test } from 'vitest';
import { chutes } from '../../../src/games/chutes/game.ts';
import { seatName } from '../../../src/games/table/view.ts';
import { english } from '../../../src/language/catalogues.ts';
import { ann, bob, cy, openTable, PEOPLE, startTable, TIMEOUT_MS } from './table.ts';

const names = (table) => table.state.seats.map((seat) => seatName(english, seat).replaceAll('*', '')).join(', ');

describe('the lobby', () => {
  test('people sit ahead of CPUs, take their seats when the table is full, and stop at six', () => {
    const table = openTable({ cpus: 5 });
    table.act(bob, { do: 'join' });
    expect(names(table)).toBe('Ann, Bob, CPU 1, CPU 2, CPU 3, CPU 4');
    expect(table.act(bob, { do: 'join' })).toBe('seated');
    expect(table.act(ann, { do: 'cpus', count: 5 })).toBe('full');
    expect(
      PEOPLE.slice(2)
        .map((guest) => table.act(guest, { do: 'join' }))
        .at(-1),
    ).toBe('full');
    expect(names(table)).toBe('Ann, Bob, Cy, Di, Ed, Flo');
    expect(new Set(table.state.seats.map((seat) => seat.token)).size).toBe(6);
  });

  test('a double press adds one CPU', () => {
    const table = openTable();
    const add = table.view().rows[2][0].intent.act;
    table.act(ann, add);
    table.act(ann, add);
    expect(names(table)).toBe('Ann, CPU 1');
    table.act(ann, table.view().rows[2][1].intent.act);
    expect(names(table)).toBe('Ann');
  });

  test('choosing a token takes a seat; a CPU gives its token up and a person does not', () => {
    const table = openTable({ cpus: 1 });
    expect(table.act(bob, { do: 'token', token: 'fox' })).toBe('tokenTaken');
    expect(names(table)).toBe('Ann, CPU 1');
    table.act(bob, { do: 'token', token: 'turtle' });
    expect(table.state.seats.map((seat) => seat.token)).toEqual(['fox', 'turtle', 'pig']);
  });

  test('the host starts the game; once they walk off, anyone seated can', () => {
    const table = openTable();
    table.act(bob, { do: 'join' });
    expect(table.act(bob, { do: 'start' })).toBe('notHost');
    expect(table.act(bob, { do: 'cpus', count: 1 })).toBe('notHost');
    expect(table.spin(bob)).toBe('notStarted');
    table.wait();
    expect(table.context.now).toBe(TIMEOUT_MS);
    expect(table.view().callout).toContain('Anyone seated can press **Start**');
    expect(table.act(cy, { do: 'start' })).toBe('joinFirst');
    expect(table.act(bob, { do: 'start' })).toBeUndefined();
  });

  test('a host cannot put off the time from which anyone can start', () => {
    const table = openTable();
    table.act(bob, { do: 'join' });
    table.context.now = TIMEOUT_MS - 1000;
    for (const action of [
      { do: 'cpus', count: 1 },
      { do: 'token', token: 'pig' },
      { do: 'party', isOn: true },
    ])
      expect(table.act(ann, action)).toBeUndefined();
    table.wait();
    expect([table.context.now, table.act(bob, { do: 'start' })]).toEqual([TIMEOUT_MS, undefined]);
  });

  test('a lobby full of people invites nobody else, and one full of CPUs does', () => {
    const table = openTable({ cpus: 5 });
    expect(table.view().callout).toContain('**Join**');
    for (const guest of PEOPLE.slice(1, 6)) table.act(guest, { do: 'join' });
    expect(table.view().callout).not.toContain('**Join**');
  });

  test('a host who leaves hands the lobby on, and the last to leave closes it without results', () => {
    const table = openTable({ cpus: 1 });
    table.act(bob, { do: 'join' });
    table.act(ann, { do: 'leave' });
    expect(table.act(bob, { do: 'cpus', count: 2 })).toBeUndefined();
    table.act(bob, { do: 'leave' });
    expect(table.results()).toEqual([]);
  });
});

describe('latecomers', () => {
  test('a drop-in game can be joined through its second round, by button or by command', () => {
    const table = openTable({ cpus: 1, dropIn: true });
    table.spin(ann, 1);
    table.wait();
    table.spin(ann, 1);
    expect(table.spin(bob)).toBe('joinFirst');
    table.act(bob, { do: 'join' });
    table.act(cy, { do: 'spin' });
    expect(names(table)).toBe('Ann, CPU 1, Bob, Cy');
    table.wait();
    table.spin(bob);
    table.spin(cy);
    expect(table.act(PEOPLE[3], { do: 'join' })).toBe('tooLate');
  });

  test('a game started from a lobby takes nobody else', () => {
    expect(startTable(2).act(cy, { do: 'join' })).toBe('tooLate');
  });

  test('a leaver cannot come back', () => {
    const table = openTable({ cpus: 1, dropIn: true });
    table.act(bob, { do: 'join' });
    table.act(bob, { do: 'leave' });
    expect(table.act(bob, { do: 'join' })).toBe('hasLeft');
    expect(table.act(bob, { do: 'spin' })).toBe('hasLeft');
  });
});

test('a rematch keeps the board, the moves and the CPUs, and opens a lobby if other people played', () => {
  const table = openTable({ board: 'classic', moves: 'manual', cpus: 2, dropIn: true });
  expect(chutes.rematch(table.state)).toEqual({ board: 'classic', moves: 'manual', cpus: 2, dropIn: true });
  table.act(bob, { do: 'join' });
  expect(chutes.rematch(table.state).dropIn).toBe(false);
});
