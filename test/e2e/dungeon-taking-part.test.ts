import { expect, test } from 'vitest';
import { honourNotes } from '../../src/discord/messages/honours.ts';
import { english } from '../../src/language/catalogues.ts';
import { beginRaid, crowd, playOn, raiderIn, raidIn } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';

const CELLAR = { map: 'cellar', bots: 0 };
const resultsIn = (hall) => hall.rows('SELECT user_id id, ending, ranked FROM results ORDER BY ending');

test('people who join and never move are not beaten', async () => {
  const hall = await openHall();
  await playOn(hall, [hall.ann], await beginRaid(hall, CELLAR, { guests: crowd(hall, 5) }));
  expect(textOf(hall.board())).toMatch(/and wins!\nThe win is unranked, since no rival played from start to end/);
  expect(resultsIn(hall)).toEqual([{ id: hall.ann.id, ending: 'won', ranked: 0 }]);
  expect(hall.rows('SELECT * FROM standings')).toEqual([]);
});

test('a host who walked away from the lobby gets no result', async () => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, 'dungeon start', { map: 'cellar', level: 'easy' });
  await hall.pass(20 * 60_000);
  for (const label of ['Join', 'Start']) await hall.press(hall.bob, message, label);
  await playOn(hall, [hall.bob], message);
  expect(resultsIn(hall)).toEqual([{ id: hall.bob.id, ending: 'won', ranked: 1 }]);
});

test.each([
  ['a bystander', 'cat'],
  ['the host, who is seated and never moved', 'ann'],
])('%s neither wakes a paused raid nor puts off its expiry', async (_, who) => {
  const hall = await openHall();
  const { message: lobby } = await hall.run(hall.ann, 'dungeon start');
  const start = lobby.components[0].components.find(({ label }) => label === 'Start').custom_id;
  await hall.press(hall.bob, lobby, 'Join');
  await hall.press(hall.ann, lobby, 'Start');
  await hall.press(hall.bob, lobby, '⬆️');
  await hall.pass(30_000, 5000);
  const clock = () => hall.rows('SELECT status, clock_ms, due_at FROM sessions');
  const before = clock();
  expect(before).toMatchObject([{ status: 'paused' }]);

  const user = hall[who];
  for (let visit = 0; visit < 2; visit++) {
    expect(textOf((await hall.run(user, 'dungeon show')).message)).toContain('Paused');
    await hall.pass(26_000, 13_000);
  }
  await hall.run(user, 'dungeon map');
  await hall.press(user, hall.board(), start, { unchecked: true });
  await hall.press(user, hall.board(), 'Join');
  await hall.press(user, (await hall.press(user, hall.board(), 'Look')).message, 'Look');
  await hall.press(hall.mod, hall.board(), '⬆️');
  expect(clock()).toEqual(before);
  expect([raiderIn(hall, hall.bob).hasLeft, resultsIn(hall)]).toEqual([false, []]);
  await hall.press(hall.bob, hall.board(), '⬇️');
  expect(clock()).toMatchObject([{ status: 'running' }]);
});

async function annLeavesAndRejoins() {
  const hall = await openHall();
  const board = await beginRaid(hall, { ...CELLAR, classic: true }, { guests: [hall.bob] });
  for (const user of [hall.ann, hall.bob]) await hall.press(user, board, 'Pick up');
  expect(textOf((await hall.run(hall.ann, 'dungeon quit')).message)).toContain('It is a loss');
  await hall.pass(20_000, 5000);
  await hall.press(hall.ann, board, 'Join');
  return { hall, board };
}

test('a starter who leaves, rejoins and gets out first has an unranked win, on the board and in the record', async () => {
  const { hall, board } = await annLeavesAndRejoins();
  await playOn(hall, [hall.ann], board);
  expect(textOf(hall.board())).toMatch(/Ann.*and wins!\nThe win is unranked, since the winner left and came back/);
  expect(textOf(hall.board())).not.toMatch(/Left early.*Ann/);
  expect(resultsIn(hall)).toContainEqual({ id: hall.ann.id, ending: 'won', ranked: 0 });
});

test('a board does not call its game unranked when only the win was', async () => {
  const hall = await openHall({ standIn: { rateLimits: false } });
  const { ann, bob } = hall;
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false });
  const board = await beginRaid(hall, { size: 'small', bots: 0 }, { guests: [bob] });
  await playOn(hall, [ann, bob], board, { isDone: () => raidIn(hall).seats.every(({ moves }) => moves > 0) });
  await hall.press(bob, (await hall.press(bob, board, 'Leave')).message, 'Yes');
  await hall.pass(21_000, 3000);
  await hall.press(bob, board, 'Join');
  await playOn(hall, [bob], board);
  expect(resultsIn(hall)).toContainEqual({ id: ann.id, ending: 'lost', ranked: 1 });
  expect(textOf(hall.board())).toContain('No points: it takes a ranked win');
});

test('a starter who leaves, rejoins and does not win has quit, on the board and in the record', async () => {
  const { hall, board } = await annLeavesAndRejoins();
  await playOn(hall, [hall.bob], board);
  expect(textOf(hall.board())).toMatch(/\*\*Ann\*\* 0 gold · counts as a quit\nLeft early: Ann/);
  expect(textOf(hall.board())).not.toMatch(/🥈|Never moved/i);
  expect(resultsIn(hall)).toContainEqual({ id: hall.ann.id, ending: 'quit', ranked: 1 });
});

test.each([
  ['after a move against bots', 2, ['⬆️'], 'It is a loss', 1],
  ['before any move', 2, [], 'does not count against you', 0],
  ['alone', 0, ['⬆️'], 'does not count against you', 0],
])('quitting %s is told what the record then says', async (_, bots, presses, words, losses) => {
  const hall = await openHall();
  const board = await beginRaid(hall, { bots });
  for (const label of presses) await hall.press(hall.ann, board, label);
  expect(textOf((await hall.run(hall.ann, 'dungeon quit')).message)).toContain(words);
  expect(raidIn(hall).end).toBe('abandoned');
  expect(resultsIn(hall).filter(({ ranked }) => ranked)).toHaveLength(losses);
});

test('someone whose only teammate left too early to count has no ranked loss when the dungeon collapses', async () => {
  const hall = await openHall({ standIn: { rateLimits: false } });
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false });
  const board = await beginRaid(hall, { mode: 'team', size: 'small', bots: 0 }, { guests: [hall.bob] });
  await playOn(hall, [hall.ann, hall.bob], board, { isDone: () => raidIn(hall).seats.every(({ moves }) => moves > 0) });
  await hall.press(hall.ann, (await hall.press(hall.ann, board, 'Leave')).message, 'Yes');
  while (!raidIn(hall).end) {
    await hall.press(hall.bob, board, 'Look');
    await hall.pass(20_000);
  }
  expect(resultsIn(hall)).toEqual([
    { id: hall.bob.id, ending: 'lost', ranked: 0 },
    { id: hall.ann.id, ending: 'quit', ranked: 1 },
  ]);
});

test('an escape with too little gold is not explained by a lack of teammates', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { ...CELLAR, mode: 'team' }, { guests: [hall.bob] });
  await playOn(hall, [hall.ann, hall.bob], board);
  const session = hall.bot.hall.referee.get(1);
  session.honours = [
    { playerId: hall.ann.id, kind: 'paid', points: 0, why: 'beatNobody' },
    { playerId: hall.bob.id, kind: 'paid', points: 0, why: 'pushover' },
  ];
  expect(honourNotes(session, english)).toEqual([expect.stringContaining('a team win that you barely helped')]);
});
