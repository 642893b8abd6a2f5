// What spectators are shown of a game's result agrees with its board.
import { expect, test } from 'vitest';
import { winnersAt } from '../../src/games/animation.ts';
import { dungeon } from '../../src/games/dungeon/game.ts';
import { race } from '../../src/games/gold/race.ts';
import { Track } from '../../src/watch/track.ts';
import { playStep, seatAndStart, tableIn } from '../games/chutes/in-discord.ts';
import { beginRaid, raiderIn, raidIn } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { guess, miss, startRace } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';

/** Plays the finished game's recording, as a clip and the watch page do. */
function replay(hall) {
  const [{ id, game }] = hall.rows('SELECT id, game FROM sessions WHERE ended_at IS NOT NULL');
  const track = new Track(game);
  const steps = hall.bot.hall.store.recordings.after(id, 0);
  const cues = steps.flatMap(({ changes }) => track.apply(JSON.parse(changes), 0));
  return {
    trophies: winnersAt(track.at(60_000)).map(([seat]) => Number(seat)),
    hasFanfare: cues.some(({ sound }) => sound === 'fanfare'),
  };
}

test.each([
  ['finds the gold', true, [0]],
  ['misses', false, []],
])('a race whose only guess %s has a trophy only for a winner', async (_what, isFound, trophies) => {
  const hall = await openHall();
  const { race: state } = await startRace(hall, hall.ann, hall.bob);
  await guess(hall, hall.ann, isFound ? state.gold : miss(state, 1));
  await hall.pass(200_000, 20_000);
  expect(replay(hall)).toEqual({ trophies, hasFanfare: isFound });
});

test('the CPU that is left at an abandoned table gets no trophy', async () => {
  const hall = await openHall();
  await seatAndStart(hall, [hall.ann], { cpus: 2 });
  await playStep(hall);
  await hall.run(hall.ann, 'chutes leave');
  expect([tableIn(hall).end, replay(hall).trophies]).toEqual(['abandoned', []]);
});

test.each([true, false])('a hunt ends with a fanfare only if it is won: %s', async (isWon) => {
  const hall = await openHall();
  await guess(hall, hall.ann, [1, 1, 1]);
  await (isWon ? guess(hall, hall.ann, hall.state('gold').gold) : hall.run(hall.ann, 'gold quit'));
  expect(replay(hall).hasFanfare).toBe(isWon);
});

test("a race's countdown comes forward at the last call, as its board's does", async () => {
  const hall = await openHall();
  const { race: state } = await startRace(hall, hall.ann, hall.bob);
  const deadlineMs = () => race.recording.deadlineOf(hall.state('race')) - state.begunAt;
  await guess(hall, hall.ann, state.gold);
  expect(deadlineMs()).toBe(90_000);
  await hall.pass(19_000, 1000);
  expect([textOf(hall.board()), deadlineMs()]).toEqual([expect.stringContaining('Last call'), 30_000]);
});

test('of a team, whoever got out is listed above a richer raider who did not', async () => {
  const hall = await openHall();
  await beginRaid(hall, { mode: 'team', bots: 0 }, { guests: [hall.bob] });
  const raid = raidIn(hall);
  const [ann, bob] = raid.seats;
  Object.assign(raid, { end: 'played' });
  Object.assign(ann, { gold: 9, moves: 1 });
  Object.assign(bob, { gold: 1, moves: 1, escapedAt: 1000 });
  const snapshot = dungeon.recording.snapshotOf(raid);
  expect(snapshot[bob.seat][2]).toBeGreaterThan(snapshot[ann.seat][2]);
});

test('a raider who rejoins keeps their seat, by which the recording names them', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, {}, { guests: [hall.bob] });
  const { seat } = raiderIn(hall, hall.bob);
  await hall.run(hall.bob, 'dungeon quit');
  await hall.pass(21_000, 7000);
  await hall.press(hall.bob, board, 'Join');
  expect(raiderIn(hall, hall.bob).seat).toBe(seat);
});

test('a raid that everyone leaves has no fanfare', async () => {
  const hall = await openHall();
  await beginRaid(hall);
  await hall.run(hall.ann, 'dungeon quit');
  expect(replay(hall).hasFanfare).toBe(false);
});

test('a night that ends before any round has no fanfare', async () => {
  const hall = await openHall();
  const { message: lobby } = await hall.run(hall.ann, 'night start');
  await hall.press(hall.ann, lobby, 'Start');
  await hall.press(hall.ann, (await hall.run(hall.ann, 'night end')).message, 'Yes');
  expect(replay(hall).hasFanfare).toBe(false);
});
