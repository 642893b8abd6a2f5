import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { controlsOf, isPrivate, labelsOf, textOf } from '../support/messages.ts';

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
  await hall.select(hall.mod, page, 'Games to end', ["Pot O' Gold: Bob"]);
  expect(await press('End 1 chosen')).toMatch(/^End this game\?\n\S+ Pot O' Gold\\: Bob\nIt stops/);
  expect(await press('Yes')).toMatch(/Ended 1 game[\s\S]*has 1 game/);
  await choose('elsewhere', [other]);
  await press('End all');
  expect(await press('Cancel')).toContain(`<#${other.id}> has 1 game`);
  await press('End all');
  await press('Yes');
  await hall.pass(3000);
  expect(textOf(hall.board(other))).toContain('ended early');
  expect(hall.rows('SELECT status FROM sessions').map(({ status }) => status)).toEqual([
    'running',
    'finished',
    'finished',
  ]);
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
});

const liveOwners = (hall) =>
  hall.rows('SELECT owner_id FROM sessions WHERE ended_at IS NULL ORDER BY id').map(({ owner_id }) => owner_id);

test('a yes ends only the games that its question named, however often it is pressed', async () => {
  const { hall, page, press, start } = await openSettings();
  const crowd = Array.from({ length: 30 }, (_, n) => hall.discord.addMember(hall.guild, { name: `*Hunter* ${n}` }));
  for (const user of crowd) await start(undefined, user);
  await press('End a game');
  expect(await press('End all')).toMatch(/these 30 games[\s\S]*Gold\\: \\\*Hunter\\\* \d+\n…and 20 more/);
  const question = hall.discord.message(page);
  await start();
  expect(await press('Yes')).toContain('Ended 30 games');
  await start(undefined, crowd[0]);
  const again = await hall.press(hall.mod, question, 'Yes', { stale: true });
  expect(textOf(again.message)).toContain('Everything that was named has ended');
  expect(liveOwners(hall)).toEqual([hall.ann.id, crowd[0].id]);
});

test('a game that is chosen and then ends by itself takes no other with it', async () => {
  const { hall, page, press, start } = await openSettings();
  await start();
  await press('End a game');
  await hall.select(hall.mod, page, 'Games to end', ["Pot O' Gold: Ann"]);
  await guess(hall, hall.ann, hall.state('gold').gold);
  await start();
  expect(await press('End 1 chosen')).toContain('has 1 game');
  expect(liveOwners(hall)).toEqual([hall.ann.id]);
});

test("an old message's End all asks first, with Cancel where it stood", async () => {
  const { hall, page, press, start } = await openSettings();
  await start();
  const { message } = await hall.press(hall.mod, page, `cmd:settings:endall:${hall.channel.id}`, { unchecked: true });
  expect([labelsOf(message), liveOwners(hall)]).toEqual([['Cancel', 'Yes'], [hall.ann.id]]);
  await press('Yes');
  expect(liveOwners(hall)).toEqual([]);
});

test("the leaderboard is reset only after a confirmation, and only this server's", async () => {
  const { hall, press } = await openSettings();
  await playHunt(hall, hall.ann);
  await playHunt(hall, hall.ann, { where: hall.discord.addDm(hall.ann) });
  await press('Reset scores');
  await press('Cancel');
  expect(hall.rows('SELECT id FROM results')).toHaveLength(2);
  await press('Reset scores');
  await press('Yes');
  expect(textOf(hall.discord.messages(hall.channel, hall.mod).find(isPrivate))).toContain('Leaderboard reset');
  expect(textOf((await hall.run(hall.ann, 'leaderboard')).message)).toContain('Nobody');
  expect(hall.rows('SELECT scope FROM results')).toEqual([{ scope: `dm:${hall.ann.id}` }]);
});

test('an ordinary member is refused the command and every control of every page', async () => {
  const { hall, page, press } = await openSettings();
  const { discord, ann } = hall;
  await playHunt(hall, ann);
  await hall.run(ann, 'gold start');
  const controls = [...controlsOf(page)];
  for (const label of ['Reset scores', 'Cancel', 'End a game', 'End all', 'Cancel']) {
    await press(label);
    controls.push(...controlsOf(discord.message(page)));
  }
  await hall.select(hall.mod, page, 'Games to end', ["Pot O' Gold: Ann"]);
  controls.push(...controlsOf(discord.message(page)));
  await press('End 1 chosen');
  controls.push(...controlsOf(discord.message(page)));
  const ids = new Set(controls.map(({ custom_id }) => custom_id));
  const stored = () => ['servers', 'results', 'standings'].map((table) => hall.rows(`SELECT * FROM ${table}`));
  const before = stored();

  await expect(hall.run(ann, 'settings')).rejects.toThrow();
  const { message: refusal } = await hall.run(ann, 'settings', {}, hall.channel, { overridePermissions: true });
  expect(textOf(refusal)).toContain('Manage Server');
  expect(ids.size).toBe(18);
  for (const custom_id of ids) {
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
