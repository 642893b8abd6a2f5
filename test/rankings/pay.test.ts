import { expect, onTestFinished, test } from 'vitest';
import { IN_MEMORY, openDatabase } from '../../src/db/open.ts';
import { createStore } from '../../src/db/store.ts';
import { honourNotes } from '../../src/discord/messages/honours.ts';
import { forgetPerson } from '../../src/features/privacy/forgetting.ts';
import { MOST_POINTS_A_DAY } from '../../src/features/rankings/pay.ts';
import { leaderboardKey } from '../../src/features/rankings/periods.ts';
import { standingsPruner } from '../../src/features/rankings/standings.ts';
import { DAY_MS } from '../../src/games/calendar.ts';
import { english } from '../../src/language/catalogues.ts';
import { recordResults } from '../../src/referee/results.ts';
import { rebuildStandings } from './rebuild.ts';

const SCOPE = '1';
const TODAY = 21_923;

function openServer(ranking = {}) {
  const store = createStore(openDatabase(IN_MEMORY, []));
  onTestFinished(() => store.db.close());
  const game = { id: 'any', schemas: {}, ranking: { tally: () => 0, score: () => [0, 0], ...ranking } };
  let id = 0;
  const server = {
    store,
    game,
    games: [game],
    day: TODAY,
    notes: [],
    /** Gives what each result paid. People are numbered from 1 unless a result names one. */
    finish(...results) {
      const usual = { ending: 'lost', ranked: true, peopleBeaten: 0, facts: null };
      const outcome = results.map((result, index) => ({ playerId: String(index + 1), ...usual, ...result }));
      const state = outcome.map(({ playerId }) => ({ id: playerId, name: `P${playerId}` }));
      const session = { id: ++id, scope: SCOPE, game, state, roundOf: null };
      const honours = recordResults(server, session, outcome, server.day * DAY_MS);
      server.notes = honourNotes({ ...session, honours }, english);
      return store.db.prepare('SELECT points FROM results WHERE session_id = ? ORDER BY id').pluck().all(id);
    },
    pointsOf: (userId) => store.standings.get(leaderboardKey(SCOPE, 'overall', 'all', 0), userId)?.score,
    rankedWinsOf: (userId) =>
      store.db
        .prepare("SELECT count(*) FROM results WHERE user_id = ? AND ranked AND ending = 'won'")
        .pluck()
        .get(userId),
    forget: (userId) => forgetPerson(store, { erase() {}, now: () => 0 }, userId),
  };
  return server;
}

const won = (more) => ({ ending: 'won', ...more });
const race = (size) =>
  Array.from({ length: size }, (_, at) => (at === 0 ? won({ place: 1, peopleBeaten: size - 1 }) : { place: at + 1 }));
const walkover = (playerId = '2') => [won({ peopleBeaten: 1 }), { playerId, ending: 'quit' }];
const times = (count, play) => Array.from({ length: count }, play);

test.each([
  ['a solo win', [won()], [2]],
  ['a win without places', [won({ peopleBeaten: 3 }), {}, {}, {}], [5, 0, 0, 0]],
  ['a win over people with no result', [won({ peopleBeaten: 3 })], [5]],
  ['a win over a pushover', [won({ pushover: true })], [0]],
  ['practice', [won({ ranked: false })], [0]],
  ['a loss', [{}], [0]],
  ['quitting', [{ ending: 'quit' }], [-1]],
  ['a team with a quitter', [won(), won(), { ending: 'quit' }], [2, 2, -1]],
  ['shared places', [won({ place: 1 }), won({ place: 1 }), { place: 3 }, { place: 3 }, { place: 5 }], [5, 5, 1, 1, 0]],
  ['a race that a CPU won', [{ place: 2 }, { place: 4 }, { ending: 'quit' }], [2, 1, -1]],
  ['finishing ahead of someone who hardly played', [{ place: 2 }, { ending: 'quit', isRival: false }], [0, -1]],
])('%s pays as the formula says', (_title, results, points) => {
  expect(openServer().finish(...results)).toEqual(points);
});

test('fifteen hunts earn less than the winner or the runner-up of a race of twenty', () => {
  const server = openServer();
  times(15, () => server.finish(won({ playerId: '99' })));
  server.finish(...race(20));
  expect(['1', '2', '13', '99', '20'].map(server.pointsOf)).toEqual([10, 8, 3, 6, 0]);
  expect(server.notes).toEqual([
    'New badges: P1 🏅🥊👑',
    '⭐ Points: P1\u00a0**+10** · P2\u00a0**+8** · 18 others **+8** to **0**',
  ]);
});

test('an opponent who keeps quitting pays three times a day, and another opponent still pays', () => {
  const server = openServer();
  expect(times(5, () => server.finish(...walkover())[0])).toEqual([3, 3, 3, 0, 0]);
  expect(server.notes.at(-1)).toMatch(/same people/);
  expect(server.rankedWinsOf('1')).toBe(3);
  expect(server.finish(...race(3))).toEqual([3, 1, 0]);
  server.day++;
  expect(server.finish(...walkover())[0]).toBe(3);
});

test('a loss still counts once finishing ahead of the same person has stopped paying', () => {
  const server = openServer();
  expect(times(4, () => server.finish(...race(3))[1])).toEqual([1, 1, 1, 0]);
  const ranked = server.store.db.prepare('SELECT ranked FROM results WHERE session_id = 4 ORDER BY id').pluck().all();
  expect(ranked).toEqual([0, 1, 1]);
});

test('a loser who is no longer paid for the same rival is told that, and not that they beat nobody', () => {
  const server = openServer();
  times(4, () => server.finish({ place: 2 }, { place: 3 }));
  expect(server.notes).toEqual([english.overall.heldBack.sameOpponents()]);
});

test.each([2, 5, 8])('a game of %i pays a point for each person beaten', (size) => {
  expect(openServer().finish(...race(size))).toEqual(times(size, (_, at) => size - 1 - at + (at === 0 ? 2 : 0)));
});

test.each([9, 10, 25, 100])('a game of %i pays 10 at most, and a better place never pays less', (size) => {
  const points = openServer().finish(...race(size));
  expect([points[0], points.at(-2), points.at(-1)]).toEqual([10, 1, 0]);
  expect(points).toEqual(points.toSorted((a, b) => b - a));
});

test('the same crowd is ranked through all nine rounds of an evening, and paid up to the most that a day pays', () => {
  const server = openServer();
  expect(times(9, () => server.finish(...race(10))[0])).toEqual([10, 10, 10, 0, 0, 0, 0, 0, 0]);
  expect(server.rankedWinsOf('1')).toBe(9);
  expect(server.notes.join()).toContain('at most 30');
});

test("a daily game that ends after midnight is paid within its own day's limit, and leaves today's as it was", () => {
  const server = openServer();
  const daily = { ...server.game, id: 'puzzle', ranking: { ...server.game.ranking, isDaily: true } };
  server.games.push(daily);
  server.store.servers.register(SCOPE);
  times(3, () => server.finish(...race(10)));
  const session = { id: 99, scope: SCOPE, game: daily, state: [], roundOf: null, startedAt: (TODAY - 1) * DAY_MS };
  const late = won({ playerId: '1', ranked: true, peopleBeaten: 0, facts: null });
  expect(recordResults(server, session, [late], TODAY * DAY_MS)).toContainEqual({
    playerId: '1',
    kind: 'paid',
    points: 2,
  });
  expect(server.finish(...race(10))[0]).toBe(0);
});

test.each([10, 99])('%i spare accounts earn no more than the stated most, and a dozen ranked wins', (spares) => {
  const server = openServer();
  times(spares === 10 ? 40 : 12, () => server.finish(...race(spares + 1)));
  expect(server.pointsOf('1')).toBe(MOST_POINTS_A_DAY);
  expect(english.overall.formula()).toContain(`at most **${MOST_POINTS_A_DAY}**`);
  expect(server.rankedWinsOf('1')).toBeLessThanOrEqual(12);
});

test.each([
  [4, 1],
  [8, 3],
  [100, 40],
])('the daily and a night of %i, in place %i each round, earn half of the most', (size, place) => {
  const server = openServer();
  server.finish(won({ playerId: String(place) }));
  times(3, () => server.finish(...race(size)));
  expect(server.pointsOf(String(place))).toBeGreaterThanOrEqual(MOST_POINTS_A_DAY / 2);
});

test('first place on a leaderboard is announced only once it is not shared', () => {
  const server = openServer({
    tally: (wins = 0, { ending }) => wins + Number(ending === 'won'),
    score: (wins) => [wins, 0],
  });
  const isAnnounced = (...results) => server.finish(...results) && server.notes.join().includes('first place');
  expect([isAnnounced(won(), won()), isAnnounced(won()), isAnnounced(won({ playerId: '2' }))]).toEqual([
    false,
    true,
    false,
  ]);
});

test("deleting an opponent leaves no trace of them and others' points whole, and is no way round the limit", async () => {
  const server = openServer();
  server.day--;
  server.finish({ playerId: '3' });
  server.day++;
  const paid = [];
  for (let round = 0; round < 4; round++) {
    paid.push(server.finish(...walkover('424242'))[0]);
    await server.forget('424242');
  }
  expect(paid).toEqual([3, 3, 3, 0]);
  expect(JSON.stringify(server.store.db.prepare('SELECT * FROM payouts').all())).not.toContain('424242');
  expect(server.finish(...walkover('3'))[0]).toBe(3);
  rebuildStandings(server.store, [server.game], SCOPE, TODAY * DAY_MS);
  expect(server.pointsOf('1')).toBe(12);
});

test('a game that pays no points says nothing of them, and stays off the overall leaderboard', () => {
  const server = openServer({ paysNoPoints: true });
  expect([server.finish(...race(2)), server.notes, server.pointsOf('1')]).toEqual([
    [0, 0],
    ['New badges: P1 🏅🥊'],
    undefined,
  ]);
});

test('a score of minus infinity keeps the tally and lists nobody', () => {
  const { store, finish } = openServer({ score: () => [-Infinity, 0] });
  finish(won());
  const key = leaderboardKey(SCOPE, 'any', 'all', 0);
  expect([store.standings.page(key, 0, 10), store.standings.get(key, '1').tally]).toEqual([[], 0]);
});

test('old standings are pruned a short stretch at a time', () => {
  const { store, finish } = openServer();
  store.servers.register(SCOPE);
  times(300, (_, index) => finish({ playerId: String(index) }));
  const count = () => store.db.prepare('SELECT count(*) FROM standings').pluck().get();
  const prune = standingsPruner(
    store,
    () => (TODAY + 14) * DAY_MS,
    () => {},
  );
  expect(times(3, () => [prune(), count()])).toEqual([
    [true, 1900],
    [true, 1400],
    [false, 1200],
  ]);
});
