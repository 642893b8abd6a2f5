import { expect, test } from 'vitest';
import { dungeon, ranking } from '../../../src/games/dungeon/game.ts';
import { BOT_RATINGS, type Tally } from '../../../src/games/dungeon/rules/rating.ts';
import type { Level } from '../../../src/games/dungeon/rules/skills.ts';
import type { Raid } from '../../../src/games/dungeon/rules/state.ts';
import { english } from '../../../src/language/catalogues.ts';
import { drawn, person, program } from './support.ts';

const resultsOf = (raid: Raid, tallies: Record<string, Tally> = {}) =>
  ranking.annotate?.(dungeon.outcome(raid) ?? [], (id) => tallies[id]) ?? [];

function wonBy1(row: string, options = {}) {
  const table = drawn([row], options);
  for (const rival of row.match(/[2-9]/g) ?? []) table.walk(Number(rival), 'N');
  table.walk(1, 'EpE');
  return table.raid;
}

const ratingAfter = (level: Level) =>
  ranking.score(ranking.tally(undefined, resultsOf(wonBy1('1GE..b', { level }))[0]))[0];

test('a win over easy bots raises no rating, and one over a stronger bot raises it more', () => {
  expect(ratingAfter('easy')).toBe(1000);
  expect(ratingAfter('normal')).toBeGreaterThan(ratingAfter('easy'));
  expect(ratingAfter('hard')).toBeGreaterThan(ratingAfter('normal'));
});

test.each([
  ['alone is unranked', '1GE', {}, { ranked: false }],
  ['over easy bots is a pushover', '1GE.bb', { level: 'easy' }, { ranked: true, pushover: true }],
  ['over a normal bot pays', '1GE..b', {}, { ranked: true, pushover: false, peopleBeaten: 0 }],
  ['over people counts them', '1GE23b', { level: 'easy' }, { ranked: true, pushover: false, peopleBeaten: 2 }],
  ['on a custom map is unranked', '1GE23b', { isCustomMap: true }, { ranked: false, peopleBeaten: 0 }],
])('a win %s', (_, row, options, result) => {
  expect(resultsOf(wonBy1(row, options))[0]).toMatchObject({ ending: 'won', ...result });
});

test("a result holds its rivals' ratings and none of their ids", () => {
  const veteran = { mu: 31, sigma: 3, races: 9, wins: 5, teamEscapes: 0 };
  const [winner, loser] = resultsOf(wonBy1('1GE.2b'), { 2: veteran });
  expect(winner.facts).toEqual({
    mode: 'race',
    gold: 1,
    isRival: true,
    beat: [BOT_RATINGS.normal, { mu: 31, sigma: 3 }],
    lostTo: [],
  });
  expect(loser.facts.lostTo).toEqual([{ mu: 25, sigma: 25 / 3 }]);
  expect(ranking.tally(veteran, loser).mu).toBeLessThan(31);
});

test('a latecomer is unranked, and is nobody’s rival', () => {
  const { raid, act, walk, raider } = drawn(['1GE....']);
  act(2, { do: 'join' });
  raider(2).at = 6;
  walk(2, 'N');
  walk(1, 'EpE');
  expect(resultsOf(raid)).toMatchObject([{ ranked: false }, { ranked: false }]);
});

test('leaving is a loss to everyone who stayed, which rejoining does not undo', () => {
  const { raid, act, wait, walk } = drawn(['1GE.2..']);
  walk(1, 'N');
  act(1, { do: 'leave' });
  wait(20_000);
  act(1, { do: 'join' });
  while (!raid.end) for (const who of [1, 2]) if (!raid.end) walk(who, 'N');
  expect(resultsOf(raid)).toMatchObject([
    { playerId: '1', ending: 'quit', ranked: true, facts: { lostTo: [{ mu: 25 }] } },
    { playerId: '2', ending: 'lost' },
  ]);
});

test.each([
  [0, 0],
  [4, 0],
  [5, 1],
])("a rival who leaves after %i moves adds %i to the winner's points and rated wins", (moves, beaten) => {
  const { raid, act, walk } = drawn(['1GE.2......b']);
  walk(2, 'N'.repeat(moves));
  act(2, { do: 'leave' });
  walk(1, 'EpE');
  const [winner, leaver] = resultsOf(raid);
  expect([winner.peopleBeaten, winner.facts.beat.length - 1]).toEqual([beaten, beaten]);
  expect(leaver?.facts.lostTo.length).toBe(moves > 0 ? 2 : undefined);
});

test.each([
  ['no rival played from start to end', '1GE', {}],
  ['the map is a custom one', '1GE.2', { isCustomMap: true }],
  ['no teammate who played it out', '1GE', { mode: 'team' }],
])('the board says that a win is unranked where %s', (words, row, options) => {
  const raid = wonBy1(row, options);
  expect(resultsOf(raid)[0].ranked).toBe(false);
  const { text, callout } = dungeon.view(raid, { now: 0, paused: false, toUnixMs: (ms) => ms });
  expect(text + callout).toContain(words);
});

test('walking away until a raid expires is quitting, and a stopped raid counts for nothing', () => {
  const endings = (['expired', 'stopped'] as const).map((reason) => {
    const { raid, context, walk } = drawn(['1GE.b']);
    walk(1, 'N');
    dungeon.close(raid, reason, context);
    return resultsOf(raid).map((result) => result.ending);
  });
  expect(endings).toEqual([['quit'], []]);
});

test.each([
  ['is no person beaten and no rival', 2, { ranked: true, peopleBeaten: 1, facts: { beat: [{ mu: 25 }] } }],
  ['cannot help its owner to a ranked win', 1, { ranked: false }],
])('a program %s', (_, owner, result) => {
  const { raid, act, walk, view } = drawn(['1GE.2..']);
  walk(2, 'N');
  act(program, { do: 'join', owner: person(owner) });
  act(program, { do: 'leave' });
  walk(1, 'EpE');
  expect(resultsOf(raid)).toMatchObject([result, { playerId: '2' }]);
  expect(view().callout.includes("the winner's own program")).toBe(!result.ranked);
});

test.each([
  ['program', program, { do: 'join', owner: person(9) }],
  ['latecomer', 3, { do: 'join' }],
])('a %s counts towards the size of a team, and so lowers an even share', (_, who, join) => {
  const { raid, act } = drawn(['1.E.2..GGGGGG'], { mode: 'team', win: 6 });
  act(who, join);
  for (const [index, gold] of [1, 2, 3].entries()) Object.assign(raid.seats[index], { gold, moves: 1, escapedAt: 1 });
  raid.end = 'played';
  expect(
    resultsOf(raid)
      .slice(0, 2)
      .map(({ pushover }) => pushover),
  ).toEqual([false, false]);
});

test('a win over only a program is unranked for that reason', () => {
  const { raid, act, walk, view } = drawn(['1GE....']);
  act(program, { do: 'join', owner: person(9) });
  raid.seats[1].at = 6;
  walk(1, 'EpE');
  expect(view().callout).toContain("programs don't count as rivals");
});

test('a race on time that two people share is no easy win', () => {
  const { raid, act, wait } = drawn(['1.E.2G'], { win: 5 });
  for (const id of [1, 2]) act(id, { do: 'pickup' });
  for (const seat of raid.seats) seat.gold = 1;
  raid.endsAt = 1000;
  wait(2000);
  expect(resultsOf(raid)).toMatchObject(Array(2).fill({ ending: 'won', pushover: false }));
});

test('a race that ends on time with no gold places nobody ahead, wherever they stand', () => {
  const { raid, act, wait, view } = drawn(['E1....2.G']);
  for (const id of [1, 2]) act(id, { do: 'pickup' });
  raid.endsAt = 1000;
  wait(2000);
  expect(resultsOf(raid)).toMatchObject(Array(2).fill({ ending: 'lost', place: 1 }));
  expect([view().callout, view().text.includes('🥇')]).toEqual(['Time ran out, and nobody wins.', false]);
});

test.each([
  ['whoever did their part', false, [false, true]],
  ["the same after a stranger's program has joined", true, [false, true]],
])('a team escape moves no rating, and pays %s', (_, withProgram, pushovers) => {
  const { raid, act, walk } = drawn(['1GE.2..'], { mode: 'team' });
  if (withProgram) for (const what of ['join', 'leave'] as const) act(program, { do: what });
  walk(1, 'EpE');
  walk(2, 'WW');
  const results = resultsOf(raid);
  expect(results.map((result) => result.pushover)).toEqual(pushovers);
  expect(ranking.describe(ranking.tally(undefined, results[0]), english)).toBe('1 team escape');
  expect(ranking.score(ranking.tally(undefined, results[0]))).toEqual([Number.NEGATIVE_INFINITY, 0]);
});

test('facts and tallies as the first release stored them still load', () => {
  const facts = { mode: 'race', gold: 4, beat: [BOT_RATINGS.easy], lostTo: [] };
  const tally = { mu: 31, sigma: 3, races: 9, wins: 5, teamEscapes: 0 };
  expect([dungeon.schemas.facts.parse(facts), dungeon.schemas.tally.parse(tally)]).toEqual([facts, tally]);
});

test.each([
  [true, [2000, null]],
  [false, [null, 2000]],
])(
  'a personal best is a race won on a generated medium map, with one for each game (classic: %s)',
  (classic, times) => {
    const raid = wonBy1('1GE..b', { classic });
    const records = () => [ranking.best, ranking.otherBest].map((record) => record.of(resultsOf(raid)[0]));
    expect(records()).toEqual([null, null]);
    delete raid.options.map;
    expect(records()).toEqual(times);
  },
);

test('a tally keeps the fastest race with runs', () => {
  const [won] = resultsOf(wonBy1('1GE..b'));
  const results = [{ runRecordMs: 90 }, { runRecordMs: 70 }, { recordMs: 50 }, { runRecordMs: 80 }];
  const own = results.reduce(
    (tally, times) => ranking.tally(tally, { ...won, facts: { ...won.facts, ...times } }),
    undefined,
  );
  expect(ranking.otherBest.keptIn(own)).toBe(70);
});
