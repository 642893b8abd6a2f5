// A restore goes back in play, but not in what people have chosen since.
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyDatabaseFile } from '../../src/db/backup.ts';
import { connect } from '../../src/db/connection.ts';
import { restoreDatabase } from '../../src/db/restore.ts';
import { games } from '../../src/games/list.ts';
import { HOUR_MS } from '../../src/runtime/dates.ts';
import { changeSetting, playStep, seatAndStart } from '../games/chutes/in-discord.ts';
import { openNightHall } from '../games/night/in-discord.ts';
import { beginDuel, challenge, huntInDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { guessByForm, miss, playHunt } from '../support/hunts.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { bytesOf, deleteData } from '../support/privacy.ts';
import { goldhall } from '../support/process.ts';
import { passTo, setZone } from '../support/ritual.ts';
import { openWatchedHall, statusOf, watchLink } from '../support/watching.ts';

const ledgerIn = (hall) => readFileSync(join(hall.folder, 'backups/goldhall.ledger'), 'utf8');

async function barForGood(hall, player) {
  const { message } = await hall.run(hall.mod, 'settings', { player });
  await hall.select(hall.mod, message, 'Bar from games', ['Bar for good']);
}

async function turnChallengesOff(hall, user) {
  await hall.press(user, (await hall.run(user, 'duel')).message, 'Turn challenges off');
}

async function scheduleNight(values = {}, options = {}) {
  const hall = await openNightHall(options);
  await hall.run(hall.mod, 'night schedule', { day: 'friday', time: '8pm', ...values });
  return Object.assign(hall, {
    invitations: () => hall.publicMessages().filter(({ content }) => content.includes('**Game night**')),
    async passTo(time) {
      await passTo(hall, time);
      await hall.pass(6000, 2000);
    },
  });
}

const restoreOver = (hall, copy) => restoreDatabase(copy, hall.databasePath, games, hall.now());

/** Makes a backup, and gives the function that restores it. */
function backUp(hall, putBack = restoreOver) {
  const copy = join(hall.folder, 'backups', 'copy.sqlite');
  copyDatabaseFile(hall.databasePath, copy);
  return async (target = hall) => {
    await target.stop();
    await putBack(target, copy);
    await target.start();
    await target.pass(6000, 2000);
  };
}

describe.each([
  ['over the live database', restoreOver],
  ['after the database was lost', (hall, copy) => [rmSync(hall.databasePath), restoreOver(hall, copy)][1]],
  ['by copying the file', (hall, copy) => copyFileSync(copy, hall.databasePath)],
])('a restore %s', (_way, putBack) => {
  test('keeps settings, bars, lifted bars and refusals of challenges', async () => {
    const hall = await openHall();
    const { ann, bob, cat, guild, mod } = hall;
    await barForGood(hall, cat);
    const restore = backUp(hall, putBack);
    await changeSetting(hall, 'No watch links');
    setZone(hall, 'Asia/Tokyo');
    await barForGood(hall, bob);
    const { message } = await hall.run(mod, 'settings', { player: cat });
    await hall.select(mod, message, 'Lift or change the bar', ['Lift the bar']);
    await turnChallengesOff(hall, ann);
    await restore();
    const { servers } = hall.bot.hall.store;
    expect([servers.settings(guild.id).watching, servers.calendar(guild.id).zone]).toEqual([false, 'Asia/Tokyo']);
    expect(textOf((await hall.run(bob, 'gold start')).message)).toContain('barred');
    expect(labelsOf((await hall.run(cat, 'gold start')).message)).toContain('Guess');
    expect(labelsOf(await challenge(hall, cat, ann))).toEqual([]);
  });

  test('keeps no id of someone who made a choice and then deleted their data', async () => {
    const hall = await openHall();
    const { bob, discord } = hall;
    const zeb = discord.addMember(hall.guild, { name: 'Zeb', locale: 'de' });
    const { message } = await hall.run(zeb, 'privacy', {}, discord.addDm(zeb));
    await turnChallengesOff(hall, bob);
    await barForGood(hall, bob);
    const restore = backUp(hall, putBack);
    await deleteData(hall, bob);
    await hall.press(zeb, message, labelsOf(message)[1]);
    await hall.press(zeb, message, 'Ja');
    await restore();
    expect([bob, zeb].filter(({ id }) => bytesOf(hall).includes(id) || ledgerIn(hall).includes(id))).toEqual([]);
    expect(textOf((await hall.run(bob, 'gold start')).message)).toContain('barred');
  });

  test('posts no invitation twice, and keeps its sign-ups', async () => {
    const hall = await scheduleNight();
    const restore = backUp(hall, putBack);
    await hall.passTo('2030-01-10T20:00Z');
    await hall.press(hall.ann, hall.invitations()[0], "I'm in");
    await hall.passTo('2030-01-10T22:00Z');
    await restore();
    expect(hall.invitations()).toHaveLength(1);
    await hall.passTo('2030-01-11T19:50Z');
    expect(hall.publicMessages().flatMap(({ pinged }) => pinged)).toEqual([hall.ann.id]);
  });

  test('keeps the choices that a player in the backup made after deleting their data', async () => {
    const hall = await scheduleNight({}, { games });
    const { ann } = hall;
    await hall.passTo('2030-01-10T20:00Z');
    await hall.run(ann, 'gold start');
    const restore = backUp(hall, putBack);
    await deleteData(hall, ann);
    await turnChallengesOff(hall, ann);
    await hall.press(ann, hall.invitations()[0], "I'm in");
    await restore();
    expect(hall.rows('SELECT user_id FROM seats')).toEqual([]);
    for (const table of ['challenge_opt_outs', 'sign_ups'])
      expect(hall.rows(`SELECT user_id FROM ${table}`)).toEqual([{ user_id: ann.id }]);
  });

  test('counts no loss for a game that its players only look at afterwards', async () => {
    const hall = await openHall();
    await seatAndStart(hall, [hall.ann, hall.bob]);
    for (let turn = 0; turn < 16; turn++) await playStep(hall);
    const restore = backUp(hall, putBack);
    await turnChallengesOff(hall, hall.cat);
    await restore();
    await hall.run(hall.ann, 'chutes show');
    await hall.pass(HOUR_MS, 60_000);
    expect(hall.rows('SELECT close_reason FROM sessions')).toEqual([{ close_reason: 'stopped' }]);
    expect(hall.rows('SELECT * FROM results')).toEqual([]);
  });

  test('does not bring a cancelled night back', async () => {
    const hall = await scheduleNight();
    await hall.passTo('2030-01-10T20:00Z');
    const restore = backUp(hall, putBack);
    const { message } = await hall.run(hall.mod, 'night list');
    await hall.select(hall.mod, message, 'Cancel a night', ['1']);
    await hall.press(hall.mod, message, 'Yes');
    await restore();
    await hall.passTo('2030-01-11T19:50Z');
    expect(hall.rows('SELECT * FROM sessions')).toEqual([]);
  });

  test("opens a lobby that it lost again, and schedules next week's night once", async () => {
    const hall = await scheduleNight({ weekly: true });
    const restore = backUp(hall, putBack);
    await hall.passTo('2030-01-11T19:50Z');
    await restore();
    expect(hall.rows('SELECT game FROM sessions WHERE ended_at IS NULL')).toEqual([{ game: 'night' }]);
    expect(hall.rows('SELECT status FROM scheduled_nights')).toEqual([{ status: 'opened' }, { status: 'planned' }]);
  });
});

test('a lobby that is open in a backup does not start when that is restored days later', async () => {
  const hall = await scheduleNight();
  await hall.passTo('2030-01-11T19:50Z');
  for (const user of [hall.ann, hall.bob]) await hall.press(user, hall.board(), 'Join');
  const restore = backUp(hall);
  for (const time of ['11T20:00', '11T20:31', '13T09:00']) await hall.passTo(`2030-01-${time}Z`);
  await restore();
  expect(hall.state('night')).toMatchObject({ hasBegun: false, end: 'stopped' });
});

test('someone who was barred after the backup is taken out of its games, once', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat } = hall;
  await hall.open([ann, bob, cat]);
  await hall.playRound(bob, ann, cat);
  const restore = backUp(hall);
  await barForGood(hall, bob);
  await restore();
  await hall.stop();
  const versions = hall.rows('SELECT version FROM sessions');
  await hall.start();
  expect(hall.state('night').dismissedIds).toEqual([bob.id]);
  expect(hall.rows('SELECT version FROM sessions')).toEqual(versions);
});

test('a watch link that was revoked after the backup stays so', async () => {
  const hall = await openWatchedHall();
  await playHunt(hall, hall.ann);
  const { pathname } = new URL(await watchLink(hall));
  const restore = backUp(hall);
  for (const choice of ['No watch links', 'Watch links show games and names']) await changeSetting(hall, choice);
  await restore();
  const newLink = await watchLink(hall);
  expect([await statusOf(new URL(pathname, newLink)), await statusOf(newLink)]).toEqual([404, 200]);
});

test('a daily hunt that a restore lost is played again for other gold', async () => {
  const hall = await openHall();
  const people = [hall.ann, hall.bob, hall.cat];
  async function dailyGold() {
    const rooms = [];
    for (const user of people) {
      await hall.run(user, 'gold daily');
      rooms.push(hall.state('daily').gold);
    }
    return rooms;
  }
  for (const user of people) await playHunt(hall, user);
  const restore = backUp(hall);
  const lost = await dailyGold();
  await restore();
  expect(await dailyGold()).not.toEqual(lost);
});

test.each([
  ['expires', (hall) => hall.pass(25 * HOUR_MS, HOUR_MS)],
  ['gives way to a new one', (hall) => hall.run(hall.cat, 'chutes start')],
])('a game that a restore brought back is no loss when it %s, but a later one is', async (_how, end) => {
  const hall = await openHall();
  async function playTwelveTurns(people) {
    await seatAndStart(hall, people);
    for (let turn = 0; turn < 12; turn++) await playStep(hall);
  }
  async function abandon() {
    await hall.pass(20 * 60_000, 30_000);
    await end(hall);
    return hall.rows('SELECT user_id, ending FROM results ORDER BY id');
  }
  await playTwelveTurns([hall.ann, hall.bob]);
  await backUp(hall)();
  expect(await abandon()).toEqual([]);
  await playTwelveTurns([hall.cat, hall.bob]);
  expect(await abandon()).toEqual([hall.cat, hall.bob].map(({ id }) => ({ user_id: id, ending: 'quit' })));
});

test.each([
  ['counts for nothing if nobody plays it on', false, []],
  ['counts once someone plays it on', true, ['lost', 'won']],
])('a restored duel that its clock ends %s', async (_rule, isPlayedOn, endings) => {
  const hall = await openHall();
  const board = await beginDuel(hall, hall.ann, hall.bob);
  await huntInDuel(hall, hall.bob, board, 6);
  const own = await huntInDuel(hall, hall.ann, board, 9, 2);
  await backUp(hall)();
  if (isPlayedOn) await guessByForm(hall, hall.ann, own, miss(hall.state('duel'), 3));
  await hall.pass(50 * HOUR_MS, 5 * HOUR_MS);
  expect(textOf(hall.board())).toContain(isPlayedOn ? 'wins the duel' : 'ended early');
  expect(hall.rows('SELECT ending FROM results ORDER BY 1').map(({ ending }) => ending)).toEqual(endings);
});

test('a restored night that nobody comes back to counts for nothing, though its timer begins a round', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob]);
  for (let round = 1; round <= 2; round++) await hall.playRound(hall.ann, hall.bob);
  await backUp(hall)();
  await hall.pass(HOUR_MS, 60_000);
  expect(hall.rows("SELECT close_reason FROM sessions WHERE game = 'night'")).toEqual([{ close_reason: 'stopped' }]);
  expect(hall.rows("SELECT * FROM results WHERE game = 'night'")).toEqual([]);
});

test('a restored night counts when only its rounds are played on', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  await hall.open([ann, bob]);
  await hall.playRound(ann, bob);
  await backUp(hall)();
  for (let round = 2; round <= 3; round++) await hall.playRound(ann, bob);
  expect(hall.rows("SELECT ranked FROM results WHERE game = 'night'")).toEqual([{ ranked: 1 }, { ranked: 1 }]);
});

test('an invitation that was still waiting at a restore is posted', async () => {
  const hall = await scheduleNight();
  const restore = backUp(hall);
  const block = hall.discord.fault({ on: 'channelSend', cloudflare: 403, times: Infinity });
  await hall.passTo('2030-01-10T20:00Z');
  block.release();
  await restore();
  expect(hall.invitations()).toHaveLength(1);
});

test('a setting that was cleared, and a refusal of challenges made after a deletion, outlast a restore', async () => {
  const hall = await openHall();
  const servers = () => hall.bot.hall.store.servers;
  servers().changeSettings(hall.guild.id, { language: 'fr' });
  const restore = backUp(hall);
  servers().changeSettings(hall.guild.id, { language: null });
  await deleteData(hall, hall.ann);
  await turnChallengesOff(hall, hall.ann);
  await restore();
  expect(servers().settings(hall.guild.id).language).toBeNull();
  expect(hall.rows('SELECT user_id FROM challenge_opt_outs')).toEqual([{ user_id: hall.ann.id }]);
});

test('a deletion that was only queued when the bot stopped removes the choices too', async () => {
  const hall = await openHall();
  await turnChallengesOff(hall, hall.ann);
  await hall.stop();
  const db = connect(hall.databasePath);
  db.prepare('INSERT INTO forgettings VALUES (?)').run(hall.ann.id);
  db.close();
  await hall.start();
  await hall.pass(6000, 2000);
  expect(hall.rows('SELECT user_id FROM challenge_opt_outs')).toEqual([]);
});

test('`forget` on a backup that was copied back keeps the later choices of everyone but that person', async () => {
  const hall = await openHall();
  const { ann, bob, cat } = hall;
  for (const user of [ann, bob]) await hall.run(user, 'gold start');
  const restore = backUp(hall, async (_, copy) => {
    copyFileSync(copy, hall.databasePath);
    await goldhall(['forget', bob.id], { env: hall.settings, cwd: hall.folder }).exited;
  });
  await deleteData(hall, ann);
  for (const user of [ann, bob]) await turnChallengesOff(hall, user);
  await barForGood(hall, cat);
  await restore();
  expect(hall.rows('SELECT user_id FROM challenge_opt_outs')).toEqual([{ user_id: ann.id }]);
  expect(hall.rows('SELECT user_id FROM bars')).toEqual([{ user_id: cat.id }]);
  expect(ledgerIn(hall)).not.toContain(bob.id);
});

test("a trial on a new host does not replace the choices in the old host's backup", async () => {
  const old = await openHall();
  await barForGood(old, old.bob);
  const restore = backUp(old);
  // With `games`, the bot creates a database of its own.
  const trial = await openHall({ games });
  for (const pictures of [false, true, false])
    trial.bot.hall.store.servers.changeSettings(trial.guild.id, { pictures });
  await restore(trial);
  expect(trial.rows('SELECT user_id FROM bars')).toEqual([{ user_id: old.bob.id }]);
});

test('no button of a game that a restore lost plays in a later game, however often the backup is restored', async () => {
  const hall = await openHall();
  const restore = backUp(hall);
  const lost = [];
  for (const host of [hall.ann, hall.mod]) {
    lost.push((await hall.run(host, 'chutes start')).message);
    await restore();
  }
  await hall.run(hall.bob, 'chutes start');
  for (const board of lost) await hall.press(hall.cat, board, 'Join');
  expect(hall.state('chutes').seats.map(({ player }) => player.name)).toEqual(['Bob']);
});
