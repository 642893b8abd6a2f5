// The ways in which game bots fail their players, tried on Pot O' Gold.
import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, playHunt } from '../support/hunts.ts';
import { choicesOf, isPrivate, textOf } from '../support/messages.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const fieldsFor = ([x, y, z]) => ({ x: String(x), y: String(y), z: String(z) });

async function openHunt(options) {
  const hall = await openHall();
  const { message: board } = await hall.run(hall.ann, 'gold start', options);
  const formFor = async (user) => (await hall.press(user, board, 'Guess')).modal;
  return { hall, discord: hall.discord, ann: hall.ann, board, hunt: hall.state('gold'), formFor };
}

test('a bystander and an unknown control get one private answer', async () => {
  const { hall, ann, board, hunt } = await openHunt();
  const bystander = await hall.press(hall.bob, board, 'Guess');
  expect([isPrivate(bystander.message), textOf(bystander.message)]).toEqual([true, expect.stringContaining('Ann')]);
  await guessByForm(hall, ann, board, hunt.gold);
  for (const id of ['nonsense', 'act:2::{', 'cmd:gone', 'again:1:chess', 'open:1::constructor']) {
    expect(isPrivate((await hall.press(ann, board, id, { unchecked: true })).message)).toBe(true);
  }
});

test('while every update fails, a command still shows the hunt or leaves it', async () => {
  const { hall, discord, ann, board, hunt, formFor } = await openHunt();
  const form = await formFor(ann);
  const isUpdate = ({ route, body }) => route.endsWith('Edit') || body?.type === 7;
  discord.fault({ on: isUpdate, fail: { status: 500 }, times: Infinity });
  void discord.submit(ann, form, fieldsFor(miss(hunt, 1)));
  await expect.poll(() => hall.state('gold').guesses).toHaveLength(1);
  expect(textOf((await hall.run(ann, 'gold show')).message)).toContain('190 seconds left');
  expect(discord.message(board)).toBeUndefined();
  expect(textOf((await hall.run(ann, 'gold quit')).message)).toContain('gave up');
});

test('a guess whose answer is late counts once, and the board catches up', async () => {
  const { hall, discord, ann, hunt, formFor } = await openHunt();
  const form = await formFor(ann);
  discord.fault({ on: 'callback', fail: { status: 404, code: 10062 } });
  void discord.submit(ann, form, fieldsFor(miss(hunt, 1)));
  await expect.poll(() => hall.state('gold').guesses).toHaveLength(1);
  await hall.pass(2000);
  expect(textOf(hall.board())).toContain('190 seconds left');
});

test('an answer whose receipt is lost is not followed by another', async () => {
  const { hall, discord, ann, hunt } = await openHunt();
  discord.fault({ on: 'callback', when: 'after', fail: { status: 502 } });
  await guess(hall, ann, miss(hunt, 1));
  await hall.pass(5000);
  expect(discord.messages(hall.channel, ann).map(textOf)).toEqual([expect.stringContaining('190 seconds left')]);
  // The library itself repeats a request after a 5xx, which Discord then refuses.
  expect(discord.violations.splice(0).length).toBeLessThanOrEqual(1);
});

test('a winning guess sent twice, or replayed by the gateway, has one effect', async () => {
  const { hall, discord, ann, hunt, formFor } = await openHunt();
  const forms = [await formFor(ann), await formFor(ann)];
  const outcomes = await Promise.all(forms.map((form) => discord.submit(ann, form, fieldsFor(hunt.gold))));
  expect(outcomes.map(({ type }) => type)).toEqual([7, expect.toBeOneOf([6, 7])]);
  expect(hall.rows('SELECT ending FROM results')).toEqual([{ ending: 'won' }]);

  const fresh = await guess(hall, ann, [1, 2, 3]);
  discord.replay(fresh);
  await hall.run(ann, 'gold quit');
  await hall.stop();
  await hall.start();
  discord.replay(fresh);
  await hall.run(ann, 'help');
  expect(hall.rows('SELECT ending FROM results')).toEqual([{ ending: 'won' }, { ending: 'quit' }]);
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(2);
});

test('of two who start a team hunt at once, the second gets a link to the first', async () => {
  const hall = await openHall();
  const [first, second] = await Promise.all(
    [hall.ann, hall.bob].map((user) => hall.run(user, 'gold start', { team: true })),
  );
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(1);
  expect(isPrivate(second.message)).toBe(true);
  expect(textOf(second.message)).toContain(`/channels/${hall.guild.id}/${hall.channel.id}/${first.message.id}`);
});

test('two hunts that one person wins at once both count', async () => {
  const hall = await openHall();
  const hunts = [];
  for (const where of [hall.channel, hall.discord.addChannel(hall.guild)]) {
    await hall.run(hall.ann, 'gold start', {}, where);
    hunts.push([hall.state('gold').gold, where]);
  }
  await Promise.all(hunts.map(([room, where]) => guess(hall, hall.ann, room, where)));
  expect(textOf((await hall.run(hall.ann, 'profile')).message)).toMatch(/2 of 2 won[\s\S]*18 tries on classic/);
});

test('a hunt whose board or channel was deleted ends without a retry loop', async () => {
  const { hall, discord, board } = await openHunt();
  const doomed = discord.addChannel(hall.guild);
  await hall.run(hall.bob, 'gold start', {}, doomed);
  discord.deleteMessage(board);
  discord.deleteChannel(doomed);
  await hall.run(hall.cat, 'help');
  await hall.pass(DAY);
  await hall.pass(MINUTE, 5000);
  expect(hall.rows('SELECT close_reason why FROM sessions')).toEqual([{ why: 'expired' }, { why: 'stopped' }]);
  expect(discord.requests.filter(({ status }) => status >= 400).length).toBeLessThanOrEqual(2);
  expect(discord.messages(hall.channel)).toEqual([]);
});

test.each([
  [['AttachFiles'], 1],
  [['EmbedLinks'], 0],
  [['ViewChannel'], 1],
])('with %j taken away midway, the hunt goes on in text', async (denied, embedCount) => {
  const { hall, discord, ann, board, hunt } = await openHunt();
  discord.denyBot(hall.channel, denied);
  const { message } = await guessByForm(hall, ann, board, miss(hunt, 1));
  expect([message.files.length, message.embeds.length]).toEqual([0, embedCount]);
  expect(textOf(message)).toMatch(/190 seconds left[\s\S]*💰 +A +B +C +D\n★( +[\d.]+){5}/u);
  expect(textOf((await guess(hall, ann, hunt.gold)).message)).toContain('Congratulations!');
});

test.each([
  [403, 400001, /200 seconds left/, 0],
  [400, 200000, /Someone/, 1],
])('a board that Discord refuses with %d, %d goes out without the offence', async (status, code, words, files) => {
  const hall = await openHall();
  hall.discord.fault({ on: 'callback', fail: { status, code } });
  const { message } = await hall.run(hall.ann, 'gold start');
  expect(textOf(message)).toMatch(words);
  expect(message.files).toHaveLength(files);
});

test('a hunt that cannot be shown at all names the permissions, and leaves no ghost', async () => {
  const hall = await openHall();
  const isPublic = ({ route, body }) => route === 'channelSend' || (route === 'callback' && !body.data.flags);
  hall.discord.fault({ on: isPublic, fail: { status: 403, code: 50001 }, times: Infinity });
  expect(textOf((await hall.run(hall.ann, 'gold start')).message)).toContain('View Channel');
  await hall.pass(5000, 1000);
  expect(hall.rows('SELECT status FROM sessions')).toEqual([{ status: 'finished' }]);
});

test('a reply that Discord forces private is playable, and the channel gets a board of its own', async () => {
  const hall = await openHall();
  hall.discord.settings.forcePrivate = true;
  const { message } = await hall.run(hall.ann, 'gold start', { team: true });
  const guessed = await guessByForm(hall, hall.ann, message, [1, 2, 3]);
  await hall.pass(3000);
  expect(textOf(guessed.message)).toContain('190 seconds left');
  expect(hall.discord.messages(hall.channel).map(textOf)).toEqual([expect.stringContaining('190 seconds left')]);
});

test('hunts work in a thread, a forum post, a voice chat and a DM', async () => {
  const hall = await openHall();
  const { discord, guild, ann } = hall;
  const places = [
    discord.addChannel(guild, { kind: 'thread', parent: hall.channel }),
    discord.addChannel(guild, { kind: 'thread', parent: discord.addChannel(guild, { kind: 'forum' }) }),
    discord.addChannel(guild, { kind: 'voice' }),
    discord.addDm(ann),
  ];
  for (const where of places) {
    expect(textOf(await playHunt(hall, ann, { findAt: 2, where }))).toContain('Congratulations!');
    expect(discord.messages(where).map(({ files }) => files.length)).toEqual([1]);
  }
  expect(textOf((await hall.run(ann, 'leaderboard', { game: 'gold' })).message)).toContain('3 wins');
  expect(textOf((await hall.run(ann, 'leaderboard', { game: 'gold' }, places[3])).message)).toContain('1 win');
});

test('a hunt that nobody comes back to expires as given up', async () => {
  const { hall, ann, hunt } = await openHunt();
  await guess(hall, ann, miss(hunt, 1));
  await hall.pass(DAY - MINUTE);
  expect(choicesOf(hall.board())).toEqual(['Guess']);
  await hall.pass(MINUTE);
  expect(textOf(hall.board())).toContain('never came back');
  expect(hall.rows('SELECT ending FROM results')).toEqual([{ ending: 'quit' }]);
});

test('a name with markdown, a mention and right-to-left text stays text and pings nobody', async () => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['EmbedLinks']);
  const user = hall.discord.addMember(hall.guild, { name: 'trouble', nick: `<@${hall.bob.id}> *\u202eשרה` });
  const messages = [await playHunt(hall, user)];
  for (const name of ['leaderboard', 'profile']) messages.push((await hall.run(user, name)).message);
  for (const message of messages) {
    expect(textOf(message)).toContain(`\u2068\\<\\@${hall.bob.id}\\> \\* שרה\u2069`);
    expect(message.pinged).toEqual([]);
  }
});

test('thirty guesses at once are all answered, their edits merge, and the last frame is the newest', async () => {
  const { hall, discord, hunt, formFor } = await openHunt({ team: true });
  const crowd = Array.from({ length: 30 }, (_, index) => discord.addMember(hall.guild, { name: `Hunter ${index}` }));
  const forms = await Promise.all(crowd.map(formFor));
  const held = discord.fault({ on: ({ body }) => body?.type === 7, hold: true });
  const outcomes = crowd.map((user, index) => discord.submit(user, forms[index], fieldsFor(miss(hunt, index % 15))));
  await Promise.all(outcomes.slice(1));
  held.release();
  expect((await Promise.all(outcomes)).every(({ answered }) => answered)).toBe(true);
  await hall.bot.settle();
  expect(textOf(hall.board())).toContain('50 seconds left');
  expect(hall.board().edits).toBe(2);
});

test('guesses by command that cross in flight leave one board, the newest', async () => {
  const { hall, discord, hunt } = await openHunt({ team: true });
  const held = discord.fault({ on: 'callback', hold: true });
  const slow = discord.run(hall.bob, hall.channel, 'gold guess', { x: miss(hunt, 1)[0], y: 1, z: 0 });
  await held.struck;
  await discord.run(hall.cat, hall.channel, 'gold guess', { x: miss(hunt, 1)[0], y: 2, z: 0 });
  held.release();
  await slow;
  await hall.pass(3000);
  expect(discord.messages(hall.channel).map(textOf)).toEqual([expect.stringContaining('180 seconds left')]);
});

test("after a 401 on a dead token the board is still replaced, and the bot's own token works", async () => {
  const { hall, discord, ann } = await openHunt();
  discord.expireTokens();
  const { message } = await hall.run(ann, 'gold show');
  expect(discord.requests.slice(-2).map(({ route, status }) => [route, status])).toEqual([
    ['tokenDelete', 401],
    ['channelDelete', 204],
  ]);
  await hall.pass(16 * MINUTE);
  const { message: settings } = await hall.run(hall.mod, 'settings');
  for (const label of ['End a game', 'End all', 'Yes']) await hall.press(hall.mod, settings, label);
  expect(textOf(discord.message(message))).toContain('ended early');
});

test('a finished board and the next hunt keep nothing of each other', async () => {
  const { hall, ann, board, hunt } = await openHunt({ difficulty: 'easy' });
  const { message: finished } = await guessByForm(hall, ann, board, hunt.gold);
  expect(textOf(finished)).not.toContain('⏳');
  const { message: next } = await hall.press(ann, finished, 'Play again');
  expect(choicesOf(next)).toEqual(['Guess']);
  expect(textOf(next)).toContain('0 to 9.');
  expect(textOf(next)).not.toMatch(/Congratulations|Game ID|signal/);
});

test('warmer and colder are told in words and shapes', async () => {
  const { hall, ann, hunt } = await openHunt();
  const [x, y, z] = hunt.gold;
  for (const away of [5, 2, 9]) await guess(hall, ann, [x > 50 ? x - away : x + away, y, z]);
  expect(textOf(hall.board())).toMatch(/971\.1 +5\n.*988\.5 +2 ★\n.*948\.0 +9 ▼\n[\s\S]*948\.0\W+▼ colder/);
  await guess(hall, ann, [x > 50 ? x - 3 : x + 3, y, z]);
  expect(textOf(hall.board())).toMatch(/982\.7 +3 ▲\n[\s\S]*982\.7\W+▲ warmer · about \*\*3 rooms\*\* away/);
});
