import { expect, test } from 'vitest';
import { chancesOverTime } from '../../../src/games/chutes/rules/history.ts';
import { chancesAt } from '../../../src/games/chutes/rules/odds.ts';
import { seatOnTurn } from '../../../src/games/chutes/rules/state.ts';
import { ann, bob, cy, openTable, startTable } from './table.ts';

function takeTurn(table) {
  const { player } = seatOnTurn(table.state);
  table.context.now += 2000;
  if (player.id.startsWith('cpu:')) table.wait();
  else table.spin(player);
}

test.each([1, 2, 3, 4, 5])(
  'the chart is the chances that the board showed, with a latecomer and a leaver (%i)',
  (seed) => {
    const table = openTable({ board: 'classic', cpus: 1, dropIn: true }, seed);
    const shown = [];
    const note = () => shown.push(chancesAt(table.state));
    const events = { 1: () => table.act(bob, { do: 'join' }), 3: () => table.act(cy, { do: 'join' }) };
    events[8 + seed] = () => table.act(bob, { do: 'leave' });
    note();
    for (let step = 0; !table.state.end; step++) {
      (events[step] ?? takeTurn)(table);
      note();
    }
    const expected = table.state.seats.map((seat) => shown.map((chances) => chances.get(seat) ?? null));
    expect(chancesOverTime(table.state)).toEqual(expected);
  },
);

test("the finish names the winner's lowest chance, and draws it as a picture and as text", () => {
  const table = startTable(2);
  // Bob gets to 49 and sticks there, while Ann takes the ladders from 4 and 34.
  for (const [own, rival] of [
    [1, 4],
    [1, 6],
    [1, 3],
    [1, 3],
    [6, 6],
    [3, 6],
  ]) {
    table.spin(ann, own);
    table.spin(bob, rival);
  }
  table.spin(ann, 4);
  const { callout, picture } = table.view();
  const lowest = Math.min(...chancesOverTime(table.state)[0]);
  expect(lowest).toBeLessThan(0.2);
  expect(callout).toContain(`Won from **${Math.round(lowest * 100)}%**`);
  expect(picture.alt).toContain('which Fox won');
  expect(picture.text()).toMatch(/^F [▁-▇]{13}█\nT [▁-█]{13}▁$/m);
});

test('a winner whose odds never fell is not said to have come back', () => {
  const table = startTable(2);
  for (const own of [4, 6, 3]) {
    table.spin(ann, own);
    table.spin(bob, 1);
  }
  table.spin(ann, 4);
  expect(table.view().callout).toContain('never fell');
});

test.each([1, 2, 6])('the log of a table of %i holds one move for each seat', (people) => {
  const table = startTable(people, { board: 'classic' });
  for (let turn = 0; turn < people + 3; turn++) takeTurn(table);
  expect(table.view().sections[1].text.split('\n')).toHaveLength(people);
});
