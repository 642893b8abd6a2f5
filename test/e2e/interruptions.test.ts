// A game that its players had no way to finish has no result.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyDatabaseFile } from '../../src/db/backup.ts';
import { connect } from '../../src/db/connection.ts';
import { restoreDatabase } from '../../src/db/restore.ts';
import { games } from '../../src/games/list.ts';
import { openNightHall } from '../games/night/in-discord.ts';
import { openRealNight } from '../games/night/real-games.ts';
import { TAP_ROUND_MS } from '../games/night/taps.ts';
import { addCast } from '../hosting/cast.ts';
import { beginDuel, huntInDuel } from '../support/duels.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guess, miss } from '../support/hunts.ts';
import { isPrivate } from '../support/messages.ts';
import { HOUR } from '../support/ritual.ts';

const AFTER_FREEZING = '2030-01-09T12:30:00Z';
const endingsIn = (hall) => hall.rows('SELECT ending FROM results ORDER BY 1').map(({ ending }) => ending);
const isInterrupted = (hall) => hall.rows('SELECT 1 FROM interrupted_sessions').length > 0;

async function letGamesExpire(hall) {
  await hall.pass(50 * HOUR, 5 * HOUR);
  expect(hall.rows('SELECT id FROM sessions WHERE ended_at IS NULL')).toEqual([]);
}

async function openWithThread() {
  const hall = await openHall();
  const thread = hall.discord.addChannel(hall.guild, { kind: 'thread', parent: hall.channel });
  return { hall, thread };
}

async function stopWithLockedHunt() {
  const { hall, thread } = await openWithThread();
  await guess(hall, hall.ann, [1, 1, 1], thread);
  hall.discord.archiveThread(thread, { locked: true });
  await expect.poll(() => isInterrupted(hall)).toBe(true);
  await hall.stop();
  return { hall, thread };
}

describe.each([
  [
    'the bot is kicked',
    ({ discord, guild }) => discord.removeBot(guild),
    ({ discord, guild }) => discord.restoreGuild(guild),
  ],
  [
    'the thread is locked',
    ({ discord }, thread) => discord.archiveThread(thread, { locked: true }),
    ({ discord }, thread) => discord.archiveThread(thread, { archived: false }),
  ],
])('when %s', (_cause, cutOff, letBackIn) => {
  async function interrupt(hall, thread) {
    await hall.pass(2000, 1000);
    cutOff(hall, thread);
    await expect.poll(() => isInterrupted(hall)).toBe(true);
  }

  /** Ann has found the gold, and Bob has missed so many times. */
  async function interruptDuel(misses) {
    const { hall, thread } = await openWithThread();
    const board = await beginDuel(hall, hall.ann, hall.bob, undefined, thread);
    await huntInDuel(hall, hall.ann, board, 6);
    await huntInDuel(hall, hall.bob, board, 9, misses);
    await interrupt(hall, thread);
    return { hall, thread };
  }

  test('a hunt that expires is no loss', async () => {
    const { hall, thread } = await openWithThread();
    await guess(hall, hall.ann, [1, 1, 1], thread);
    await interrupt(hall, thread);
    await letGamesExpire(hall);
    expect(endingsIn(hall)).toEqual([]);
  });

  test('a gold duel is not lost by the one who had yet to finish', async () => {
    const { hall } = await interruptDuel(2);
    await letGamesExpire(hall);
    expect(endingsIn(hall)).toEqual([]);
  });

  test('a gold duel gets back the time that it lost', async () => {
    const { hall, thread } = await interruptDuel(2);
    await hall.pass(23 * HOUR, HOUR);
    letBackIn(hall, thread);
    await expect.poll(() => isInterrupted(hall)).toBe(false);
    await hall.pass(23 * HOUR, HOUR);
    expect(endingsIn(hall)).toEqual([]);
    await hall.pass(2 * HOUR, HOUR);
    expect(endingsIn(hall)).toEqual(['lost', 'won']);
  });

  test('a gold duel counts again once that is undone, though its leader has no move left', async () => {
    const { hall, thread } = await interruptDuel(7);
    letBackIn(hall, thread);
    await expect.poll(() => isInterrupted(hall)).toBe(false);
    await letGamesExpire(hall);
    expect(endingsIn(hall)).toEqual(['lost', 'won']);
  });
});

test('a night counts by its finished rounds when the bot is kicked during the last', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob], 3);
  for (let round = 1; round <= 2; round++) await hall.playRound(hall.ann, hall.bob);
  await hall.toRound();
  hall.discord.removeBot(hall.guild);
  await expect.poll(() => isInterrupted(hall)).toBe(true);
  await letGamesExpire(hall);
  expect(hall.rows("SELECT ending FROM results WHERE game = 'night' AND ranked ORDER BY 1")).toEqual([
    { ending: 'lost' },
    { ending: 'won' },
  ]);
});

test('a hunt counts again at its next guess, even if its thread was unlocked while the bot was down', async () => {
  const { hall, thread } = await stopWithLockedHunt();
  hall.discord.archiveThread(thread, { archived: false });
  await hall.start();
  await guess(hall, hall.ann, miss(hall.state('gold'), 2), thread);
  await letGamesExpire(hall);
  expect(endingsIn(hall)).toEqual(['quit']);
});

test('locking a thread excuses no game outside it, nor does archiving one, which any member can undo', async () => {
  const { hall, thread } = await openWithThread();
  const archived = hall.discord.addChannel(hall.guild, { kind: 'thread', parent: hall.channel });
  await guess(hall, hall.ann, [1, 1, 1], thread);
  await guess(hall, hall.bob, [1, 1, 1], archived);
  await guess(hall, hall.cat, [1, 1, 1]);
  hall.discord.archiveThread(archived);
  hall.discord.archiveThread(thread, { locked: true });
  await expect.poll(() => isInterrupted(hall)).toBe(true);
  await letGamesExpire(hall);
  expect(hall.rows('SELECT user_id id FROM results ORDER BY 1')).toEqual([{ id: hall.bob.id }, { id: hall.cat.id }]);
});

test('a hunt that expires in a server which never had the bot as a member is given up', async () => {
  const hall = await openHall();
  const guild = hall.discord.addGuild({ commandsOnly: true });
  hall.discord.addMember(guild, hall.ann);
  await guess(hall, hall.ann, [1, 1, 1], hall.discord.addChannel(guild));
  await hall.stop();
  await hall.start();
  await letGamesExpire(hall);
  expect(endingsIn(hall)).toEqual(['quit']);
});

test.each([15, 32])('the games in a restored backup of format %i are no loss when they expire', async (format) => {
  const hall = await openHall({ at: AFTER_FREEZING });
  addCast(hall);
  await hall.stop();
  const backup = join(hall.folder, 'old.sqlite');
  copyFileSync(join(ROOT, `test/fixtures/format-${format}.sqlite`), backup);
  await restoreDatabase(backup, hall.databasePath, games, hall.now());
  await hall.start();
  const before = endingsIn(hall);
  await letGamesExpire(hall);
  expect(endingsIn(hall)).toEqual(before);
});

test('a hunt whose server kicked the bot before an upgrade from format 32 is no loss either', async () => {
  const copyOf = join(scratchFolder(), 'kicked.sqlite');
  copyFileSync(join(ROOT, 'test/fixtures/format-32.sqlite'), copyOf);
  const db = connect(copyOf);
  db.prepare('UPDATE servers SET removed_at = ?').run(Date.parse(AFTER_FREEZING));
  db.close();
  const hall = await openHall({ copyOf, at: AFTER_FREEZING });
  await letGamesExpire(hall);
  expect(hall.rows("SELECT ending FROM results WHERE game = 'gold'")).toEqual([{ ending: 'won' }]);
});

test('a thread that is locked, and then unlocked, while the bot is down is noticed at each start', async () => {
  const { hall, thread } = await openWithThread();
  await guess(hall, hall.ann, [1, 1, 1], thread);
  for (const locked of [true, false]) {
    await hall.stop();
    hall.discord.archiveThread(thread, { archived: false, locked });
    await hall.start();
    await expect.poll(() => isInterrupted(hall)).toBe(locked);
  }
});

test('unlocking a thread does not make a game count that a restore brought back', async () => {
  const { hall, thread } = await stopWithLockedHunt();
  const backup = join(hall.folder, 'copy.sqlite');
  copyDatabaseFile(hall.databasePath, backup);
  await restoreDatabase(backup, hall.databasePath, games, hall.now());
  hall.discord.archiveThread(thread, { archived: false });
  await hall.start();
  await letGamesExpire(hall);
  expect(endingsIn(hall)).toEqual([]);
});

test.each([true, false])('a round of heats is scored only if none was stopped: %s', async (isStopped) => {
  const hall = await openNightHall({ standIn: { rateLimits: false } });
  const people = Array.from({ length: 26 }, (_, index) => hall.discord.addMember(hall.guild, { name: `P${index}` }));
  await hall.open(people, 2);
  await hall.toRound();
  const { referee } = hall.bot.hall;
  const [first, second] = hall.state('night').rounds[0].sessionIds;
  for (const { player } of referee.get(first).state.seats)
    referee.act({ sessionId: first, player, action: { do: 'tap' } });
  if (isStopped) referee.close(second, 'stopped');
  await hall.pass(TAP_ROUND_MS);
  expect(hall.state('night').rounds[0].scores?.length).toBe(isStopped ? undefined : 13);
});

test.each([
  ['in heats', 26, 'dungeon'],
  ['between rounds', 2, 'race'],
])('a night that a lock paused %s goes on at a press in its round', async (_when, count, gameId) => {
  const hall = await openRealNight(gameId);
  const thread = hall.discord.addChannel(hall.guild, { kind: 'thread', parent: hall.channel });
  const people = hall.addPeople(count);
  const padOf = (player) => hall.discord.messages(thread, player).findLast(isPrivate);
  const statusOfNight = () => hall.bot.hall.referee.get(1).status;
  await hall.open(people, 2, thread);
  const [x, y, z] = gameId === 'race' ? hall.state('race').gold : [];
  if (gameId === 'dungeon') await hall.press(people[0], hall.nightBoard(thread), 'Play');
  else for (const player of people) await hall.run(player, 'gold guess', { x, y, z }, thread);

  hall.discord.archiveThread(thread, { locked: true });
  await hall.pass(20_000, 2000);
  hall.discord.archiveThread(thread, { archived: false, locked: false });
  await expect.poll(() => isInterrupted(hall)).toBe(false);
  expect(statusOfNight()).toBe('paused');

  if (gameId === 'dungeon') await hall.press(people[0], padOf(people[0]), '⬆️');
  else await hall.press(people[0], hall.roundBoard(thread), 'Open my board');
  await hall.pass(4000, 2000);
  expect([statusOfNight(), hall.bot.hall.store.boards.get(1).abilities.view]).toEqual(['running', true]);
});
