import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { controlsOf, isPrivate, textOf } from '../support/messages.ts';

async function openSettings() {
  const hall = await openHall();
  const { message: page } = await hall.run(hall.mod, 'settings');
  const press = async (label) => textOf((await hall.press(hall.mod, page, label)).message);
  const choose = async (menu, picks) =>
    textOf((await hall.select(hall.mod, page, `cmd:settings:${menu}`, picks)).message);
  const start = async (where, user = hall.ann) => (await hall.run(user, 'gold start', {}, where)).message;
  return { hall, page, press, choose, start };
}

test('a game that is switched off cannot be started in any way, though a running one may finish', async () => {
  const { hall, choose, start } = await openSettings();
  await start();
  expect(await choose('games', ['daily'])).toContain('**Games on:** Daily hunt\n');
  expect(textOf(await start(undefined, hall.bob))).toContain('switched off');
  expect(textOf((await guess(hall, hall.bob, [1, 2, 3])).message)).toContain('switched off');
  const { message } = await guess(hall, hall.ann, hall.state('gold').gold);
  expect(textOf((await hall.press(hall.ann, message, 'Play again')).message)).toContain('switched off');
  await choose('games', ['gold']);
  expect(textOf(await start())).toContain('seconds left');
});

test('games keep to the allowed channels, and threads follow their parent', async () => {
  const { hall, choose, start } = await openSettings();
  const { discord, guild } = hall;
  const other = discord.addChannel(guild);
  const threadIn = (parent) => discord.addChannel(guild, { kind: 'thread', parent });
  await choose('channels', [other]);
  for (const where of [hall.channel, threadIn(hall.channel)])
    expect(textOf(await start(where))).toContain(`<#${other.id}>`);
  for (const where of [other, threadIn(other)]) expect(textOf(await start(where))).toContain('seconds left');
  expect(await choose('channels', [])).toContain('**Channels:** all');
  expect(textOf(await start())).toContain('seconds left');
});

test('text boards replace pictures, in this server only', async () => {
  const { hall, press, start } = await openSettings();
  await press('Use text boards');
  expect((await start()).files).toEqual([]);
  expect((await start(hall.discord.addDm(hall.ann))).files).toHaveLength(1);
  await press('Use pictures');
  expect((await start()).files).toHaveLength(1);
});

test('a moderator ends one game or all, here or in another channel, and they count for nobody', async () => {
  const { hall, page, press, choose, start } = await openSettings();
  const other = hall.discord.addChannel(hall.guild);
  for (const user of [hall.ann, hall.bob]) await guess(hall, user, [1, 2, 3]);
  await start(other);
  expect(await press('End a game')).toContain('has 2 games');
  const ended = await hall.select(hall.mod, page, 'Games to end', ["Pot O' Gold: Bob"]);
  expect(textOf(ended.message)).toMatch(/Ended 1 game[\s\S]*has 1 game/);
  await choose('elsewhere', [other]);
  await press('End all');
  await hall.pass(3000);
  expect(textOf(hall.board(other))).toContain('ended early');
  expect(hall.rows('SELECT status FROM sessions').map(({ status }) => status)).toEqual([
    'running',
    'finished',
    'finished',
  ]);
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
});

test("the leaderboard is reset only after a confirmation, and only this server's", async () => {
  const { hall, press } = await openSettings();
  await playHunt(hall, hall.ann);
  await playHunt(hall, hall.ann, { where: hall.discord.addDm(hall.ann) });
  await press('Reset leaderboard');
  await press('Cancel');
  expect(hall.rows('SELECT id FROM results')).toHaveLength(2);
  await press('Reset leaderboard');
  await press('Yes, reset it');
  expect(textOf(hall.discord.messages(hall.channel, hall.mod).find(isPrivate))).toContain('was reset');
  expect(textOf((await hall.run(hall.ann, 'leaderboard')).message)).toContain('Nobody');
  expect(hall.rows('SELECT scope FROM results')).toEqual([{ scope: `dm:${hall.ann.id}` }]);
});

test('an ordinary member is refused the command and every control of every page', async () => {
  const { hall, page, press } = await openSettings();
  const { discord, ann } = hall;
  await playHunt(hall, ann);
  await hall.run(ann, 'gold start');
  const controls = [...controlsOf(page)];
  for (const [open, close] of [
    ['End a game', 'Back'],
    ['Reset leaderboard', 'Cancel'],
  ]) {
    await press(open);
    controls.push(...controlsOf(discord.message(page)));
    await press(close);
  }
  const stored = () => ['servers', 'results', 'standings'].map((table) => hall.rows(`SELECT * FROM ${table}`));
  const before = stored();

  await expect(hall.run(ann, 'settings')).rejects.toThrow();
  const { message: refusal } = await hall.run(ann, 'settings', {}, hall.channel, { overridePermissions: true });
  expect(textOf(refusal)).toContain('Manage Server');
  expect(controls).toHaveLength(13);
  for (const { custom_id } of controls) {
    const { message } = await hall.press(ann, refusal, custom_id, { unchecked: true });
    expect([isPrivate(message), textOf(message)]).toEqual([true, textOf(refusal)]);
  }
  expect(stored()).toEqual(before);
  expect(hall.state('gold').ending).toBeNull();
});

async function startTable(hall) {
  const { message } = await hall.run(hall.ann, 'chutes start');
  await hall.press(hall.bob, message, 'Join');
  await hall.press(hall.ann, message, 'Start');
  return message;
}

test('the turn timeout is how long a table waits', async () => {
  const { hall, choose } = await openSettings();
  await choose('timeout', ['15']);
  await startTable(hall);
  await hall.pass(14_000);
  const { turn } = hall.state('chutes');
  await hall.pass(1000);
  expect(hall.state('chutes').turn).toBe(turn + 1);
});

test('turn pings are off until switched on, then reach only the player on turn, and are cleared away', async () => {
  const { hall, press } = await openSettings();
  const pinged = () => hall.discord.messages(hall.channel).flatMap((message) => message.pinged);
  const board = await startTable(hall);
  await hall.pass(6000);
  expect(pinged()).toEqual([]);
  await press('Turn pings on');
  for (const [spinner, next] of [
    [hall.ann, hall.bob],
    [hall.bob, hall.ann],
  ]) {
    await hall.press(spinner, board, 'Spin');
    expect(pinged()).toEqual([]);
    await hall.pass(6000);
    expect(pinged()).toEqual([next.id]);
  }
});
