// Goldhall on a person's own account, in chats and servers that the bot is not in.
import { expect, test } from 'vitest';
import { beginDuel, challenge, huntInDuel } from '../support/duels.ts';
import { failuresIn } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { guessByForm, miss, playHunt } from '../support/hunts.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { bytesOf, deleteData, exportIn, pressExport } from '../support/privacy.ts';
import { DAY, HOUR, MINUTE } from '../support/ritual.ts';

/** Only Ann has the app. */
async function open() {
  const hall = await openHall({ standIn: { userInstall: true, rateLimits: false } });
  const { discord, ann, bob } = hall;
  discord.installFor(ann);
  const away = discord.addGuild({ withoutApp: true });
  for (const member of [ann, bob]) discord.addMember(away, member);
  return Object.assign(hall, { chat: discord.addChat([ann, bob]), away: discord.addChannel(away) });
}
const offeredIn = (hall, user, where) =>
  hall.discord
    .commandsOffered(user, where)
    .map(({ name }) => name)
    .sort();
const moreHelp = async (hall, where?) =>
  textOf((await hall.press(hall.ann, (await hall.run(hall.ann, 'help', {}, where)).message, 'More')).message);

test.each(['chat', 'away'])(
  'in %s, the installer is offered what needs no bot, and anyone can press',
  async (place) => {
    const hall = await open();
    const [where, { ann, bob }] = [hall[place], hall];
    expect(offeredIn(hall, ann, where)).toEqual([
      'chutes',
      'duel',
      'dungeon',
      'gold',
      'help',
      'leaderboard',
      'privacy',
      'profile',
    ]);
    expect(offeredIn(hall, bob, where)).toEqual([]);
    const help = (await hall.run(ann, 'help', {}, where)).message;
    expect(labelsOf(help)).not.toContain('Game night');
    expect(textOf((await hall.press(ann, help, 'cmd:help:play:night', { unchecked: true })).message)).toContain(
      'needs',
    );
    expect(await moreHelp(hall, where)).toMatch(/not a member here.*integration_type=1&scope=applications.commands/s);

    for (const game of ['chutes', 'dungeon']) {
      const { message } = await hall.run(ann, `${game} start`, {}, where);
      await hall.press(bob, message, 'Join');
      await hall.press(ann, message, 'Start');
      await hall.pass(5000, 1000);
      expect(hall.state(game).seats.map(({ player }) => player.name)).toEqual(expect.arrayContaining(['Ann', 'Bob']));
    }
    expect(textOf(await playHunt(hall, ann, { command: 'gold daily', where }))).toContain('Congratulations');
    expect(failuresIn(hall)).toEqual([]);
  },
);

test("a chat's boards keep their language while a game is being played, and then take the next command's", async () => {
  const hall = await open();
  const { discord, ann, bob, chat } = hall;
  discord.installFor(bob);
  discord.setLocale(bob, 'de');
  const { message } = await hall.run(ann, 'chutes start', {}, chat);
  await hall.run(bob, 'help', {}, chat);
  await hall.press(bob, message, 'Join');
  expect(labelsOf(hall.board(chat))).toContain('Join');
  await hall.pass(HOUR);
  expect(labelsOf((await hall.run(bob, 'chutes start', {}, chat)).message)).not.toContain('Join');
});

test('without user install, the commands are as they were, and /help gives no link', async () => {
  const hall = await openHall();
  const places = hall.discord
    .commandsOffered(hall.mod, hall.channel)
    .flatMap((each) => [each.integration_types, each.contexts]);
  expect([...new Set(places.map(String))].sort()).toEqual(['0', '0,1']);
  expect(await moreHelp(hall)).not.toContain('integration_type');
});

test('two friends share one duel and one record, however long they take and across a restart', async () => {
  const hall = await open();
  const { ann, bob, chat } = hall;
  const board = await beginDuel(hall, ann, bob, undefined, chat);
  await hall.pass(HOUR);
  await huntInDuel(hall, bob, board, 2);
  await hall.stop();
  await hall.start();
  await hall.pass(5 * HOUR);
  await huntInDuel(hall, ann, board, 4);
  expect(textOf(hall.board(chat))).toContain('Bob leads **1 to 0**');
  expect(hall.board(chat).id).not.toBe(board.id);
  expect(textOf((await hall.run(ann, 'leaderboard', {}, chat)).message)).toMatch(/🥇 Bob.*\n.*Ann/);
  expect(textOf((await hall.run(ann, 'leaderboard')).message)).toContain('Nobody');
  expect(failuresIn(hall)).toEqual([]);
});

test('a friend without the app can turn challenges off', async () => {
  const hall = await open();
  const asked = await challenge(hall, hall.ann, hall.bob, undefined, hall.chat);
  for (const label of ['Decline', 'Turn challenges off']) await hall.press(hall.bob, asked, label);
  await hall.pass(2 * DAY);
  expect(textOf(await challenge(hall, hall.ann, hall.bob, undefined, hall.chat))).toContain('cannot be challenged');
});

test('a duel whose day runs out is settled on its board at the next press', async () => {
  const hall = await open();
  const board = await beginDuel(hall, hall.ann, hall.bob, undefined, hall.chat);
  await huntInDuel(hall, hall.ann, board, 3);
  await huntInDuel(hall, hall.bob, board, 9, 1);
  await hall.pass(DAY + MINUTE, 6 * HOUR);
  expect(textOf(hall.discord.message(board))).not.toContain('wins the duel');
  await hall.press(hall.bob, board, 'Open my board');
  expect(textOf(hall.discord.message(board))).toContain('**Ann** wins the duel');
});

test('a reply that is forced to be private leaves no shared game or challenge, and a hunt goes on', async () => {
  const hall = await open();
  const { ann, bob, away, discord } = hall;
  discord.settings.forcePrivate = true;
  const shown = [
    (await hall.run(ann, 'chutes start', {}, away)).message,
    await challenge(hall, ann, bob, undefined, away),
  ];
  await hall.pass(2000);
  for (const message of shown) expect(textOf(discord.message(message))).toContain('Use External Apps');
  expect([hall.rows('SELECT id FROM sessions WHERE ended_at IS NULL'), hall.rows('SELECT id FROM challenges')]).toEqual(
    [[], []],
  );
  expect(textOf(await playHunt(hall, ann, { findAt: 3, where: away }))).toContain('Congratulations');
});

test('a hunt that is forced to be private is played on one message', async () => {
  const hall = await open();
  const { ann, away, discord } = hall;
  discord.settings.forcePrivate = true;
  const { message: board } = await hall.run(ann, 'gold start', {}, away);
  for (const nth of [1, 2, 3]) {
    await guessByForm(hall, ann, board, miss(hall.state('gold'), nth));
    await hall.pass(2000);
  }
  expect(discord.messages(away, ann).map(textOf)).toEqual([expect.stringContaining('17 tries')]);
});

test('where settings are left from before a kick, a refusal says how to change them, and help names no missing command', async () => {
  const hall = await open();
  const { servers } = hall.bot.hall.store;
  const refusal = async (where?) => textOf((await hall.run(hall.ann, 'chutes start', {}, where)).message);
  for (const scope of [hall.guild.id, hall.away.guildId]) {
    servers.register(scope);
    servers.changeSettings(scope, { gamesOff: ['chutes'] });
  }
  expect(await refusal(hall.away)).toMatch(/switched off.*invite Goldhall's bot back/s);
  expect(await refusal()).not.toContain('invite');
  expect(await moreHelp(hall)).toContain('/settings');
  for (const where of [hall.chat, hall.discord.addDm(hall.ann)])
    expect(await moreHelp(hall, where)).not.toMatch(/\/(settings|watch|remind)/);
});

test('a Share that is forced to be private does not count as the one post', async () => {
  const hall = await open();
  const { ann, bob, away, discord } = hall;
  const board = await playHunt(hall, ann, { command: 'gold daily', findAt: 3, where: away });
  discord.settings.forcePrivate = true;
  await hall.press(ann, board, 'Share');
  expect(discord.messages(away, bob)).toEqual([]);
  discord.settings.forcePrivate = false;
  await hall.press(ann, board, 'Share');
  expect(discord.messages(away, bob).map(textOf)).toEqual([expect.stringContaining('Ann')]);
});

test('a server that has the bot keeps its settings for someone who has the app too', async () => {
  const hall = await open();
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { gamesOff: ['chutes'] });
  expect(textOf((await hall.run(hall.ann, 'chutes start')).message)).toContain('switched off');
  expect(textOf((await hall.run(hall.ann, 'night start')).message)).toContain('Game night');
});

test("a chat's games are exported and deleted, and go 30 days after it was last used", async () => {
  const hall = await open();
  const { ann, bob, chat } = hall;
  const board = await beginDuel(hall, ann, bob, undefined, chat);
  for (const user of [ann, bob]) await huntInDuel(hall, user, board, 1);
  expect(exportIn(await pressExport(hall, ann, chat)).results).toMatchObject([{ scope: `chat:${chat.id}` }]);
  await deleteData(hall, bob);
  await hall.stop();
  expect([ann, bob].map(({ id }) => bytesOf(hall).includes(id))).toEqual([true, false]);
  await hall.start();
  await hall.pass(29 * DAY);
  await hall.run(ann, 'profile', {}, chat);
  await hall.pass(29 * DAY);
  expect(hall.rows('SELECT id FROM results')).toHaveLength(1);
  await hall.pass(2 * DAY);
  expect(hall.rows("SELECT scope FROM servers WHERE scope LIKE 'chat:%' UNION SELECT scope FROM results")).toEqual([]);
});
