// A finished raid's picture, alt text and recording show the same winners and places as its results.
import { expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { figureOf } from '../../../src/games/dungeon/picture/scene.ts';
import { knownRaid } from '../../../src/games/dungeon/rules/sight.ts';
import { renderPng } from '../../../src/pictures/render.ts';
import { drawn } from './support.ts';

/** Each raider's score, cell and kind. */
const recorded = ({ raid }) => {
  const snapshot = dungeon.recording.snapshotOf(raid);
  return raid.seats.map(({ seat }) => snapshot[seat].slice(2));
};

test('a team that leaves by one exit stands side by side, each crowned and in first place', () => {
  const table = drawn(['#321E.......#'], { mode: 'team', win: 3 });
  for (const [index, gold] of [1, 5, 2].entries()) table.raider(index + 1).gold = gold;
  for (const who of [1, 2, 3]) table.walk(who, 'E'.repeat(who));
  expect(table.raid.end).toBe('played');
  const parts = recorded(table);
  expect(parts.map(([, cell]) => cell)).toEqual([3, 4, 5]);
  expect(new Set(parts.map(([score, , kind]) => `${score} ${kind}`))).toEqual(new Set([`${parts[0][0]} pw`]));
  expect(table.view().picture.alt).toMatch(/^Wearing a crown: \w+, \w+, \w+\./);
  expect(table.view().picture.text()).toMatch(/^#..[A-Z]{3}\.+#/im);
});

test('the picture of a team shows a member who got out with less gold than another', async () => {
  const table = drawn(['#21E.......#'], { mode: 'team', win: 3 });
  table.raider(1).gold = 5;
  for (const who of [1, 2]) table.walk(who, 'E'.repeat(who));
  const withBoth = await renderPng(table.view().picture);
  Object.assign(table.raider(2), { escapedAt: undefined, hasLeft: true });
  expect(withBoth.equals(await renderPng(table.view().picture))).toBe(false);
});

test('a raid that a moderator stopped crowns nobody, even someone who got out', () => {
  const table = drawn(['#2...1E#'], { mode: 'team', win: 1 });
  table.raider(1).gold = 1;
  table.walk(1, 'E');
  table.raid.end = 'stopped';
  expect([dungeon.recording.hasWinner(table.raid), /crown/.test(table.view().picture.alt)]).toEqual([false, false]);
});

test('whoever leads when time runs out is crowned', () => {
  const table = drawn(['#1..G..2...E#'], { win: 5 });
  table.walk(1, 'E');
  table.walk(2, 'E');
  table.raider(2).gold = 2;
  table.raid.endsAt = table.context.now + 1000;
  table.wait(2000);
  const known = knownRaid(table.raid);
  expect(known.seats.map((raider) => figureOf(known, raider, 0).isWinner)).toEqual([false, true]);
  expect(table.view().picture.alt).toMatch(/^Wearing a crown: \w+\./);
});

test('someone who rejoined and lost takes no place from those who stayed', () => {
  const table = drawn(['#2...3...1E#'], { win: 1 });
  table.walk(2, 'E');
  table.walk(3, 'E');
  Object.assign(table.raider(2), { leftAt: 0, gold: 8 });
  table.raider(1).gold = 1;
  table.walk(1, 'E');
  expect(dungeon.outcome(table.raid).map(({ ending, place }) => [ending, place])).toEqual([
    ['won', 1],
    ['quit', undefined],
    ['lost', 2],
  ]);
  expect(recorded(table).map(([score]) => score)).toEqual([-0, null, -1]);
});
