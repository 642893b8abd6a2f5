// A whole channel in one raid: a map that grows, an order for everyone, and the heat of a game night.

import { expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { HEAT_MS } from '../../../src/games/dungeon/rules/phases.ts';
import { knownRaid } from '../../../src/games/dungeon/rules/sight.ts';
import { controller } from '../../../src/games/dungeon/view/controller.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { english } from '../../../src/language/catalogues.ts';
import { drawn, lobby, person, tableAround } from './support.ts';

const now = { now: 0, paused: false, toUnixMs: (ms: number) => ms };
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

function heat(people, playerOf = person) {
  const context = { now: 0, random: seededRandom(1), turnTimeoutMs: 0 };
  return tableAround(dungeon.crowd.begin(numbers(people).map(playerOf), context), context);
}

test.each([
  [7, {}, [25, 12]],
  [8, {}, [31, 22]],
  [16, {}, [35, 30]],
  [7, { size: 'large' }, [31, 15]],
  [25, { size: 'large' }, [35, 30]],
  [10, { size: 'small' }, [19, 7]],
  [25, { classic: true }, [35, 12]],
])('a party of %i with %j gets the width and the gold that its lobby promised', (party, options, plan) => {
  const { raid, act, view } = lobby({ ...options, bots: party - 1 });
  expect(view().text).toContain(`Grab **${plan[1]} gold**`);
  act(1, { do: 'start' });
  expect([raid.width, raid.target]).toEqual(plan);
});

test('a win on a map that grew sets no personal best', () => {
  const { raid, act, raider } = lobby({ bots: 7 });
  act(1, { do: 'start' });
  Object.assign(raider(1), { gold: raid.target, at: raid.gate, moves: 1 });
  act(1, { do: 'look' });
  expect(dungeon.outcome(raid)).toMatchObject([{ ending: 'won', ranked: true }]);
  expect(dungeon.outcome(raid)[0].facts).not.toHaveProperty('runRecordMs');
});

test('a race places the winner, then by gold, then by the way left, and not whoever never moved', () => {
  const { raid, raider, walk, view } = drawn(['2#...5', '.#4..6', '1E.3.G'], { win: 1 });
  for (const [index, gold] of [1, 0, 0, 0, 2].entries()) Object.assign(raider(index + 1), { gold, moves: 1 });
  walk(1, 'E');
  expect(dungeon.outcome(raid).map(({ place }) => place)).toEqual([1, 5, 3, 3, 2]);
  expect(view().text).toMatch(
    /🥇 .*Person 1.*\n🥈 .*Person 5\*\* 2 gold\n🥉 .*3\*\* 0 gold · 🚪2\n🥉 .*4.*🚪2\n`#5` .*2.*🚪3\nNever moved: .*6/,
  );
  expect(controller(knownRaid(raid), person(2), now).callout).toContain('You came **#5** of 5');
});

test('a team raid places nobody', () => {
  const { raid, walk } = drawn(['1GE'], { mode: 'team' });
  walk(1, 'EpE');
  expect(dungeon.outcome(raid)).toEqual([expect.not.objectContaining({ place: 1 })]);
});

test.each([
  [1, 3],
  [2, 3],
  [3, 3],
  [25, 25],
])('a heat for %i is under way with %i raiders, each with a token and a tile', (people, seats) => {
  const { raid } = heat(people);
  const distinct = (key) => new Set(raid.seats.map((seat) => seat[key])).size;
  expect([raid.hasBegun, distinct('token'), distinct('at')]).toEqual([true, seats, seats]);
  expect(dungeon.patience(raid).pauseAfterMs).toBeNull();
});

test('a heat that nobody gets out of ends on time, and orders those who played', () => {
  const { raid, act, wait, raider, view } = heat(4);
  for (const number of [1, 2, 3]) act(number, { do: 'pickup' });
  raid.monster = null;
  for (let ms = 0; ms < HEAT_MS; ms += 30_000) {
    expect(raid.end).toBeNull();
    for (const [index, gold] of [3, 9, 5].entries()) {
      raider(index + 1).gold = gold;
      act(index + 1, { do: 'look' });
    }
    wait(30_000);
  }
  expect(HEAT_MS).toBeLessThan(240_000);
  expect(dungeon.crowd.order(raid)).toEqual([['2'], ['3'], ['1']]);
  expect(view().callout).toContain('**Person 2** wins, with 9 gold');
  expect(dungeon.rematch(raid)).not.toHaveProperty('isHeat');
});

test('in a heat, gold that an absent rival holds is replaced even for two', () => {
  const { raid, act } = drawn(['1....E....2'], { win: 3 });
  raid.options.isHeat = true;
  Object.assign(raid.seats[1], { gold: 3 });
  act(1, { do: 'look' });
  expect(raid.looseCoins).toBeGreaterThanOrEqual(2);
});

test('a heat takes no newcomer, and nobody back who dozed off', () => {
  const { raid, act, wait } = heat(3);
  expect(dungeon.explain(act(9, { do: 'run', to: 'N' }).refusal, english)).toContain('join the next one');
  expect(dungeon.explain(controller(knownRaid(raid), person(9), now).refusal, english)).toContain('next one');
  for (const _ of [1, 2]) {
    act(1, { do: 'look' });
    wait(45_000);
  }
  expect(raid.seats[1].hasLeft).toBe(true);
  expect(act(2, { do: 'join' })).toEqual({ refusal: { why: 'hasLeft' } });
});

test('whoever finds a raid full is told when they can play', () => {
  const { raid, act } = lobby({ bots: 24 });
  act(1, { do: 'start' });
  const told = dungeon.explain(act(2, { do: 'join' }).refusal, english);
  expect(told).toBe('This dungeon is full: room for 25 raiders. Join if one leaves, or in the next raid.');
  expect(controller(knownRaid(raid), person(2), now).text).toBe(told);
});

test('a large raid is told how to find their tokens, and Look gives each their place', () => {
  const { raid, view, wait, raider } = heat(25);
  expect(view().callout).toContain('Press **Look** to find yourself');
  for (const number of numbers(25)) expect(view().text).toContain(`**Person ${number}**`);
  wait(20_000);
  expect(view().callout).toContain('monster');
  for (const number of [1, 2, 25]) raider(number).gold = 30 - number;
  expect(controller(knownRaid(raid), person(25), now).callout).toContain('🌈 **Person 25**, **#3** of 25');
});

test("25 of the longest names fit a text board at every stage, and the winner's is whole", () => {
  const { raid, view, act } = heat(25, (number) => ({ id: String(number), name: `\u05d0${'*'.repeat(31)}` }));
  const length = ({ text, callout, picture }) => text.length + callout.length + picture.text().length;
  expect(length(view())).toBeLessThan(3700);
  for (const seat of raid.seats) Object.assign(seat, { gold: 29, moves: 1 });
  Object.assign(raid.seats[0], { gold: 30, at: raid.gate });
  act(1, { do: 'look' });
  expect(length(view())).toBeLessThan(3700);
  expect(view().text.match(/ gold( ·|$)/gm)).toHaveLength(25);
  expect(view().callout).toContain(`${'\\*'.repeat(31)}\u2069** escaped`);
});
