import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { crowdGamesBut } from '../games/night/real-games.ts';
import { ALL_TRIES } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { choicesOf, isPrivate, labelsOf, textOf } from '../support/messages.ts';
import { bytesOf, deleteData, exportIn, pressExport } from '../support/privacy.ts';
import { goldhall } from '../support/process.ts';

const DAY = 86_400_000;
const NAME = 'Zebediah';

/** Someone with a past and a present in every game, shared with Bob. */
async function openBusyHall() {
  const hall = await openHall();
  const { discord, guild, bob } = hall;
  const zeb = discord.addMember(guild, { name: NAME });
  await playHunt(hall, zeb);
  await playHunt(hall, zeb, { command: 'gold daily' });
  await playHunt(hall, zeb, { where: discord.addDm(zeb) });
  await playHunt(hall, bob, { findAt: 2 });
  const [past, table, raid] = [1, 2, 3].map(() => discord.addChannel(guild));
  for (const [game, where] of [
    ['chutes', past],
    ['chutes', table],
    ['dungeon', raid],
  ]) {
    const { message } = await hall.run(zeb, `${game} start`, {}, where);
    for (const user of [bob, hall.cat]) await hall.press(user, message, 'Join');
    await hall.press(zeb, message, 'Start');
  }
  for (let turn = 0; turn < 300 && choicesOf(hall.board(past)).includes('Spin'); turn++) {
    await hall.press([zeb, bob, hall.cat][turn % 3], hall.board(past), 'Spin');
  }
  await hall.run(zeb, 'chutes spin', {}, table);
  await hall.run(zeb, 'dungeon pickup', {}, raid);
  await hall.run(zeb, 'gold start', { team: true });
  await guess(hall, zeb, [1, 2, 3]);
  const solo = (await hall.run(zeb, 'gold start')).message;
  return { hall, zeb, past, table, raid, solo };
}

async function expectForgotten({ hall, zeb, past, table, raid, solo }, forget) {
  const others = () =>
    ['results', 'standings'].map((name) => hall.rows(`SELECT * FROM ${name} WHERE user_id <> ?`, zeb.id));
  const before = others();
  expect(before[0]).toHaveLength(3);
  expect([bytesOf(hall).includes(zeb.id), bytesOf(hall).includes(NAME)]).toEqual([true, true]);

  await forget();
  await hall.pass(6000, 1000);
  expect([bytesOf(hall).includes(zeb.id), bytesOf(hall).includes(NAME)]).toEqual([false, false]);
  expect(others()).toEqual(before);
  for (const where of [past, table, raid]) {
    expect(textOf(hall.board(where))).toContain('Bob');
    expect(textOf(hall.board(where))).not.toContain(NAME);
  }
  expect(hall.discord.messages(hall.channel).map(({ id }) => id)).not.toContain(solo.id);
  expect(hall.rows('SELECT * FROM outbox')).toEqual([]);
  const live = hall.rows('SELECT game FROM sessions WHERE ended_at IS NULL ORDER BY id').map(({ game }) => game);
  expect(live).toEqual(['chutes', 'dungeon', 'gold']);
}

test("deleting one's data, after a confirmation, leaves no byte of the id or name, and the others whole", async () => {
  const busy = await openBusyHall();
  const { hall, zeb } = busy;
  const { message } = await hall.run(zeb, 'privacy');
  expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringContaining('display name')]);
  for (const label of ['Delete my data', 'Cancel', 'Delete my data']) await hall.press(zeb, message, label);
  await expectForgotten(busy, () => hall.press(zeb, message, 'Yes'));
  expect(textOf(hall.discord.message(message))).toContain('Your data is deleted');
});

test('`goldhall forget` does the same beside the running bot', async () => {
  const busy = await openBusyHall();
  await expectForgotten(busy, async () => {
    const { code, output } = await goldhall(['forget', busy.zeb.id], { env: busy.hall.settings }).exited;
    expect([code, output]).toEqual([0, `Removed ${busy.zeb.id} from 8 games, and deleted 4 results.\n`]);
  });
});

test("the export is private JSON, with the caller's data and nobody else's, and no secret", async () => {
  const { hall, zeb } = await openBusyHall();
  const message = await pressExport(hall, zeb);
  const json = Buffer.from(message.files[0].bytes).toString();
  const data = JSON.parse(json);
  expect(isPrivate(message)).toBe(true);
  expect(data.profiles.map(({ name }) => name)).toEqual([NAME, NAME]);
  expect(data.results.map(({ gameId }) => gameId)).toEqual(['gold', 'daily', 'chutes', 'gold']);
  expect(data.games).toHaveLength(8);
  expect(data.profiles[0].careers.daily.lastDay).toBe('2030-01-09');
  expect(data.standings.map(({ period }) => period)).toEqual(
    expect.arrayContaining(['day 2030-01-09', 'week of 2030-01-07']),
  );
  expect(json).not.toMatch(/\b2192\d\b/);
  expect(json).not.toMatch(new RegExp(`Bob|${hall.bob.id}|secret|"gold": \\[`));
});

test('a game night, its rounds and a reminder are exported, and go with the rest', async () => {
  const hall = await openHall();
  const { store, referee } = hall.bot.hall;
  const zeb = hall.discord.addMember(hall.guild, { name: NAME });
  store.servers.changeSettings(hall.guild.id, { pictures: false, gamesOff: crowdGamesBut(['race']) });
  const { message } = await hall.run(zeb, 'night start');
  store.reminders.add(hall.guild.id, zeb.id);
  for (const user of [hall.ann, hall.bob]) await hall.press(user, message, 'Join');
  await hall.press(zeb, message, 'Start');
  const liveRounds = () => hall.rows('SELECT id FROM sessions WHERE round_of AND ended_at IS NULL');
  async function playRound(finders) {
    for (let waits = 0; waits < 30 && liveRounds().length === 0; waits++) await hall.pass(3000);
    const [[{ id: sessionId }], { gold }] = [liveRounds(), hall.state('race')];
    const guessAt = (player, [x, y, z]) => referee.act({ sessionId, player, action: { kind: 'guess', x, y, z } });
    const miss = gold.map((at) => (at + 1) % 30);
    guessAt(zeb, miss);
    for (const player of finders) guessAt(player, gold);
    return { miss, gold };
  }
  const first = await playRound([hall.ann, hall.bob, zeb]);
  // Only Zeb still hunts, so the deletion itself ends this round.
  const second = await playRound([hall.ann, hall.bob]);

  const { games, reminders } = exportIn(await pressExport(hall, zeb));
  expect(reminders).toEqual([{ scope: hall.guild.id, activeDay: '2030-01-09' }]);
  expect(games.map(({ moves }) => moves)).toEqual([
    { rounds: [{ gameId: 'race', isInHeats: false, place: 3, points: 1 }] },
    { guesses: [first.miss, first.gold] },
    { guesses: [second.miss] },
  ]);
  await deleteData(hall, zeb);
  await hall.pass(3000);
  expect(hall.state('night').rounds).toHaveLength(2);
  expect([bytesOf(hall).includes(zeb.id), bytesOf(hall).includes(NAME)]).toEqual([false, false]);
});

/** Another program in the middle of a read. It stays connected afterwards, so that no closing tidies the log away. */
function beginReading({ databasePath }) {
  const reader = new Sqlite(databasePath, { readonly: true });
  onTestFinished(() => reader.close());
  reader.exec('BEGIN; SELECT count(*) FROM players');
  return () => reader.exec('COMMIT');
}

test('what an outside reader keeps in the log goes once it lets go, even after a restart', async () => {
  const hall = await openHall();
  const zeb = hall.discord.addMember(hall.guild, { name: NAME });
  await playHunt(hall, zeb);
  const letGo = beginReading(hall);
  await deleteData(hall, zeb);
  await hall.stop();
  await hall.start();
  await hall.pass(2000, 1000);
  const isInLog = () => readFileSync(`${hall.databasePath}-wal`).includes(NAME);
  expect(isInLog()).toBe(true);
  letGo();
  await hall.pass(1000);
  expect(bytesOf(hall).includes(NAME)).toBe(false);
});

test('`goldhall forget` waits for an outside reader', async () => {
  const hall = await openHall();
  const zeb = hall.discord.addMember(hall.guild, { name: NAME });
  await playHunt(hall, zeb);
  const letGo = beginReading(hall);
  await hall.stop();
  const forgetting = goldhall(['forget', zeb.id], { env: hall.settings });
  await forgetting.printed(/Waiting for another program/);
  letGo();
  expect([(await forgetting.exited).code, bytesOf(hall).includes(NAME)]).toEqual([0, false]);
});

test('a live solo board is taken down although Discord fails at first and its token has died', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'gold start');
  await hall.pass(20 * 60_000);
  hall.discord.fault({ on: 'channelDelete', times: ALL_TRIES, fail: { status: 502 } });
  await deleteData(hall, hall.ann);
  await hall.pass(1000);
  expect(hall.board()).toBeDefined();
  hall.discord.clearFaults();
  await hall.pass(31_000);
  expect(hall.board()).toBeUndefined();
});

test("a finished game's state goes after 7 days, while its result stays and its button still works", async () => {
  const hall = await openHall();
  const board = await playHunt(hall, hall.ann);
  await hall.pass(7 * DAY - 60_000);
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(1);
  await hall.pass(120_000);
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
  expect(textOf((await hall.run(hall.ann, 'leaderboard')).message)).toContain('Ann');
  expect(textOf((await hall.press(hall.ann, board, 'Play again')).message)).toContain('190 seconds left');
});

test.each([
  ['goes 30 days after the bot is removed', 0, (hall) => hall.discord.removeBot(hall.guild)],
  [
    'goes too if that happened while the bot was down',
    0,
    async (hall) => {
      await hall.stop();
      hall.discord.removeBot(hall.guild);
      await hall.start();
    },
  ],
  ['stays through an outage', 1, (hall) => hall.discord.startOutage(hall.guild)],
  [
    'stays if the bot is invited back',
    1,
    (hall) => {
      hall.discord.removeBot(hall.guild);
      hall.discord.restoreGuild(hall.guild);
    },
  ],
])("a server's data %s", async (_title, kept, happen) => {
  const hall = await openHall();
  const dm = hall.discord.addDm(hall.ann);
  await playHunt(hall, hall.ann);
  await happen(hall);
  await playHunt(hall, hall.ann, { where: dm });
  const count = (table) => hall.rows(`SELECT 1 FROM ${table} WHERE scope = ?`, hall.guild.id).length;
  await hall.pass(29 * DAY);
  const told = () => hall.logs.filter(({ scope }) => scope === hall.guild.id).map(({ msg }) => msg);
  if (!kept) expect(told()).toEqual([expect.stringMatching(/was removed from a server.*deleted after 30 days/)]);
  expect(count('results')).toBe(1);
  await hall.pass(DAY);
  expect(['results', 'players', 'servers'].map(count)).toEqual([kept, kept, kept]);
  expect(told().some((line) => line.startsWith('Deleted the data of a server'))).toBe(!kept);
  expect(count('standings') > 0).toBe(kept === 1);
  expect(hall.rows('SELECT 1 FROM results WHERE scope = ?', `dm:${hall.ann.id}`)).toHaveLength(1);
});

test.each(['restoreGuild', 'removeBot'])(
  'a %s that comes while the database is locked is stored afterwards',
  async (event) => {
    const hall = await openHall();
    const isRemoved = () => hall.bot.hall.store.servers.isRemoved(hall.guild.id);
    const wasRemoved = event === 'restoreGuild';
    await playHunt(hall, hall.ann);
    if (wasRemoved) hall.discord.removeBot(hall.guild);
    await expect.poll(isRemoved).toBe(wasRemoved);
    const other = new Sqlite(hall.databasePath).exec('BEGIN IMMEDIATE');
    hall.discord[event](hall.guild);
    await expect.poll(() => hall.logs.map(({ msg }) => msg)).toContain('An event could not be stored');
    other.close();
    await hall.pass(2000);
    await hall.pass(31 * DAY);
    hall.takeErrors();
    expect(hall.rows('SELECT 1 FROM results')).toHaveLength(wasRemoved ? 1 : 0);
  },
);

test('the ids of played interactions are kept for twenty minutes', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'gold start');
  await hall.pass(15 * 60_000);
  const { id } = await guess(hall, hall.ann, [1, 2, 3]);
  await hall.pass(6 * 60_000);
  expect(hall.rows('SELECT id FROM played_requests')).toEqual([{ id }]);
  await hall.pass(15 * 60_000);
  expect(hall.rows('SELECT id FROM played_requests')).toEqual([]);
});

test('the question before a deletion says what stays', async () => {
  const hall = await openHall({ env: { BACKUP_DAYS: '' } });
  const { message } = await hall.press(hall.ann, (await hall.run(hall.ann, 'privacy')).message, 'Delete my data');
  expect(textOf(message)).toMatch(/What stays.*old boards.*still show your name.*last 7 daily backups.*A record of/s);
  expect(textOf(message)).not.toContain('taken out');
  expect(labelsOf(message)).toContain('Yes');
});

test.each([
  ['https://example.org/a b_(c)>', '[Privacy policy](<https://example.org/a%20b_(c%29%3E>)'],
  ['javascript:alert(1)', undefined],
  [null, undefined],
])('/privacy links the policy %j as %j, and never names the owner', async (privacyPolicyUrl, link) => {
  const hall = await openHall({ standIn: { privacyPolicyUrl } });
  const text = textOf((await hall.run(hall.ann, 'privacy')).message);
  expect(/^\[Privacy policy.*/m.exec(text)?.[0]).toBe(link);
  expect(text).not.toMatch(/Owner|<@|1000000000000000003/);
});

test('someone who has only looked in a DM is not kept for its language, and someone who has played there is', async () => {
  const hall = await openHall();
  const [looker, player] = ['Lou', 'Pia'].map((name) => hall.discord.addMember(hall.guild, { name, locale: 'de' }));
  await hall.run(looker, 'help', {}, hall.discord.addDm(looker));
  await hall.run(player, 'gold start', {}, hall.discord.addDm(player));
  await hall.pass(DAY / 24);
  expect(hall.rows("SELECT scope FROM servers WHERE scope LIKE 'dm:%'")).toEqual([{ scope: `dm:${player.id}` }]);
});

test('an export has the name that is stored with a challenge, and a bar that outlasted a deletion', async () => {
  const hall = await openHall();
  const { ann, bob, mod } = hall;
  await hall.run(ann, 'duel', { opponent: bob });
  expect(exportIn(await pressExport(hall, ann)).challenges).toMatchObject([{ ownName: 'Ann' }]);
  expect(JSON.stringify(exportIn(await pressExport(hall, bob)))).not.toContain('Ann');
  await hall.select(mod, (await hall.run(mod, 'settings', { player: bob })).message, 'Bar from games', [
    'Bar for good',
  ]);
  await deleteData(hall, bob);
  expect(exportIn(await pressExport(hall, bob)).bars).toEqual([{ scope: hall.guild.id, until: null }]);
  expect(exportIn(await pressExport(hall, ann)).bars).toEqual([]);
});
