// The daily and its ritual, over days on which people and the bot come and go.
import { expect, test } from 'vitest';
import { removeScores, restoreScores } from '../../src/features/moderation/scores.ts';
import { MORNINGS_REMINDED } from '../../src/features/ritual/announcements.ts';
import { games } from '../../src/games/list.ts';
import { csvOf } from '../../src/runtime/csv.ts';
import { beginDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { guess, miss, playHunt } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';
import { deleteData, exportIn, pressExport } from '../support/privacy.ts';
import {
  DAY,
  HOUR,
  holdersOf,
  MINUTE,
  openRitual,
  passTo,
  playDaily,
  restartAt,
  ritualPage,
  setZone,
  titlesIn,
} from '../support/ritual.ts';

const open = (options?) => openRitual({ recapHour: 8, role: false, ...options });
const pointsOf = (hall) => hall.rows('SELECT points FROM results ORDER BY id').map(({ points }) => points);
const leaderboard = async (hall, options, user = hall.ann) => (await hall.run(user, 'leaderboard', options)).message;
const newest = (hall) => hall.discord.messages(hall.news).at(-1);
const pingsIn = (hall) => hall.discord.messages(hall.news).flatMap(({ pinged }) => pinged);
const remind = async (hall, user) => hall.press(user, (await hall.run(user, 'remind')).message, 'Remind me');
async function passDays(hall, days) {
  for (let day = 0; day < days; day++) {
    await hall.pass(DAY);
    await hall.pass(3000, 1000);
  }
}
async function resetScores(hall) {
  const { message } = await hall.run(hall.mod, 'settings');
  await hall.press(hall.mod, message, 'Reset scores');
  await hall.press(
    hall.mod,
    message,
    labelsOf(hall.discord.message(message)).find((label) => /^Yes|^Reset/.test(label)),
  );
}

test('the daily pays by tries up to par, after any number of solo wins', async () => {
  const hall = await openHall();
  for (const _hunt of [1, 2, 3, 4]) await playHunt(hall, hall.ann);
  for (const [user, tries] of [
    [hall.ann, 1],
    [hall.bob, 7],
    [hall.cat, 9],
    [hall.mod, 20],
  ])
    await playDaily(hall, user, tries);
  expect(pointsOf(hall)).toEqual([2, 2, 2, 0, 10, 10, 8, 3]);
});

test('the recap comes at the hour that the server sets, with streaks', async () => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  await passTo(hall, '2030-01-10T07:59Z');
  expect(titlesIn(hall)).toEqual([]);
  await hall.pass(MINUTE);
  expect(titlesIn(hall)).toHaveLength(1);
  const page = await ritualPage(hall);
  await hall.press(hall.mod, page, 'Hour');
  await hall.select(hall.mod, page, 'Hour', ['11']);
  await playDaily(hall, hall.ann, 3);
  await passTo(hall, '2030-01-11T10:59Z');
  expect(titlesIn(hall)).toHaveLength(1);
  await hall.pass(MINUTE);
  expect(textOf(newest(hall))).toMatch(/Ann · \*\*3 tries\*\* · 🔥\s.*2 days.*streak: \*\*2 days/s);
});

test('reminders go on for a few quiet days, stop, and come back with play. Those who leave get none', async () => {
  const hall = await open();
  for (const user of [hall.ann, hall.bob]) await remind(hall, user);
  await passDays(hall, 1);
  hall.discord.removeMember(hall.guild, hall.bob);
  await passDays(hall, 8);
  expect(pingsIn(hall)).toEqual([hall.ann.id, hall.bob.id, ...new Array(MORNINGS_REMINDED - 1).fill(hall.ann.id)]);
  expect(titlesIn(hall)).toHaveLength(MORNINGS_REMINDED);
  await playHunt(hall, hall.ann);
  await passDays(hall, 1);
  expect(newest(hall).pinged).toEqual([hall.ann.id]);
});

test('with the daily switched off, the recap neither invites nor pings', async () => {
  const hall = await open();
  await remind(hall, hall.ann);
  await playDaily(hall, hall.ann);
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { gamesOff: ['daily'] });
  await passDays(hall, 2);
  expect([titlesIn(hall).length, pingsIn(hall), labelsOf(newest(hall))]).toEqual([1, [], ['Leaderboard']]);
  expect(textOf(newest(hall))).not.toContain('Play today');
  expect(textOf((await hall.run(hall.ann, 'remind')).message)).toContain('Nobody is pinged');
});

test.each([
  ['is down for', true, '2 days'],
  ['is up through', false, '1 day'],
])('where the bot %s a day that nobody played, the streak is then %3$s', async (_what, isDown, streak) => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  await hall.pass(5000, 2500);
  await (isDown ? restartAt : passTo)(hall, '2030-01-11T09:00Z');
  await playDaily(hall, hall.ann);
  expect(hall.bot.hall.store.players.career(hall.guild.id, hall.ann.id, 'daily').streak).toBe(
    Number.parseInt(streak, 10),
  );
  await passDays(hall, 1);
  expect(textOf(newest(hall)).includes('streak: **2 days')).toBe(isDown);
});

test("skipping yesterday's daily is free", async () => {
  const hall = await openHall({ at: '2030-01-09T23:00Z' });
  await hall.run(hall.ann, 'gold daily');
  await guess(hall, hall.ann, miss(hall.state('daily'), 1));
  await hall.pass(2 * HOUR);
  const { message } = await hall.run(hall.ann, 'gold daily');
  for (const pattern of [/^Skip/, /^Skip|^Yes/]) {
    const label = labelsOf(hall.discord.messages(hall.channel, hall.ann).at(-1)).find((each) => pattern.test(each));
    if (label) await hall.press(hall.ann, hall.discord.messages(hall.channel, hall.ann).at(-1) ?? message, label);
  }
  expect(hall.rows('SELECT ending, points FROM results')).toEqual([{ ending: 'quit', points: 0 }]);
});

test("Sunday's daily counts for its week until the crowning, and after it the board says that it came too late", async () => {
  const hall = await open({ at: '2030-01-13T23:00Z' });
  const golds = [];
  for (const user of [hall.ann, hall.bob]) {
    await hall.run(user, 'gold daily');
    golds.push(hall.state('daily').gold);
  }
  await passTo(hall, '2030-01-14T07:00Z');
  expect(textOf((await guess(hall, hall.ann, golds[0])).message)).not.toMatch(/too late/i);
  await passTo(hall, '2030-01-14T09:00Z');
  expect(textOf((await guess(hall, hall.bob, golds[1])).message)).toMatch(/too late/i);
  expect(textOf(hall.discord.messages(hall.news)[0])).toContain('**Ann** is the champion');
  expect(textOf(await leaderboard(hall, { period: 'lastWeek' }))).not.toContain('Bob');
  expect(textOf(await leaderboard(hall, { period: 'month' }))).toContain('Bob');
});

test("a reset of the scores keeps the server's streak, badges and the hall of champions", async () => {
  const hall = await open({ at: '2030-01-13T12:00Z' });
  await playDaily(hall, hall.ann);
  await passDays(hall, 1);
  await resetScores(hall);
  expect(textOf(await leaderboard(hall, { period: 'all' }))).toContain('Nobody');
  await playDaily(hall, hall.bob);
  await passDays(hall, 1);
  expect(textOf(newest(hall))).toContain('streak: **2 days');
  expect(textOf((await hall.press(hall.ann, await leaderboard(hall), 'Champions')).message)).toContain('**Ann**');
  expect(textOf((await hall.run(hall.ann, 'profile')).message)).toContain('Badges: 5 of');
});

test("a reset before Monday's recap gives the role to the champion whom it keeps in the hall", async () => {
  const hall = await open({ at: '2030-01-13T12:00Z', role: true });
  await playDaily(hall, hall.ann);
  await passTo(hall, '2030-01-14T07:00Z');
  expect(holdersOf(hall)).toEqual([]);
  await resetScores(hall);
  await passTo(hall, '2030-01-14T08:01Z');
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test('a daily hunt that is finished between a reset and the recap takes neither title nor role', async () => {
  const hall = await open({ role: true });
  await playHunt(hall, hall.ann);
  await passTo(hall, '2030-01-13T23:00Z');
  await hall.run(hall.bob, 'gold daily');
  await passTo(hall, '2030-01-14T07:00Z');
  await resetScores(hall);
  await guess(hall, hall.bob, hall.state('daily').gold);
  await passTo(hall, '2030-01-14T08:01Z');
  expect(holdersOf(hall)).toEqual(['Ann']);
  expect(hall.rows('SELECT user_id FROM hall_of_champions')).toEqual([{ user_id: hall.ann.id }]);
  expect(titlesIn(hall)).toEqual([expect.stringContaining('Daily hunt')]);
});

test('a daily hunt that cannot be read does not cost the server its recap', async () => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  hall.bot.hall.store.db.exec("UPDATE sessions SET state = '{}'");
  await passTo(hall, '2030-01-10T08:01Z');
  expect(textOf(newest(hall))).toContain('🥇 Ann');
  expect(hall.takeErrors().map(({ msg }) => msg)).toEqual([expect.stringContaining('set aside')]);
});

test('a wrong zone that is corrected at once leaves no trace', async () => {
  const hall = await open();
  for (const zone of ['America/New_York', 'Europe/London']) setZone(hall, zone);
  const calendar = hall.bot.hall.store.servers.calendar(hall.guild.id);
  expect(calendar.endOf(calendar.dayAt(hall.now()))).toBe(Date.parse('2030-01-10'));
});

test('a month ends with a podium, and its champion stays in the hall when its standings have gone', async () => {
  const hall = await open({ at: '2030-01-30T12:00Z' });
  await playDaily(hall, hall.ann, 9);
  await playDaily(hall, hall.bob);
  await passDays(hall, 2);
  expect(textOf(newest(hall))).toMatch(/season of January 2030\n🥇 Bob.*\n🥈 Ann.*month's champion/s);
  expect(textOf(await leaderboard(hall, { period: 'month' }))).toContain('Nobody');
  expect(textOf(await leaderboard(hall, { game: 'daily', period: 'lastMonth' }))).toContain('🥇 Bob');
  await hall.pass(70 * DAY);
  const champions = async () => textOf((await hall.press(hall.ann, await leaderboard(hall), 'Champions')).message);
  expect(await champions()).toMatch(/January 2030.*\*\*Bob\*\*.*28\/01\/2030.*\*\*Bob\*\*/s);
  expect(exportIn(await pressExport(hall, hall.bob)).titles).toHaveLength(2);
  await deleteData(hall, hall.bob);
  expect(await champions()).not.toContain('Bob');
});

test('pages can be private, and a moderator gets a CSV in which names stay text', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.discord.addMember(hall.guild, { name: '=SUM(A1),"x"' }));
  for (const name of ['leaderboard', 'profile'])
    expect(isPrivate((await hall.run(hall.ann, name, { private: true })).message)).toBe(true);
  expect((await leaderboard(hall, { csv: true })).files).toEqual([]);
  const answer = hall.discord.original(await hall.run(hall.mod, 'leaderboard', { csv: true }));
  expect(isPrivate(answer)).toBe(true);
  expect(Buffer.from(answer.files[0].bytes).toString()).toMatch(
    /^\ufeffrank,name,userId,score.*\n1,"'=SUM\(A1\),""x""",'\d+,2/,
  );
});

test('no semicolon in a name begins a formula in a CSV', () => {
  expect(csvOf([['x;=1+1; @a;b']])).toBe("x;'=1+1;' @a;b\n");
});

test("the recap has yesterday's streaks, whatever was played before its hour", async () => {
  const hall = await open();
  const { ann, bob, cat } = hall;
  for (const day of ['09', '10']) {
    await passTo(hall, `2030-01-${day}T13:00Z`);
    for (const person of [ann, bob, cat]) await playDaily(hall, person);
  }
  await passTo(hall, '2030-01-11T07:00Z');
  await playDaily(hall, ann);
  await playDaily(hall, bob, Infinity);
  await passTo(hall, '2030-01-11T08:01Z');
  expect(textOf(newest(hall)).match(/· 🔥\s\d+/g)).toEqual(Array(3).fill('· 🔥\u00a02'));
});

test('/remind says when the pings have lapsed, and they can be asked for again', async () => {
  const hall = await open();
  const page = async () => (await hall.run(hall.ann, 'remind')).message;
  await remind(hall, hall.ann);
  await hall.pass((MORNINGS_REMINDED - 1) * DAY, DAY);
  expect(textOf(await page())).toContain('While you keep playing');
  await hall.pass(DAY);
  expect([textOf(await page()), pingsIn(hall).length]).toEqual([
    expect.stringContaining('paused until you next finish a game'),
    MORNINGS_REMINDED,
  ]);
  await remind(hall, hall.ann);
  await hall.pass(DAY);
  expect(pingsIn(hall)).toHaveLength(MORNINGS_REMINDED + 1);
});

test.each([
  ['gold', 3],
  ['duel', 0],
])('a game of %s that is left to run out after %i days brings no more pings', async (gameId, days) => {
  const hall = await open();
  await remind(hall, hall.ann);
  await passDays(hall, days);
  await (gameId === 'duel' ? beginDuel(hall, hall.bob, hall.ann) : hall.run(hall.ann, 'gold start'));
  await guess(hall, hall.ann, miss(hall.state(gameId), 1));
  await passDays(hall, MORNINGS_REMINDED + 2);
  expect(hall.rows('SELECT user_id FROM results')).toEqual([{ user_id: hall.ann.id }]);
  expect(pingsIn(hall)).toHaveLength(MORNINGS_REMINDED);
});

test('skipping a hunt that an outage interrupted costs no streak', async () => {
  const hall = await open();
  const { ann } = hall;
  await playDaily(hall, ann);
  await passTo(hall, '2030-01-10T01:00Z');
  await hall.run(ann, 'gold daily');
  await restartAt(hall, '2030-01-11T09:00Z');
  const { message: question } = await hall.press(ann, (await hall.run(ann, 'gold daily')).message, 'Skip');
  expect(textOf(question)).not.toContain('streak');
  await hall.press(ann, question, 'Yes');
  expect(hall.state('daily').streakBefore).toBe(1);
});

test('a reset in the night after a month keeps that month’s champion', async () => {
  const hall = await open({ at: '2030-01-31T12:00Z' });
  await playDaily(hall, hall.ann);
  await passTo(hall, '2030-02-01T00:30Z');
  await resetScores(hall);
  const page = await leaderboard(hall, {});
  await hall.press(hall.ann, page, 'Champions');
  expect(textOf(hall.discord.message(page))).toMatch(/January 2030.*Ann/);
});

/** Ann wins the week of 7 January, ahead of Bob. */
async function openWonWeek() {
  const hall = await open();
  await playDaily(hall, hall.ann);
  await playDaily(hall, hall.bob, 12);
  const { store } = hall.bot.hall;
  const person = { scope: hall.guild.id, userId: hall.ann.id, moderatorId: hall.mod.id };
  return Object.assign(hall, {
    champions: () => store.hallOfChampions.page(hall.guild.id, 'week', 0, 5).map(({ name }) => name),
    remove: () => removeScores(store, person, hall.now()),
    restore: () => restoreScores(store, games, person, hall.now),
  });
}

test.each([
  ['13', '14', ['Bob']],
  ['14', '15', []],
  ['19', '21', []],
])(
  'scores that are removed on the %sth and put back on the %sth leave the hall meanwhile',
  async (from, to, meanwhile) => {
    const hall = await openWonWeek();
    await passTo(hall, `2030-01-${from}T12:00Z`);
    hall.remove();
    await passTo(hall, `2030-01-${to}T12:00Z`);
    expect(hall.champions()).toEqual(meanwhile);
    await hall.restore();
    expect(hall.champions()).toEqual(['Ann']);
  },
);

async function openWeekWonAfterRemoval() {
  const hall = await openWonWeek();
  await passTo(hall, '2030-01-19T12:00Z');
  hall.remove();
  await playDaily(hall, hall.ann);
  await passTo(hall, '2030-01-21T12:00Z');
  return hall;
}

test('a removal that becomes final takes its titles for good, and leaves one that was won since', async () => {
  const hall = await openWeekWonAfterRemoval();
  expect(hall.champions()).toEqual(['Ann']);
  await passDays(hall, 7);
  expect(hall.rows('SELECT * FROM score_removals')).toEqual([]);
  expect(hall.rows("SELECT date(first_day * 86400, 'unixepoch') day FROM hall_of_champions")).toEqual([
    { day: '2030-01-14' },
  ]);
});

test('a title that was won after a removal outlasts a reset', async () => {
  const hall = await openWeekWonAfterRemoval();
  await resetScores(hall);
  await passDays(hall, 7);
  expect(hall.champions()).toEqual(['Ann']);
});

test('a champion who deletes their data while the podium is being posted leaves no id in the hall', async () => {
  const hall = await open({ at: '2030-01-13T12:00Z' });
  await playDaily(hall, hall.ann);
  await passTo(hall, '2030-01-14T07:59:59Z');
  const page = (await hall.run(hall.ann, 'privacy')).message;
  await hall.press(hall.ann, page, 'Delete my data');
  const held = hall.discord.fault({ on: 'channelSend', hold: true });
  const passing = hall.pass(2000);
  await held.struck;
  await hall.discord.press(hall.ann, page, 'Yes');
  await expect.poll(() => textOf(hall.discord.message(page))).toContain('Your data is deleted');
  held.release();
  await passing;
  expect(hall.rows('SELECT user_id FROM hall_of_champions')).toEqual([{ user_id: null }]);
});
