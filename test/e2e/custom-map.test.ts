import { expect, test } from 'vitest';
import { bar } from '../../src/features/moderation/bars.ts';
import { openHall } from '../support/hall.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const file = (text, filename = 'mine.txt') => ({ filename, bytes: Buffer.from(text) });
const start = async (hall, user, values) => {
  await hall.run(user, 'dungeon start', values);
  return hall.discord.messages(hall.channel, user).findLast(isPrivate);
};

test('an attached map opens a public lobby, warns its sender alone, and its raid is unranked', async () => {
  const hall = await openHall();
  const bytes = Buffer.from('\ufeffWIN 0\r\n#.#\r\n.EK\r\n...', 'utf16le');
  const note = await start(hall, hall.ann, { file: file(bytes, 'crossroads.txt'), bots: 1, level: 'hard' });
  expect(textOf(note)).toMatch(/unranked.*read as floor: K/s);
  expect(textOf(hall.board())).toContain('crossroads');
  await hall.press(hall.ann, hall.board(), 'Start');
  await hall.run(hall.ann, 'dungeon pickup');
  await hall.pass(20_000, 500);

  expect(labelsOf(hall.board())).toContain('Rematch');
  expect(hall.rows('SELECT ranked FROM results')).toEqual([{ ranked: 0 }]);
  await hall.press(hall.ann, hall.board(), 'Rematch');
  expect(hall.state('dungeon')).toMatchObject({ hasBegun: false, name: 'crossroads', options: { isCustomMap: true } });
});

test.each([
  ['no exit', 'win 0\n...', 'no exit'],
  ['a bad win line', 'name X\nwin two\n.GE', 'Line 2: win is not a whole number'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), 'not plain text'],
  ['too many bytes', '#'.repeat(70_000), 'over 64 KiB'],
])('a file with %s gets its cause in private, and leaves no game', async (_, text, cause) => {
  const hall = await openHall();
  expect(textOf(await start(hall, hall.ann, { file: file(text) }))).toContain(cause);
  expect([hall.discord.messages(hall.channel), hall.rows('SELECT id FROM sessions')]).toEqual([[], []]);
});

test('on a slow line the lobby is posted once, after the note about the map', async () => {
  const hall = await openHall({ standIn: { lag: { minMs: 400, maxMs: 400 } } });
  const changes = [];
  hall.discord.onMessage(({ kind, message }) => changes.push(`${kind} ${isPrivate(message) ? 'note' : 'lobby'}`));
  await start(hall, hall.ann, { file: file('win 0\n.E') });
  await hall.pass(5000);
  expect(changes).toEqual(['create note', 'edit note', 'create lobby']);
});

test('a lobby is posted although the note about its map is lost', async () => {
  const hall = await openHall();
  hall.discord.fault({ on: 'tokenEdit', fail: { status: 404, code: 10008 } });
  await start(hall, hall.ann, { file: file('win 0\n.E') });
  await hall.pass(5000);
  expect(hall.discord.messages(hall.channel).map(labelsOf)).toEqual([expect.arrayContaining(['Join'])]);
});

test('a download that fails leaves no game', async () => {
  const hall = await openHall();
  hall.discord.fault({ on: 'cdn', reset: true });
  expect(textOf(await start(hall, hall.ann, { file: file('win 0\n.E') }))).toContain('could not fetch');
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test('a slow download is deferred, and whoever starts meanwhile keeps the channel', async () => {
  const hall = await openHall();
  const slow = hall.discord.fault({ on: 'cdn', hold: true });
  const starting = start(hall, hall.ann, { file: file('win 0\n.E') });
  await slow.struck;
  await hall.discord.run(hall.bob, hall.channel, 'dungeon start');
  slow.release();
  expect(textOf(await starting)).toContain('already on here');
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(1);
});

test('someone who is barred during their download opens no lobby', async () => {
  const hall = await openHall();
  const slow = hall.discord.fault({ on: 'cdn', hold: true });
  const starting = start(hall, hall.ann, { file: file('win 0\n.E') });
  await slow.struck;
  const { store, referee } = hall.bot.hall;
  bar(store, referee, { scope: hall.guild.id, userId: hall.ann.id, moderatorId: hall.mod.id }, 'barForGood');
  slow.release();
  expect(textOf(await starting)).toContain('barred');
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test.each([{ map: 'cellar' }, { size: 'small' }])('a file does not go with %j', async (values) => {
  const hall = await openHall();
  expect(textOf(await start(hall, hall.ann, { file: file('win 0\n.E'), ...values }))).toContain('leave those out');
});

test("a map's name stays text", async () => {
  const hall = await openHall();
  await start(hall, hall.ann, { file: file('name @everyone **[a](b)** <@1>\nwin 0\n.E') });
  expect(textOf(hall.board())).toContain(String.raw`\@everyone \*\*\[a\]\(b\)\*\* \<\@1\>`);
});
