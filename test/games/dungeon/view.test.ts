import { expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { textBoard } from '../../../src/games/dungeon/picture/text-board.ts';
import { SIZES } from '../../../src/games/dungeon/rules/plans.ts';
import { knownRaid } from '../../../src/games/dungeon/rules/sight.ts';
import { TOKENS } from '../../../src/games/dungeon/rules/tokens.ts';
import { controller } from '../../../src/games/dungeon/view/controller.ts';
import { seated } from '../../../src/games/table/seats.ts';
import { english } from '../../../src/language/catalogues.ts';
import { renderPng } from '../../../src/pictures/render.ts';
import { drawn, lobby, mapOf, person } from './support.ts';

const now = { now: 0, paused: false, toUnixMs: (ms: number) => ms };

test('every token has its own emoji, and its own letter that is not a tile', () => {
  expect(new Set(TOKENS.map((token) => token.emoji)).size).toBe(25);
  expect(new Set([...TOKENS.map((token) => token.letter), ...'gexp']).size).toBe(29);
});

test("the controller shows one's own view, gold and what is still needed", () => {
  const { raid, walk } = drawn(['#####', '1G.2E', '#.G##'], { win: 2 });
  walk(1, 'Ep');
  const panel = controller(knownRaid(raid), person(1), now);
  expect(panel.callout).toContain('You are 🦊 **Person 1**');
  expect(panel.callout).toMatch(
    /^You hold \*\*1 gold\*\*, and you need \*\*1 more\*\*.*Nearest coin: 1 south, 1 east.$/ms,
  );
  expect(panel.picture.alt).toBe('A close look at you, the Fox: column 2, row 2. You can go south, east, west.');
  expect(panel.picture.text().split('\n')).toEqual(['▪️🟫🟫🟫▪️', '🟫🟫🟫🟫🟫', '🟫⬛🦊⬛🐸', '🟫🟫⬛🪙🟫', '▪️🟫🟫🟫▪️']);
});

test('the board tells of a bump until the next step', () => {
  const { walk, view } = drawn(['1.GE']);
  walk(1, 'N');
  expect(view().text).toContain('0/1 gold · bumped into a wall');
  walk(1, 'E');
  expect(view().text).not.toContain('bumped');
});

test("the finish lifts the fog and shows the winner's path", () => {
  const { raid, walk } = drawn(['1.G.E....G'], { fog: true });
  expect(textBoard(knownRaid(raid), english)).toContain('\n@.G~~~~~~~🦊\n');
  walk(1, 'EEpEE');
  expect(textBoard(knownRaid(raid), english)).toContain('\n****@....G🦊\n');
});

test('a map too big to read is cropped to where the people are', () => {
  const rows = Array.from({ length: 100 }, () => '.'.repeat(100));
  rows[0] = 'bbGE'.padEnd(100, '.');
  rows[80] = '1..2'.padStart(70, '.').padEnd(100, '.');
  const [, grid, key] = textBoard(knownRaid(drawn(rows).raid), english).split('```');
  expect(grid).toMatch(/^\n(.{25}(🦊🐸)?\n){13}$/u);
  expect(grid).toContain('f..t');
  expect(key).toContain('off the edge: ↑\u2060🐙\u2060💀');
});

test('a text board that cannot hold everyone keeps the monster and its prey before the others', () => {
  const rows = Array.from({ length: 21 }, () => '.'.repeat(20));
  [rows[0], rows[10], rows[20]] = ['bbbGE', '1', 'b'].map((row) => row.padEnd(20, '.'));
  const { raid } = drawn(rows);
  const prey = raid.seats.find(({ at }) => at === 400);
  raid.monster = { at: 385, isAwake: true, preyId: prey.player.id, wakesAt: 0, calmUntil: 0 };
  const [, grid, key] = textBoard(knownRaid(raid), english).split('```');
  expect(grid).toMatch(/^@\.+🦊$.*^\.{5}M\.+👹\n[a-z]\./msu);
  expect(key).toMatch(/off the edge: ↑(\u2060.){3}$/u);
});

test('a lost team raid says how near it came, ranks nobody, and is not called too easy', () => {
  const { raid, walk, view } = drawn(['1GGGGGGE', '2.......'], { mode: 'team', win: 3 });
  walk(1, 'Ep');
  while (!raid.end) for (const seat of [1, 2]) if (!raid.end) walk(seat, seat === 1 ? 'N' : 'S');
  expect(view().callout).toBe(`The dungeon collapsed, with **1 of ${raid.target}** gold found.`);
  expect(view().text).toMatch(/^🦊 \*\*Person 1\*\* 1 gold\n🐸 \*\*Person 2\*\* 0 gold$/m);
  expect(dungeon.outcome(raid).map(({ pushover }) => pushover)).toEqual([false, false]);
});

const shapes = [
  ...SIZES.map((size) => ({ size })),
  { map: mapOf(['GE'], 1) },
  { map: mapOf(['GE'.padEnd(100, '.')], 1) },
  { map: mapOf([...'GE'.padEnd(100, '.')], 1) },
  { map: mapOf(Array(100).fill('GE'.padEnd(100, '.')), 1) },
];
test.each(shapes)('the picture is drawn at one size from lobby to finish (%#)', async (shape) => {
  const { raid, act, view, context } = lobby({ ...shape, bots: 19 });
  const sizes = new Set<string>();
  for (const next of [() => {}, () => act(1, { do: 'start' }), () => dungeon.close(raid, 'stopped', context)]) {
    next();
    const png = await renderPng(view().picture as never);
    sizes.add(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
  }
  expect([...sizes]).toEqual([expect.stringMatching(/^640x/)]);
});

test.each([1, 12, 25])('%i raiders with the longest names leave room for the text board', (count) => {
  const nasty = (number: number) => ({ id: String(number), name: `\u05d0${'*'.repeat(31)}` });
  const map = { ...mapOf(Array(100).fill('GE'.padEnd(100, '.')), 99), name: '*'.repeat(60) };
  const { raid, act, view, context } = lobby({ map, bots: 0 });
  act(1, { do: 'start' });
  for (let number = 2; number <= count; number++)
    act({ id: `tcp:${number}`, name: '' }, { do: 'join', owner: nasty(number) });
  for (const raider of seated(raid)) Object.assign(raider, { mishap: 'foundNothing', gold: 99 });
  expect(view().text.length + view().callout.length + textBoard(knownRaid(raid), english).length).toBeLessThan(3900);
  dungeon.close(raid, 'expired', context);
  expect(view().text.length + view().callout.length + textBoard(knownRaid(raid), english).length).toBeLessThan(3900);
});
