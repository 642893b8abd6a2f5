// The private messages of a raid: Look, and the question before leaving.
import { expect, test } from 'vitest';
import { SHIPPED_KEYS } from '../../src/games/dungeon/rules/map.ts';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { beginRaid, bestPress, playOn, raiderIn, raidIn } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { choicesOf, isPrivate, textOf } from '../support/messages.ts';

const privateTo = (hall, user) => hall.discord.messages(hall.channel, user).filter(isPrivate);
const open = async (hall, user, label) => (await hall.press(user, hall.board(), label)).message;

test('Look has a picture with alt text, and emoji where pictures cannot be sent', async () => {
  const hall = await openHall();
  await beginRaid(hall);
  const look = await open(hall, hall.ann, 'Look');
  expect(look.files.map(({ description }) => description)).toEqual([expect.stringContaining('A close look at you')]);
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await hall.press(hall.ann, look, 'Look');
  expect(hall.discord.message(look).files).toEqual([]);
  expect(textOf(hall.discord.message(look))).toMatch(/\n▪.+\n.+\n.+🦊.+\n.+\n▪.+$/);
});

test('a press kept on Look is shown there once it is played, with no further press', async () => {
  const hall = await openHall();
  await beginRaid(hall, { bots: 0 });
  const look = await open(hall, hall.ann, 'Look');
  while (raiderIn(hall, hall.ann).queued.length < 2) await hall.press(hall.ann, look, bestPress(hall, hall.ann));
  expect(textOf(hall.discord.message(look))).toContain('Still running');
  await hall.pass(15_000, 500);
  const [{ at }, { width }] = [raiderIn(hall, hall.ann), raidIn(hall)];
  const shown = hall.discord.message(look);
  expect(textOf(shown)).not.toContain('Still running');
  expect(shown.files[0].description).toContain(`column ${(at % width) + 1}, row ${Math.floor(at / width) + 1}.`);
});

test('once the raid is over, presses on Look turn it into the result, whose Rematch works', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { map: 'cellar', bots: 0 }, { guests: [hall.bob] });
  const look = await open(hall, hall.bob, 'Look');
  await playOn(hall, [hall.ann], board);
  for (const label of ['⬆️', '➡️', 'Look']) await hall.press(hall.bob, look, label, { stale: true });
  expect(privateTo(hall, hall.bob).map(textOf)).toEqual([expect.stringMatching(/\*\*Ann\*\* escaped.*and wins!/)]);
  const { message: lobby } = await hall.press(hall.bob, hall.discord.message(look), 'Rematch');
  expect([isPrivate(lobby), textOf(lobby)]).toEqual([false, expect.stringContaining('The Wine Cellar')]);
});

test("so does a press on another game's private panel", async () => {
  const hall = await openHall();
  await seatAndStart(hall, [hall.ann, hall.bob]);
  const question = await open(hall, hall.bob, 'Leave');
  await hall.run(hall.ann, 'chutes leave');
  await hall.press(hall.bob, question, 'Yes');
  expect(privateTo(hall, hall.bob).map(choicesOf)).toEqual([['Rematch', 'Try a party', 'Clip']]);
});

test('for someone who dozed off, Look says so and how to rejoin, and no arrow seats them unawares', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { size: 'large', bots: 0 }, { guests: [hall.bob] });
  const look = await open(hall, hall.bob, 'Look');
  await hall.press(hall.bob, look, '⬆️');
  const playFor = async (seconds) => {
    for (let left = seconds; left > 0; left -= 13) {
      await hall.press(hall.ann, board, '⬆️');
      await hall.pass(13_000, 6500);
    }
  };
  const after = async (label) => {
    await hall.press(hall.bob, label === 'Join' ? hall.discord.message(look) : look, label, { stale: true });
    return privateTo(hall, hall.bob).map(textOf);
  };
  await playFor(65);
  const tooSoon = [expect.stringMatching(/nothing for 60 seconds.*It is a loss.*In \d+ seconds, \*\*Join/s)];
  expect(await after('⬅️')).toEqual(tooSoon);
  expect(await after('Join')).toEqual(tooSoon);
  await playFor(26);
  expect(await after('⬅️')).toEqual([expect.stringContaining('goes on. **Join** lets you back in')]);
  expect(raiderIn(hall, hall.bob)).toBeUndefined();
  expect(await after('Join')).toEqual([expect.stringContaining('You hold')]);
});

test.each([
  ['after a move against bots', 2, ['⬆️'], 'It counts as a loss', 'It is a loss', 1],
  ['before any move', 2, [], 'does not count against you', 'does not count against you', 0],
  ['alone', 0, ['⬆️'], 'does not count against you', 'does not count against you', 0],
])('Leave %s asks first, and names the cost that is then recorded', async (_, bots, presses, asked, told, losses) => {
  const hall = await openHall();
  const board = await beginRaid(hall, { bots });
  for (const label of presses) await hall.press(hall.ann, board, label);
  const question = await open(hall, hall.ann, 'Leave');
  expect(textOf(question)).toMatch(new RegExp(`${asked}.*the raid ends`, 's'));
  expect(raidIn(hall).end).toBeNull();
  await hall.press(hall.ann, question, 'Yes');
  expect(privateTo(hall, hall.ann).map(textOf)).toEqual([expect.stringContaining(told)]);
  expect(hall.rows('SELECT * FROM results WHERE ranked')).toHaveLength(losses);
});

test.each(['', 'look'])('the Leave of an old message (panel "%s") still leaves', async (panel) => {
  const hall = await openHall();
  const board = await beginRaid(hall, {}, { guests: [hall.bob] });
  const message = panel ? await open(hall, hall.bob, 'Look') : board;
  await hall.press(hall.bob, message, `act:1:${panel}:{"do":"leave"}`, { unchecked: true });
  expect(raiderIn(hall, hall.bob)).toBeUndefined();
});

test('Join when seated and Start when begun get no notice', async () => {
  const hall = await openHall();
  const { message: lobby } = await hall.run(hall.ann, 'dungeon start');
  for (const label of ['Join', 'Start', 'Start', 'Join']) await hall.press(hall.ann, lobby, label, { stale: true });
  expect([raidIn(hall).hasBegun, privateTo(hall, hall.ann)]).toEqual([true, []]);
});

test('the Look of someone who has left turns into the result when the raid ends', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { size: 'small', bots: 0 }, { guests: [hall.bob, hall.cat] });
  const look = await open(hall, hall.cat, 'Look');
  await hall.run(hall.cat, 'dungeon quit');
  const shown = () => textOf(hall.discord.message(look));
  expect(shown()).toContain('The raid goes on');
  await playOn(hall, [hall.ann, hall.bob], board);
  expect(shown()).toMatch(/\*\*(Ann|Bob)\*\*.* wins/);
});

test('a leaver whose seat has been taken is promised no way back', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { size: 'small', bots: 8 }, { guests: [hall.bob] });
  const look = async () => textOf((await hall.run(hall.bob, 'dungeon look')).message);
  await hall.run(hall.bob, 'dungeon quit');
  expect(await look()).toContain('lets you back in');
  await hall.press(hall.cat, board, 'Join');
  expect(await look()).toMatch(/You have left.*\nThis dungeon is full[^\n]*$/);
});

test.each([undefined, ...SHIPPED_KEYS])('the lobby of map %s announces a monster only if one comes', async (map) => {
  const hall = await openHall();
  const { message: lobby } = await hall.run(hall.ann, 'dungeon start', { map });
  await hall.press(hall.ann, lobby, 'Start');
  const hasMonster = map !== 'labyrinth';
  expect([textOf(lobby).includes('A monster'), raidIn(hall).monster !== null]).toEqual([hasMonster, hasMonster]);
});
