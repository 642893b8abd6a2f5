import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/db/open.ts';
import { createStore } from '../../src/db/store.ts';
import { forgetPerson, resumeForgetting } from '../../src/features/privacy/forgetting.ts';
import { prune } from '../../src/features/privacy/pruning.ts';
import { leaderboardKey } from '../../src/features/rankings/periods.ts';
import { DAY_MS } from '../../src/games/calendar.ts';
import { gold } from '../../src/games/gold/game.ts';
import { games } from '../../src/games/list.ts';
import { Referee } from '../../src/referee/referee.ts';
import { createLog } from '../../src/runtime/log.ts';

const [ANN, BOB] = ['111111111111111111', '222222222222222222'];
const DAY = 20_000;
const MOST_ROWS_A_CHUNK = 450;

function openStore() {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const store = createStore(openDatabase(':memory:', games));
  const referee = new Referee({ store, games, now: () => DAY * DAY_MS, log: createLog('error') });
  const one = (sql) => store.db.prepare(sql).pluck().get();
  let sessionId = 0;

  function win(scope, id) {
    const player = { id, name: 'Keen' };
    const { session } = referee.start({ game: gold, options: {}, place: { scope, channelId: '5' }, host: player });
    const [x, y, z] = session.state.gold;
    referee.act({ sessionId: session.id, player, action: { kind: 'guess', x, y, z } });
  }
  function pile(scope, playerId) {
    const result = { scope, playerId, gameId: 'gold', day: DAY - 1, ending: 'won', ranked: true, peopleBeaten: 0 };
    for (let count = 0; count < 1000; count++) store.results.insert({ ...result, sessionId: --sessionId, facts: {} });
  }
  const tablesHolding = (text) =>
    store.db
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .pluck()
      .all()
      .filter((table) => JSON.stringify(store.db.prepare(`SELECT * FROM ${table}`).all()).includes(text));
  function inSmallChunks(chunk) {
    for (let hasMore = true; hasMore; ) {
      const before = one('SELECT total_changes()');
      hasMore = chunk();
      expect(one('SELECT total_changes()') - before).toBeLessThan(MOST_ROWS_A_CHUNK);
    }
  }
  const points = (scope) =>
    store.standings
      .page(leaderboardKey(scope, 'overall', 'all', DAY), 0, 10)
      .map(({ userId, score }) => [userId, score]);
  return { store, referee, one, win, pile, tablesHolding, inSmallChunks, points };
}

test('a reset counts before a row is deleted, and sweeping keeps what came after it', () => {
  const { store, one, win, pile, inSmallChunks, points } = openStore();
  pile('a', ANN);
  for (const id of [ANN, ANN, ANN, BOB]) win('a', id);
  win('b', BOB);
  store.resets.reset('a');
  expect(one('SELECT count(*) FROM results')).toBe(1005);
  expect([points('a'), store.results.totals('a', ANN), store.results.after('a', 0, 1)]).toEqual([[], [], []]);
  expect([store.results.firstDay('a', ANN), store.rituals.wasPlayed('a', 'gold', DAY)]).toEqual([undefined, false]);

  // The day's three solo wins went with the reset, so this one pays.
  win('a', ANN);
  expect(points('a')).toEqual([[ANN, 2]]);
  inSmallChunks(createStore(store.db).resets.sweep);
  expect([points('a'), points('b')]).toEqual([[[ANN, 2]], [[BOB, 2]]]);
  expect([one('SELECT count(*) FROM results'), one('SELECT sum(times) FROM payouts')]).toEqual([2, 2]);
  expect(one(`SELECT count(*) FROM standings WHERE scope = 'a' AND user_id = '${BOB}'`)).toBe(0);
});

test('a removed server is purged in small chunks, down to its id', () => {
  const { store, win, pile, tablesHolding, inSmallChunks, points } = openStore();
  pile('removed', ANN);
  for (let count = 0; count < 30; count++) win('removed', ANN);
  store.reminders.add('removed', ANN);
  win('b', BOB);
  store.servers.markRemoved('removed', 0);
  inSmallChunks(() => prune(store, DAY * DAY_MS, createLog('silent')));
  expect([tablesHolding('removed"'), tablesHolding(ANN), points('b')]).toEqual([[], [], [[BOB, 2]]]);
});

test('a deletion that was cut short is finished in small chunks, with what the person played meanwhile', async () => {
  const { store, referee, win, pile, tablesHolding, inSmallChunks, points } = openStore();
  pile('a', ANN);
  for (const id of [BOB, ...Array(12).fill(ANN)]) win('a', id);
  await expect(forgetPerson(store, referee, ANN, () => Promise.reject(new Error('Killed')))).rejects.toThrow('Killed');
  expect(tablesHolding(ANN)).toContain('results');
  win('b', ANN);
  inSmallChunks(() => resumeForgetting(store, referee));
  expect([tablesHolding(ANN), points('a')]).toEqual([[], [[BOB, 2]]]);
});

test('a deletion is confirmed only when nothing is left', async () => {
  const { store, referee, win, pile, tablesHolding } = openStore();
  for (let piles = 0; piles < 10; piles++) pile('a', ANN);
  for (const scope of ['a', 'b']) win(scope, ANN);
  expect(await forgetPerson(store, referee, ANN)).toEqual({ games: 2, results: 10_002 });
  expect(tablesHolding(ANN)).toEqual([]);
});
