import { expect, test } from 'vitest';
import { games } from '../../src/games/list.ts';
import { challenge } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { controlsOf, isPrivate, labelsOf, textOf } from '../support/messages.ts';

const TOPIC_OF = {
  games: 'Games',
  channels: 'Channels',
  pictures: 'Boards',
  solo: 'Boards',
  timeout: 'Turns',
  pings: 'Turns',
};

async function openSettings(options) {
  const hall = await openHall(options);
  const { message: page } = await hall.run(hall.mod, 'settings');
  const press = async (label) => textOf((await hall.press(hall.mod, page, label)).message);
  const pick = async (menu, picks) =>
    textOf((await hall.select(hall.mod, page, `cmd:settings:${menu}`, picks)).message);
  /** From the front page and back to it. Gives the page as it was once saved. */
  const choose = async (menu, picks) => {
    await press(TOPIC_OF[menu]);
    const saved = await pick(menu, picks);
    await press('Back');
    return saved;
  };
  const start = async (where, user = hall.ann) => (await hall.run(user, 'gold start', {}, where)).message;
  return { hall, page, press, pick, choose, start };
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
  const { hall, choose, start } = await openSettings();
  await choose('pictures', ['Use text boards']);
  expect((await start()).files).toEqual([]);
  expect((await start(hall.discord.addDm(hall.ann))).files).toHaveLength(1);
  await choose('pictures', ['Use pictures']);
  expect((await start()).files).toHaveLength(1);
});

test('a moderator ends one game or all, here or in another channel, and they count for nobody', async () => {
  const { hall, page, press, pick, start } = await openSettings();
  const other = hall.discord.addChannel(hall.guild);
  for (const user of [hall.ann, hall.bob]) await guess(hall, user, [1, 2, 3]);
  await start(other);
  expect(await press('End a game')).toContain('has 2 games');
  await hall.select(hall.mod, page, 'Games to end', ["Pot O' Gold: Bob"]);
  expect(await press('End 1 chosen')).toMatch(/^End this game\?\n\S+ Pot O' Gold\\: Bob\nIt stops/);
  expect(await press('Yes')).toMatch(/Ended 1 game[\s\S]*has 1 game/);
  await pick('elsewhere', [other.id]);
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

test('a game in a thread is found and ended from another channel, among many places', async () => {
  const { hall, page, press, pick, start } = await openSettings();
  const threads = Array.from({ length: 8 }, () =>
    hall.discord.addChannel(hall.guild, { kind: 'thread', parent: hall.channel }),
  );
  for (const thread of threads) await start(thread);
  await start(hall.discord.addDm(hall.ann));
  await hall.run(hall.ann, 'gold daily');
  const listed = (text) => [...text.matchAll(/<#(\d+)>/g)].map(([, id]) => threads.findIndex((it) => it.id === id));
  expect(listed(await press('End a game'))).toEqual([7, 6, 5, 4, 3, 2]);
  expect(listed(await press('More places'))).toEqual([7, 1, 0]);
  expect(listed(await press('More places'))).toEqual([7, 6, 5, 4, 3, 2]);
  await press('More places');
  await hall.select(hall.mod, page, 'Look in another channel or thread', ["7 · Pot O' Gold"]);
  expect(listed(await press('End all'))).toEqual([0]);
  await press('Yes');
  await hall.pass(3000);
  expect(textOf(hall.board(threads[0]))).toContain('ended early');
  expect(await pick('elsewhere', [threads[6].id])).toContain(`<#${threads[6].id}> has 1 game`);
  expect(liveOwners(hall)).toHaveLength(9);
});

test('six games can be chosen and ended together, even with ids of nine digits', async () => {
  const { hall, page, press, start } = await openSettings();
  await start();
  hall.bot.hall.store.db.exec("UPDATE sqlite_sequence SET seq = 900000000 WHERE name = 'sessions'");
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  for (const name of names) await start(undefined, hall.discord.addMember(hall.guild, { name }));
  await press('End a game');
  await hall.select(
    hall.mod,
    page,
    'Games to end',
    names.map((name) => `Pot O' Gold: ${name}`),
  );
  await press('End 6 chosen');
  await press('Yes');
  expect(liveOwners(hall)).toEqual([hall.ann.id]);
});

test('the buttons of the one-page /settings still make their change', async () => {
  const { hall, page, press } = await openSettings();
  for (const id of ['pictures:off', 'pings:on']) {
    await hall.press(hall.mod, page, `cmd:settings:${id}`, { unchecked: true });
  }
  expect(await press('Back')).toMatch(/Boards:\*\* text[\s\S]*Turn pings:\*\* on/);
});

test('a games menu from before a game was added leaves that game on', async () => {
  const listed = games.slice(0, 2);
  const { hall, press, pick } = await openSettings({ games: listed });
  await press('Games');
  await hall.stop();
  listed.push(...games.slice(2));
  await hall.start();
  await pick('games', [games[0].id]);
  expect(hall.bot.hall.store.servers.settings(hall.guild.id).gamesOff).toEqual([games[1].id]);
});

test('games can keep to a media channel', async () => {
  const { hall, choose, start } = await openSettings();
  const parent = hall.discord.addChannel(hall.guild, { kind: 'media' });
  await choose('channels', [parent]);
  expect(textOf(await start())).toContain(`<#${parent.id}>`);
  expect(textOf(await start(hall.discord.addChannel(hall.guild, { kind: 'thread', parent })))).toContain(
    'seconds left',
  );
});

test.each(['up', 'down'])('nobody is sent to an allowed channel that was deleted while the bot was %s', async (bot) => {
  const { hall, press, choose, start } = await openSettings();
  const [first, last] = [hall.discord.addChannel(hall.guild), hall.discord.addChannel(hall.guild)];
  async function remove(channel) {
    if (bot === 'down') await hall.stop();
    hall.discord.deleteChannel(channel);
    if (bot === 'down') await hall.start();
  }
  await choose('channels', [first, last]);
  await remove(first);
  expect(textOf(await start())).toBe(`Games in this server are played in <#${last.id}>.`);
  await remove(last);
  expect(textOf(await start())).toMatch(/was deleted\. Ask a moderator/);
  expect(textOf(await start(undefined, hall.mod))).toMatch(/was deleted\. Choose another in `\/settings`/);
  expect(textOf((await hall.run(hall.mod, 'settings')).message)).toContain('every allowed channel was deleted');
  await press('Channels');
  expect(await press('Allow all channels')).toContain('**Channels:** all');
  expect(textOf(await start())).toContain('seconds left');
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
  await hall.run(ann, 'gold start', {}, discord.addChannel(hall.guild));
  const topics = ['Games', 'Channels', 'Boards', 'Turns', 'Language'].flatMap((topic) => [topic, 'Back']);
  await press('Players');
  controls.push(...controlsOf(discord.message(page)));
  await hall.select(hall.mod, page, 'A member of the server', [ann]);
  controls.push(...controlsOf(discord.message(page)));
  for (const label of [
    'Remove scores',
    'Cancel',
    'Back',
    'Back',
    ...topics,
    'Reset scores',
    'Cancel',
    'End a game',
    'End all',
    'Cancel',
  ]) {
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
  expect(ids.size).toBe(32);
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
  const { hall, choose } = await openSettings();
  const pinged = () => hall.discord.messages(hall.channel).flatMap((message) => message.pinged);
  const board = await startTable(hall);
  await hall.pass(6000);
  expect(pinged()).toEqual([]);
  await choose('pings', ['Turn pings on']);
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

test('a challenge that the settings come to forbid is closed, and holds up no other', async () => {
  const { hall, choose } = await openSettings();
  const { ann, bob, cat, mod } = hall;
  const other = hall.discord.addChannel(hall.guild);
  const switchedOff = await challenge(hall, ann, bob);
  const kept = await challenge(hall, cat, mod, 'chutes', other);
  await choose('games', ['Chutes and Ladders']);
  expect((await challenge(hall, ann, bob, 'chutes')).pinged).toEqual([bob.id]);
  await choose('channels', [other]);
  expect((await challenge(hall, ann, bob, 'chutes', other)).pinged).toEqual([bob.id]);

  await hall.press(bob, switchedOff, 'Accept');
  await hall.press(mod, kept, 'Accept');
  expect(hall.rows('SELECT game, channel_id FROM sessions')).toEqual([{ game: 'chutes', channel_id: other.id }]);
});

test('adding a channel closes no challenge, and no setting ends the wait after one that was ignored', async () => {
  const { hall, choose } = await openSettings();
  const { ann, bob, cat, mod, discord, guild, channel } = hall;
  const thread = discord.addChannel(guild, { kind: 'thread', parent: channel });
  await choose('channels', [channel]);
  const open = await challenge(hall, ann, bob, undefined, thread);
  await challenge(hall, cat, mod, 'chutes', thread);
  await hall.pass(11 * 60_000);
  await choose('channels', [channel, discord.addChannel(guild)]);
  await hall.press(bob, open, 'Accept');
  expect(hall.rows('SELECT game FROM sessions')).toEqual([{ game: 'duel' }]);
  await choose('channels', [channel]);
  expect((await challenge(hall, cat, mod, 'chutes')).pinged).toEqual([]);
});

test('a scheduled night is no event while it is switched off', async () => {
  const { hall, choose } = await openSettings();
  hall.discord.allowBot(hall.guild, ['CreateEvents']);
  await hall.run(hall.mod, 'night schedule', { day: 'friday', time: '8pm' });
  const counts = [];
  for (const games of [['Chutes and Ladders'], ['Chutes and Ladders', 'Game night']]) {
    await hall.pass(4000, 2000);
    counts.push(hall.discord.events(hall.guild).length);
    await choose('games', games);
  }
  await hall.pass(4000, 2000);
  expect([...counts, hall.discord.events(hall.guild).length]).toEqual([1, 0, 1]);
});
