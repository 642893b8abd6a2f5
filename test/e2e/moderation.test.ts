// The Players page of /settings.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportPerson } from '../../src/features/privacy/export.ts';
import { forgetPerson } from '../../src/features/privacy/forgetting.ts';
import { teamStandingsOf } from '../../src/games/night/rules/teams.ts';
import { playStep, seatAndStart } from '../games/chutes/in-discord.ts';
import { openNightHall } from '../games/night/in-discord.ts';
import { openHall } from '../support/hall.ts';
import { guess, miss, playHunt } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';
import { choose, holdersOf, openRitual, passTo, ROLE_MENU } from '../support/ritual.ts';

const DAY = 86_400_000;
const said = ({ message }) => textOf(message);

async function openPlayers(hall) {
  const { message } = await hall.run(hall.mod, 'settings');
  const page = () => hall.discord.message(message);
  const after = (action) => action.then(() => textOf(page()));
  await hall.press(hall.mod, message, 'Players');
  return {
    page,
    press: (label) => after(hall.press(hall.mod, message, label)),
    select: (menu, pick) => after(hall.select(hall.mod, message, menu, [pick])),
  };
}

async function bar(hall, member, length) {
  const players = await openPlayers(hall);
  await players.select('A member of the server', member);
  return players.select(length === 'Lift the bar' ? 'Lift or change the bar' : 'Bar from games', length);
}

test.each([
  ['Bar for a day', 1],
  ['Bar for a week', 7],
])('"%s" takes a member out of play, tells them in private, and ends by itself', async (length, days) => {
  const hall = await openHall();
  const { ann, bob, cat } = hall;
  await seatAndStart(hall, [ann, bob, cat]);
  await bar(hall, bob, length);
  expect(hall.state('chutes').seats.map(({ hasLeft }) => hasLeft)).toEqual([false, true, false]);
  const tries = [
    await hall.press(bob, hall.board(), 'Spin'),
    ...(await Promise.all(['gold daily', 'night start', 'help'].map((name) => hall.run(bob, name)))),
  ];
  for (const { message } of tries)
    expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringMatching(/barred you .* until <t:/)]);
  expect(labelsOf((await hall.run(bob, 'privacy')).message)).toContain('Export');
  const elsewhere = hall.discord.addGuild();
  hall.discord.addMember(elsewhere, bob);
  expect(said(await hall.run(bob, 'gold start', {}, hall.discord.addChannel(elsewhere)))).toContain('leprechaun');
  await hall.pass(days * DAY - 1000);
  expect(said(await hall.run(bob, 'gold start'))).toContain('barred');
  await hall.pass(11_000);
  expect(said(await hall.run(bob, 'gold start'))).toContain('leprechaun');
  expect(hall.rows('SELECT * FROM bars')).toEqual([]);
});

test('deleting their data leaves a bar as a keyed hash and nothing else, and a moderator can still lift it', async () => {
  const hall = await openHall();
  const { bob, mod } = hall;
  await playHunt(hall, bob);
  expect(await bar(hall, bob, 'Bar for good')).toMatch(
    new RegExp(`for good\\.\n-# <@${mod.id}> barred \\*\\*Bob\\*\\* for good`),
  );
  const { store, referee } = hall.bot.hall;
  let exported = '';
  for await (const piece of exportPerson(store, referee, bob.id)) exported += piece;
  expect(JSON.parse(exported)).toMatchObject({
    bars: [{ until: null }],
    moderation: [{ deed: 'barForGood', role: 'player', at: expect.stringMatching(/T[\d:]+Z$/) }],
  });
  expect(exported).not.toContain(mod.id);
  await forgetPerson(store, referee, bob.id);
  await hall.stop();
  expect(readFileSync(hall.databasePath).includes(bob.id)).toBe(false);
  await hall.pass(80 * DAY);
  await hall.start();
  expect(said(await hall.run(bob, 'gold start'))).toContain('barred');
  expect(textOf((await openPlayers(hall)).page())).toContain('barred Someone for good');
  await bar(hall, bob, 'Lift the bar');
  expect(said(await hall.run(bob, 'gold start'))).toContain('leprechaun');
});

test('the scores of someone who has left are removed, and put back with what was earned since', async () => {
  const hall = await openHall();
  const { discord, guild, ann, bob } = hall;
  const standings = () => hall.rows('SELECT * FROM standings WHERE user_id = ? ORDER BY board, period', bob.id);
  for (const [player, findAt] of [
    [bob, 2],
    [bob, 1],
    [ann, 3],
  ])
    await playHunt(hall, player, { findAt });
  const before = standings();
  discord.removeMember(guild, bob);
  const players = await openPlayers(hall);
  await players.select('A past player, even one who left', 'Bob');
  await players.press('Remove scores');
  expect(await players.press('Yes')).toContain('can be undone until');
  for (const game of ['gold', 'overall'])
    expect(said(await hall.run(ann, 'leaderboard', { game }))).toMatch(/^(?!.*Bob).*🥇 Ann/s);
  await players.press('Put the scores back');
  expect(standings()).toEqual(before);

  await players.press('Remove scores');
  await players.press('Yes');
  discord.addMember(guild, bob);
  await hall.pass(6 * DAY);
  await playHunt(hall, bob);
  expect(said(await hall.run(ann, 'leaderboard', { game: 'gold' }))).toContain('Bob · **1 win**');
  const { message } = await hall.run(hall.mod, 'settings', { player: bob });
  await hall.press(hall.mod, message, 'Put the scores back');
  expect(said(await hall.run(ann, 'leaderboard', { game: 'gold' }))).toContain('Bob · **3 wins**');
});

test('after a week a removal is final, and only the results from before it are deleted', async () => {
  const hall = await openHall();
  const { bob, mod } = hall;
  await playHunt(hall, bob);
  const { message } = await hall.run(mod, 'settings', { player: bob });
  for (const label of ['Remove scores', 'Yes']) await hall.press(mod, message, label);
  await playHunt(hall, bob, { findAt: 2 });
  await hall.pass(7 * DAY + 20_000);
  await hall.press(mod, message, 'Put the scores back');
  expect(labelsOf(hall.discord.message(message))).not.toContain('Put the scores back');
  expect(hall.rows("SELECT facts ->> 'triesUsed' tries FROM results")).toEqual([{ tries: 2 }]);
  await hall.pass(90 * DAY);
  expect(hall.rows('SELECT * FROM moderation_log')).toEqual([]);
});

async function pressInSettings(hall, options, ...labels) {
  const { message } = await hall.run(hall.mod, 'settings', options);
  for (const label of labels) await hall.press(hall.mod, message, label);
}

async function championsIn(hall) {
  return said(await hall.press(hall.cat, (await hall.run(hall.cat, 'leaderboard')).message, 'Champions'));
}

test('scores that are put back get their share of a title that was given meanwhile', async () => {
  const hall = await openHall();
  for (const user of [hall.ann, hall.bob]) await playHunt(hall, user);
  await pressInSettings(hall, { player: hall.ann }, 'Remove scores', 'Yes');
  await hall.pass(5 * DAY);
  expect((await championsIn(hall)).match(/Ann|Bob/g)).toEqual(['Bob']);
  await pressInSettings(hall, { player: hall.ann }, 'Put the scores back');
  expect((await championsIn(hall)).match(/Ann|Bob/g)).toEqual(['Bob', 'Ann']);
});

test('scores that were removed just before the recap win their week when they are put back', async () => {
  const hall = await openRitual({ recapHour: 9 });
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await passTo(hall, '2030-01-14T03:00Z');
  await pressInSettings(hall, { player: hall.ann }, 'Remove scores', 'Yes');
  await passTo(hall, '2030-01-14T17:00Z');
  expect((await championsIn(hall)).match(/Ann|Bob/g)).toEqual(['Bob']);
  await pressInSettings(hall, { player: hall.ann }, 'Put the scores back');
  expect((await championsIn(hall)).match(/Ann|Bob/g)).toEqual(['Ann']);
});

test('undoing a removal changes no title that was decided before it', async () => {
  const hall = await openHall();
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await bar(hall, hall.ann, 'Bar for a week');
  await hall.pass(5 * DAY);
  expect((await championsIn(hall)).match(/Ann|Bob/g)).toEqual(['Bob']);
  await bar(hall, hall.ann, 'Lift the bar');
  await pressInSettings(hall, { player: hall.ann }, 'Remove scores', 'Yes');
  await pressInSettings(hall, { player: hall.ann }, 'Put the scores back');
  expect((await championsIn(hall)).match(/Ann|Bob/g)).toEqual(['Bob']);
});

test('a title that outlasted a reset can be removed and put back, and a deletion does not bring it back', async () => {
  const hall = await openHall();
  const player = hall.ann;
  await playHunt(hall, player);
  await hall.pass(5 * DAY);
  await pressInSettings(hall, {}, 'Reset scores', 'Yes');
  await pressInSettings(hall, { player }, 'Remove scores', 'Yes');
  const without = await championsIn(hall);
  await pressInSettings(hall, { player }, 'Put the scores back');
  expect([without.includes('Ann'), (await championsIn(hall)).includes('Ann')]).toEqual([false, true]);
  await pressInSettings(hall, { player }, 'Remove scores', 'Yes');
  await forgetPerson(hall.bot.hall.store, hall.bot.hall.referee, player.id);
  expect(await championsIn(hall)).toBe(without);
});

test('a bar that is lifted after the crowning leaves the role with the champion in the hall', async () => {
  const hall = await openRitual();
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await bar(hall, hall.ann, 'Bar for a week');
  await passTo(hall, '2030-01-14T09:00Z');
  await bar(hall, hall.ann, 'Lift the bar');
  expect([holdersOf(hall), (await championsIn(hall)).match(/Ann|Bob/g)]).toEqual([['Bob'], ['Bob']]);
});

test('a champion whose bar runs out gets the role back', async () => {
  const hall = await openRitual();
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await passTo(hall, '2030-01-14T09:00Z');
  await bar(hall, hall.ann, 'Bar for a day');
  await passTo(hall, '2030-01-15T08:59Z');
  expect(holdersOf(hall)).toEqual(['Bob']);
  await hall.pass(120_000, 10_000);
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test.each([
  ['a week that nobody won', (hall) => passTo(hall, '2030-01-21T09:00Z'), ['Bob']],
  ['a reset', (hall) => pressInSettings(hall, {}, 'Reset scores', 'Yes'), []],
])('a role that outlasted %s comes back with its scores', async (_, outlast, nextBest) => {
  const hall = await openRitual();
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await passTo(hall, '2030-01-14T09:00Z');
  await outlast(hall);
  await pressInSettings(hall, { player: hall.ann }, 'Remove scores', 'Yes');
  expect(holdersOf(hall)).toEqual(nextBest);
  await pressInSettings(hall, { player: hall.ann }, 'Put the scores back');
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test('a runner-up whose scores are put back gets the title that a leaver was passed over for', async () => {
  const hall = await openRitual();
  const { ann, bob, discord, guild } = hall;
  const zeb = discord.addMember(guild, { name: 'Zeb' });
  for (const user of [zeb, zeb, zeb, ann, ann, bob]) await playHunt(hall, user);
  discord.removeMember(guild, zeb);
  await pressInSettings(hall, { player: ann }, 'Remove scores', 'Yes');
  await passTo(hall, '2030-01-14T09:00Z');
  expect(holdersOf(hall)).toEqual(['Bob']);
  await pressInSettings(hall, { player: ann }, 'Put the scores back');
  expect([holdersOf(hall), (await championsIn(hall)).match(/Ann|Bob|Zeb/g)]).toEqual([['Ann'], ['Ann']]);
});

test('a barred member is not reminded to play', async () => {
  const hall = await openRitual();
  for (const user of [hall.ann, hall.bob])
    await hall.press(user, (await hall.run(user, 'remind')).message, 'Remind me');
  await bar(hall, hall.bob, 'Bar for good');
  await passTo(hall, '2030-01-10T09:00Z');
  expect(hall.discord.messages(hall.news).flatMap(({ pinged }) => pinged)).toEqual([hall.ann.id]);
  expect(said(await hall.run(hall.bob, 'remind'))).toContain('barred');
});

test('a barred member keeps no tries from a team hunt, and earns no badge by it', async () => {
  const hall = await openHall();
  const { ann, bob } = hall;
  await hall.run(ann, 'gold start', { team: true });
  const hunt = hall.state('gold');
  await guess(hall, bob, miss(hunt, 1));
  await bar(hall, bob, 'Bar for good');
  for (let used = 2; used < hunt.tries; used++) await guess(hall, ann, miss(hunt, used));
  await guess(hall, ann, hunt.gold);
  expect(hall.state('gold').ending).toBe('won');
  const badged = hall.rows('SELECT honours FROM sessions').flatMap(({ honours }) => JSON.parse(honours));
  expect([...new Set(badged.filter(({ kind }) => kind === 'badge').map(({ playerId }) => playerId))]).toEqual([ann.id]);
});

test.each([
  ['Join', async (hall) => (await hall.run(hall.ann, 'night start')).message],
  ['Play again', (hall) => playHunt(hall, hall.ann)],
])('a press of %s that comes just behind a bar, in the same commit, is refused', async (label, postBoard) => {
  const hall = await openHall();
  const { discord, bob, mod } = hall;
  const board = await postBoard(hall);
  const page = (await hall.run(mod, 'settings', { player: bob })).message;
  const [, pressed] = await Promise.all([
    discord.select(mod, page, 'Bar from games', ['Bar for a day']),
    discord.press(bob, board, label),
  ]);
  await hall.pass(5000, 1000);
  expect([said(pressed), hall.rows('SELECT * FROM seats WHERE user_id = ?', bob.id)]).toEqual([
    expect.stringContaining('barred'),
    [],
  ]);
});

test('a barred member puts no page and no new name before the channel', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.bob);
  await bar(hall, hall.bob, 'Bar for good');
  hall.discord.addMember(hall.guild, { ...hall.bob, name: 'Rude words' });
  for (const name of ['profile', 'leaderboard']) expect(isPrivate((await hall.run(hall.bob, name)).message)).toBe(true);
  const namesIn = async (command, options) =>
    said(await hall.run(hall.ann, command, options)).match(/Bob|Rude|Someone/g);
  expect([await namesIn('leaderboard'), await namesIn('profile', { user: hall.bob })]).toEqual([['Bob'], ['Bob']]);
  await forgetPerson(hall.bot.hall.store, hall.bot.hall.referee, hall.bob.id);
  expect(await namesIn('profile', { user: hall.bob })).toEqual(['Someone']);
});

test('a podium that was held up names the champion whom the morning crowned', async () => {
  const hall = await openRitual();
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await bar(hall, hall.ann, 'Bar for a week');
  await passTo(hall, '2030-01-13T23:00Z');
  const block = hall.discord.fault({ on: 'channelSend', fail: { status: 503 }, times: Infinity });
  await passTo(hall, '2030-01-14T00:01Z');
  await bar(hall, hall.ann, 'Lift the bar');
  block.release();
  await hall.pass(3600_000, 300_000);
  expect(textOf(hall.discord.messages(hall.news)[0])).toContain('passes to **Bob**');
  expect([holdersOf(hall), (await championsIn(hall)).match(/Ann|Bob/g)]).toEqual([['Bob'], ['Bob']]);
});

test('after a quiet week, a moderator’s action moves the role to no earlier champion', async () => {
  const hall = await openRitual();
  const { ann, bob, cat } = hall;
  await playHunt(hall, cat);
  await passTo(hall, '2030-01-14T09:00Z');
  for (const user of [ann, ann, bob]) await playHunt(hall, user);
  await passTo(hall, '2030-01-21T09:00Z');
  await bar(hall, ann, 'Bar for good');
  await passTo(hall, '2030-01-28T09:00Z');
  expect(holdersOf(hall)).toEqual(['Bob']);
  await bar(hall, ann, 'Lift the bar');
  expect(holdersOf(hall)).toEqual(['Ann']);
  for (const player of [ann, bob]) await pressInSettings(hall, { player }, 'Remove scores', 'Yes');
  await hall.pass(2000);
  expect(holdersOf(hall)).toEqual([]);
});

test('a lifted bar costs no points in the game that it took someone out of, but their next quit does', async () => {
  const hall = await openHall();
  const { ann, bob, cat } = hall;
  for (const isBarred of [true, false]) {
    await hall.pass(60_000);
    await seatAndStart(hall, [ann, bob, cat]);
    for (let turn = 0; turn < 3; turn++) await playStep(hall);
    if (isBarred) for (const length of ['Bar for a day', 'Lift the bar']) await bar(hall, bob, length);
    else await hall.run(bob, 'chutes leave');
    await hall.run(cat, 'chutes leave');
  }
  expect(hall.rows('SELECT ranked, points FROM results WHERE user_id = ? ORDER BY id', bob.id)).toEqual([
    { ranked: 0, points: 0 },
    { ranked: 1, points: -1 },
  ]);
});

test('a lifted bar does not excuse giving up a hunt, which it took nobody out of', async () => {
  const hall = await openHall();
  await guess(hall, hall.bob, [1, 1, 1]);
  for (const length of ['Bar for a day', 'Lift the bar']) await bar(hall, hall.bob, length);
  await hall.run(hall.bob, 'gold quit');
  expect(hall.rows('SELECT ending, ranked FROM results')).toEqual([{ ending: 'quit', ranked: 1 }]);
});

test.each([
  ['Bar for a week', 'Bob'],
  ['Bar for a day', 'Ann'],
])('after "%s" on Saturday, scores that are put back leave the title with %s', async (length, champion) => {
  const hall = await openRitual();
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await passTo(hall, '2030-01-12T12:00Z');
  await bar(hall, hall.ann, length);
  await pressInSettings(hall, { player: hall.ann }, 'Remove scores', 'Yes');
  await passTo(hall, '2030-01-14T09:00Z');
  if (length === 'Bar for a week') await bar(hall, hall.ann, 'Lift the bar');
  await pressInSettings(hall, { player: hall.ann }, 'Put the scores back');
  expect([holdersOf(hall), (await championsIn(hall)).match(/Ann|Bob/g)]).toEqual([[champion], [champion]]);
});

test.each([
  ['a bar', 'Ann', (hall) => bar(hall, hall.ann, 'Bar for a day')],
  ['a deletion', 'Someone', ({ bot, ann }) => forgetPerson(bot.hall.store, bot.hall.referee, ann.id)],
  ['a lifted bar', 'Bob', (hall) => bar(hall, hall.ann, 'Lift the bar')],
])('with no ritual, %s just after a month has closed leaves its title with %s', async (what, champion, act) => {
  const hall = await openHall({ at: '2030-01-31T12:00:00Z' });
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  if (what === 'a lifted bar') await bar(hall, hall.ann, 'Bar for good');
  await passTo(hall, '2030-02-01T07:55Z');
  await hall.pass(600_000, 60_000);
  await act(hall);
  expect((await championsIn(hall)).match(/Ann|Bob|Someone/g)).toEqual([champion]);
});

test('scores that are removed and put back within a day still hold at most its 30 points', async () => {
  const hall = await openNightHall({ standIn: { rateLimits: false } });
  const guests = Array.from({ length: 9 }, (_, index) => hall.discord.addMember(hall.guild, { name: `G${index}` }));
  const people = [hall.ann, ...guests];
  await hall.open(people, 4);
  for (let round = 0; round < 3; round++) await hall.playRound(...people);
  await pressInSettings(hall, { player: hall.ann }, 'Remove scores', 'Yes');
  await hall.playRound(...people);
  await pressInSettings(hall, { player: hall.ann }, 'Put the scores back');
  expect(said(await hall.run(hall.cat, 'leaderboard', { period: 'today' }))).toContain('Ann · **30');
});

test.each(['before', 'after'])(
  'someone whom a bar took out of a round costs their team nothing by coming back %s it ends',
  async (when) => {
    const hall = await openNightHall({ standIn: { rateLimits: false } });
    const { ann, bob, cat } = hall;
    const others = [ann, cat, hall.discord.addMember(hall.guild, { name: 'Dan' })];
    await hall.open([...others, bob], 2, 2);
    await hall.toRound();
    const team = hall.state('night').teams.findIndex((ids) => ids.includes(bob.id));
    const mate = others.find(({ id }) => hall.state('night').teams[team].includes(id));
    const board = hall.publicMessages().at(-1);
    async function comeBack() {
      await bar(hall, bob, 'Lift the bar');
      await hall.press(bob, hall.nightBoard(), 'Join');
    }
    for (const user of [bob, mate]) await hall.press(user, board, 'Tap');
    await bar(hall, bob, 'Bar for a day');
    if (when === 'before') await comeBack();
    for (const user of others.filter((each) => each !== mate)) await hall.press(user, board, 'Tap');
    await hall.pass(12_000, 2000);
    if (when === 'after') await comeBack();
    const night = hall.state('night');
    expect(teamStandingsOf(night).find((each) => each.team === team)).toMatchObject({
      memberIds: expect.arrayContaining([bob.id]),
      points: night.rounds[0].scores.find(({ playerId }) => playerId === mate.id).points,
    });
  },
);

test('someone who has the role because the winner left gets it back after a bar', async () => {
  const hall = await openRitual({ channel: false });
  const { ann, bob, discord, guild } = hall;
  const zeb = discord.addMember(guild, { name: 'Zeb' });
  for (const user of [zeb, zeb, zeb, ann, ann, bob]) await playHunt(hall, user);
  discord.removeMember(guild, zeb);
  await passTo(hall, '2030-01-14T09:00Z');
  await bar(hall, ann, 'Bar for a day');
  expect(holdersOf(hall)).toEqual(['Bob']);
  await bar(hall, ann, 'Lift the bar');
  await hall.pass(2000);
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test.each([
  ['is barred', (hall, zeb) => bar(hall, zeb, 'Bar for good')],
  ['has left', (hall, zeb) => hall.discord.removeMember(hall.guild, zeb)],
  ['has lost their scores for good', (hall, player) => pressInSettings(hall, { player }, 'Remove scores', 'Yes')],
])('weeks after the last win, a new role goes to the next best if the winner %s', async (_, takeOut) => {
  const hall = await openRitual({ channel: false });
  const zeb = hall.discord.addMember(hall.guild, { name: 'Zeb' });
  await playHunt(hall, hall.cat);
  await passTo(hall, '2030-01-14T09:00Z');
  for (const user of [zeb, zeb, hall.bob]) await playHunt(hall, user);
  await passTo(hall, '2030-01-21T09:00Z');
  await takeOut(hall, zeb);
  await hall.pass(21 * DAY, DAY);
  const other = hall.discord.addRole(hall.guild, { name: 'Laurels' });
  await choose(hall, ROLE_MENU, [other]);
  await hall.pass(4000, 2000);
  expect(holdersOf(hall, other)).toEqual(['Bob']);
});

test('a deletion that a restore repeats wins no title for a week that closed after it', async () => {
  const hall = await openRitual();
  for (const user of [hall.ann, hall.ann, hall.bob]) await playHunt(hall, user);
  await passTo(hall, '2030-01-13T03:00Z');
  const backup = join(hall.folder, 'sunday.sqlite');
  hall.bot.hall.store.db.prepare('VACUUM INTO ?').run(backup);
  await forgetPerson(hall.bot.hall.store, hall.bot.hall.referee, hall.ann.id);
  await passTo(hall, '2030-01-14T01:00Z');
  await hall.stop();
  copyFileSync(backup, hall.databasePath);
  await hall.start();
  await hall.pass(20_000, 2000);
  expect([holdersOf(hall), (await championsIn(hall)).match(/Ann|Bob|Someone/g)]).toEqual([['Bob'], ['Bob']]);
});
