// Refusals that are not about the request: bans, blocks, a rejected token, a closed gateway and lost answers.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { asRequestError, failureOf } from '../../src/discord/rest/errors.ts';
import { seededRandom } from '../../src/games/random.ts';
import { tableOn, untilClocksRun, uptimeOf } from '../boards/hosts.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { choicesOf, isPrivate, textOf } from '../support/messages.ts';
import {
  choose,
  DAY,
  holdersOf,
  MINUTE,
  openRitual,
  passTo,
  playDaily,
  ROLE_MENU,
  ritualPage,
} from '../support/ritual.ts';

const TURN_MS = 60_000;
const warnings = (hall) => hall.logs.filter(({ level }) => level === 'warn');
const versionOf = (hall) => hall.bot.hall.referee.get(1).version;

test('without View Channel, a private panel that is opened twice deletes its own first copy and not the board', async () => {
  const hall = await openHall();
  const { discord, channel, ann } = hall;
  discord.denyBot(channel, ['ViewChannel']);
  const board = await playHunt(hall, ann, { findAt: 2 });
  for (let count = 0; count < 3; count++) await hall.press(ann, board, 'Review');
  expect(discord.messages(channel).map(({ id }) => id)).toEqual([board.id]);
  expect(choicesOf(discord.message(board))).toEqual(['Clip', 'Play again', 'Challenge', 'Review']);
  expect(discord.messages(channel, ann).filter(isPrivate)).toHaveLength(1);
});

test("a private panel's button, sent as if it were on the board, opens the panel and leaves the board", async () => {
  const hall = await openHall();
  const board = await playHunt(hall, hall.ann, { findAt: 2 });
  const { message: panel } = await hall.press(hall.ann, board, 'Review');
  const { custom_id } = panel.components[0].components.find(({ label }) => label === 'History');
  const { message } = await hall.press(hall.ann, board, custom_id, { unchecked: true });
  expect(isPrivate(message)).toBe(true);
  expect(hall.discord.message(board)).toEqual(board);
});

test('a ban that names no wait is not hammered: an answer is tried twice, and the probes come ever further apart', async () => {
  const hall = await openHall();
  const from = hall.discord.requests.length;
  const countOf = (name) => hall.discord.requests.slice(from).filter(({ route }) => route === name).length;
  const ban = hall.discord.fault({ times: Infinity, cloudflare: 429 });
  const asked = hall.discord.run(hall.ann, hall.channel, 'help');
  await ban.struck;
  await hall.pass(64_000, 1000);
  await asked;
  expect(countOf('callback')).toBe(2);
  expect(countOf('user')).toBeLessThanOrEqual(8);
  expect(await hall.bot.troubles()).toEqual([expect.stringContaining('rate-limiting this bot')]);
});

test('a ban of an hour is an outage: no turn plays itself, the log and the health check say why, and play goes on after', async () => {
  const hall = await tableOn();
  const version = versionOf(hall);
  const ban = hall.discord.fault({ times: Infinity, rateLimit: { retryAfterMs: 3_600_000 } });
  await hall.pass(10_000, 1000);
  const stoppedAt = uptimeOf(hall);
  await hall.pass(2 * TURN_MS, 2000);
  expect([versionOf(hall), uptimeOf(hall)]).toEqual([version, stoppedAt]);
  const cause = expect.stringMatching(/rate-limiting this bot or its IP address for another/);
  expect(warnings(hall)).toEqual([expect.objectContaining({ cause })]);
  expect(await hall.bot.troubles()).toEqual([cause]);
  ban.release();
  await hall.pass(TURN_MS, 2000);
  await untilClocksRun(hall);
});

const STRAY_REFUSALS = [
  ['a page of HTML', { cloudflare: 403 }],
  ['code 40333', { fail: { status: 403, code: 40333 } }],
  ['a stray 401', { fail: { status: 401 } }],
];

test.each(STRAY_REFUSALS)(
  'a recap that is refused with %s is tried again, and nobody is blamed',
  async (_what, refusal) => {
    const hall = await openRitual({ role: false });
    await playDaily(hall, hall.ann);
    const fault = hall.discord.fault({ on: 'channelSend', times: 2, ...refusal });
    await passTo(hall, '2030-01-10T00:00:00Z');
    expect([fault.hits, hall.discord.messages(hall.news)]).toEqual([2, []]);
    await hall.pass(30_000);
    expect(hall.discord.messages(hall.news).map(textOf)).toEqual([expect.stringContaining('Ann')]);
    expect(textOf(await ritualPage(hall))).not.toContain('⚠️');
    expect(await hall.bot.troubles()).toEqual([]);
  },
);

test.each(STRAY_REFUSALS)('a start and an answer each survive one refusal with %s', async (_what, refusal) => {
  const hall = await openHall();
  await hall.stop();
  const faults = ['application', 'getCommands', 'gateway', 'callback'].map((on) =>
    hall.discord.fault({ on, ...refusal }),
  );
  await hall.start();
  expect((await hall.run(hall.ann, 'help')).answered).toBe(true);
  expect(faults.map(({ hits }) => hits)).toEqual([1, 1, 1, 1]);
});

test('no job is tried during a ban', async () => {
  const hall = await openRitual();
  await playDaily(hall, hall.ann);
  await passTo(hall, '2030-01-13T23:59:00Z');
  const ban = hall.discord.fault({ times: Infinity, rateLimit: { retryAfterMs: 3_600_000 } });
  await hall.pass(2 * MINUTE, 10_000);
  const from = hall.discord.requests.length;
  await hall.pass(10 * MINUTE, 30_000);
  expect(new Set(hall.discord.requests.slice(from).map(({ route }) => route))).toEqual(new Set(['user']));
  ban.release();
  await hall.pass(2 * MINUTE, 30_000);
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test('a recap that was only ever refused is posted, though the history cannot show that it is missing', async () => {
  const hall = await openRitual({ role: false });
  hall.discord.denyBot(hall.news, ['ReadMessageHistory']);
  await playDaily(hall, hall.ann);
  const block = hall.discord.fault({ on: 'channelSend', cloudflare: 403, times: Infinity });
  await passTo(hall, '2030-01-10T00:00:00Z');
  hall.discord.say(hall.bob, hall.news, 'Morning');
  await hall.pass(3 * MINUTE);
  block.release();
  await hall.pass(MINUTE);
  expect(hall.discord.messages(hall.news).map(textOf)).toEqual(['Morning', expect.stringContaining('Ann')]);
});

test('a recap whose embed was dropped gets its text, however long that edit is held up', async () => {
  const hall = await openRitual({ role: false, standIn: { rateLimits: false, dropsEmbeds: true } });
  hall.discord.denyBot(hall.news, ['EmbedLinks']);
  await playDaily(hall, hall.ann);
  const block = hall.discord.fault({ on: 'channelEdit', cloudflare: 403, times: Infinity });
  await passTo(hall, '2030-01-10T00:00:00Z');
  block.release();
  await hall.pass(3 * MINUTE);
  expect(hall.discord.messages(hall.news)).toMatchObject([{ content: expect.stringContaining('🥇') }]);
});

test('a request that waits for its next try is given up when the pipeline closes', async () => {
  const hall = await openHall();
  const { api } = hall.bot.hall;
  const limited = hall.discord.fault({ on: 'openDm', times: Infinity, rateLimit: { retryAfterMs: 50_000 } });
  const opening = api.openDm(hall.ann.id).catch(failureOf);
  await limited.struck;
  await hall.stop();
  expect([await opening, limited.hits]).toEqual(['tryLater', 1]);
});

test('a token that is rejected every time ends the connection, with the cure', async () => {
  const hall = await tableOn();
  hall.discord.fault({ on: ({ authorized }) => authorized, times: Infinity, fail: { status: 401 } });
  await hall.pass(15_000, 1000);
  const reason = await Promise.race([hall.bot.connection.lost, sleep(0, { message: 'still running' })]);
  expect(reason.message).toMatch(/rejected DISCORD_TOKEN.*Reset Token/);
});

test('a role that is refused for want of two-factor authentication says so', async () => {
  const hall = await openRitual({ channel: false });
  hall.discord.settings.lacksTwoFactor = true;
  await playDaily(hall, hall.ann);
  await hall.pass(7 * DAY);
  const page = textOf(await ritualPage(hall));
  expect(page).toContain("the bot's owner must switch it on");
  expect(page).not.toContain('needs Manage Roles');
  hall.discord.settings.lacksTwoFactor = false;
  await choose(hall, ROLE_MENU, [hall.role]);
  await hall.pass(2000);
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test('answers that are lost on their way back, and so sent again, are never taken for a second copy', async () => {
  const hall = await openHall();
  const random = seededRandom(1);
  const isFirstTry = ({ path }) => hall.discord.requests.filter((each) => each.path === path).length === 1;
  const on = (request) => request.route === 'callback' && isFirstTry(request) && random.int(1, 2) === 1;
  const losses = hall.discord.fault({ on, when: 'after', reset: true, times: Infinity });
  for (let count = 0; count < 20; count++) await hall.run(hall.ann, 'help');
  await hall.pass(10_000);
  expect(losses.hits).toBeGreaterThan(5);
  expect([warnings(hall), hall.discord.directMessages()]).toEqual([[], []]);
});

test.each([
  ['refuses', false],
  ['drops', true],
])(
  'where Discord %s embeds for want of Embed Links, a recap and a board are plain text',
  async (_what, dropsEmbeds) => {
    const hall = await openRitual({ role: false, standIn: { rateLimits: false, dropsEmbeds } });
    hall.discord.denyBot(hall.news, ['EmbedLinks']);
    await playDaily(hall, hall.ann);
    await passTo(hall, '2030-01-10T00:00:00Z');
    expect(hall.discord.messages(hall.news)).toMatchObject([{ content: expect.stringContaining('🥇'), embeds: [] }]);

    await hall.run(hall.ann, 'chutes start');
    hall.discord.denyBot(hall.channel, ['EmbedLinks']);
    hall.bot.hall.referee.pause(2);
    await hall.pass(4000, 2000);
    expect(hall.board()).toMatchObject({ content: expect.stringContaining('Chutes'), embeds: [] });
  },
);

test.each([
  ['on Sunday night', '2030-01-20T23:00:00Z'],
  ["while Monday's jobs wait for another try", '2030-01-21T00:00:00Z'],
])('a bot that is kicked %s and invited back on Monday moves the role, and posts the podium', async (_when, time) => {
  const hall = await openRitual();
  await playDaily(hall, hall.ann);
  await passTo(hall, '2030-01-14T12:00:00Z');
  await playDaily(hall, hall.bob);
  await passTo(hall, '2030-01-20T22:00:00Z');
  const block = hall.discord.fault({ on: ['channelSend', 'takeRole'], cloudflare: 403, times: Infinity });
  await passTo(hall, time);
  block.release();
  expect(holdersOf(hall)).toEqual(['Ann']);
  hall.discord.removeBot(hall.guild);
  await expect.poll(() => hall.bot.hall.store.servers.isRemoved(hall.guild.id)).toBe(true);
  await passTo(hall, '2030-01-21T09:00:00Z');
  hall.discord.restoreGuild(hall.guild);
  await expect.poll(() => hall.pass(10_000).then(() => holdersOf(hall))).toEqual(['Bob']);
  expect(textOf(hall.board(hall.news))).toMatch(/🥇 Bob/);
  expect(textOf(await ritualPage(hall))).not.toContain('⚠️');
});

test.each(['EMFILE', 'EADDRNOTAVAIL', 'EPROTO', undefined])(
  'a request that the network fails with %s may be tried again',
  (code) => {
    expect(failureOf(asRequestError(Object.assign(new Error('no way out'), { code })))).toBe('tryLater');
  },
);

test('a share whose first copy arrived is not posted again, though the second copy was refused', async () => {
  const hall = await openHall();
  const board = await playDaily(hall, hall.ann);
  hall.discord.fault({ on: 'callback', when: 'after', fail: { status: 502 } });
  hall.discord.fault({ on: 'callback', rateLimit: { retryAfterMs: 5000 } });
  await hall.press(hall.ann, board, 'Share');
  await hall.pass(20_000, 4000);
  await hall.press(hall.ann, board, 'Share');
  expect(hall.discord.messages(hall.channel)).toHaveLength(1);
});

test('a job whose own route is rate-limited for an hour is tried every ten minutes', async () => {
  const hall = await openRitual({ role: false });
  await playDaily(hall, hall.ann);
  const limit = hall.discord.fault({ on: 'channelSend', times: Infinity, rateLimit: { retryAfterMs: 3_600_000 } });
  await passTo(hall, '2030-01-10T00:00:00Z');
  await hall.pass(15 * MINUTE, 30_000);
  expect(limit.hits).toBe(2);
});
