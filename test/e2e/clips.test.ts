// The Clip button, and the GIF that it posts.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { hallWithGame, playToEnd } from '../games/chutes/in-discord.ts';
import { callCrowd } from '../playground/crowd-support.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const clipsFor = (hall, user) =>
  hall.discord.messages(hall.channel, user).filter(({ files }) => files[0]?.filename === 'clip.gif');
const noticeFor = (hall, user) => textOf(hall.discord.messages(hall.channel, user).findLast(isPrivate));

async function playedByCrowd(command, options, count) {
  const hall = await openHall({ standIn: { rateLimits: false } });
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  const { playUntil } = callCrowd(hall, count - 1, { also: [hall.ann] });
  const state = () => JSON.parse(hall.rows('SELECT state FROM sessions')[0].state);
  await hall.run(hall.ann, command, options);
  await playUntil(() => state().seats.length >= count, 30);
  await hall.press(hall.ann, hall.board(), 'Start');
  expect(labelsOf(hall.board())).not.toContain('Clip');
  await playUntil(() => state().end, 900, 2000);
  hall.discord.denyBot(hall.channel, []);
  await hall.pass(4000, 2000);
  return hall;
}

test.each([
  ['gold race', {}, 4],
  ['chutes start', { party: true }, 4],
  ['dungeon start', { bots: 0 }, 25],
])(
  '/%s %j for %i ends with a clip that moves, fits its limits and holds its result',
  async (command, options, count) => {
    const hall = await playedByCrowd(command, options, count);
    await hall.press(hall.bob, hall.board(), 'Clip');
    const [clip] = clipsFor(hall);
    const { bytes, description } = clip.files[0];
    const { format, pages, delay } = await sharp(bytes, { animated: true }).metadata();
    expect([format, pages > 20, description]).toEqual(['gif', true, expect.stringContaining('ends on its result')]);
    expect(bytes.length).toBeLessThanOrEqual(2_000_000);
    expect(delay.reduce((sum, ms) => sum + ms)).toBeLessThanOrEqual(15_000);
    expect(delay.at(-1)).toBeGreaterThanOrEqual(3000);
    // Frames leave unchanged pixels out, which must not show as holes.
    expect((await sharp(bytes, { page: pages - 1 }).stats()).isOpaque).toBe(true);
  },
);

test('it is posted once, however many press, also after a restart', async () => {
  const hall = await hallWithGame();
  await playToEnd(hall);
  await Promise.all([hall.ann, hall.ann, hall.bob].map((user) => hall.press(user, hall.board(), 'Clip')));
  await hall.stop().then(hall.start);
  await hall.pass(60_000);
  await hall.press(hall.cat, hall.board(), 'Clip');
  const clips = clipsFor(hall);
  expect([clips.length, noticeFor(hall, hall.cat)]).toEqual([1, expect.stringContaining(clips[0].id)]);
});

test("a private hunt's clip is private, even where games are not allowed, and can be had again", async () => {
  const hall = await openHall();
  const board = await playHunt(hall, hall.ann, { command: 'gold daily', findAt: 3 });
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { channelIds: [hall.discord.addChannel(hall.guild).id] });
  await hall.press(hall.ann, board, 'Clip');
  await hall.press(hall.bob, (await hall.run(hall.bob, 'help')).message, 'clip:1', { unchecked: true });
  expect([clipsFor(hall, hall.ann).map(isPrivate), clipsFor(hall, hall.bob)]).toEqual([[true], []]);
  await hall.pass(60_000);
  await hall.press(hall.ann, board, 'Clip');
  expect(clipsFor(hall, hall.ann).map(isPrivate)).toEqual([true, true]);
});

test('without Attach Files it says why, and works once that is given', async () => {
  const hall = await openHall();
  const board = await playHunt(hall, hall.ann);
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await hall.press(hall.ann, board, 'Clip');
  expect([noticeFor(hall, hall.ann), clipsFor(hall)]).toEqual([expect.stringContaining('Attach Files'), []]);
  hall.discord.denyBot(hall.channel, []);
  hall.discord.fault({ on: 'followUp', fail: { status: 403, code: 50013 } });
  await hall.press(hall.bob, board, 'Clip');
  expect(noticeFor(hall, hall.bob)).toContain('Attach Files');
  await hall.press(hall.ann, board, 'Clip');
  expect(clipsFor(hall)).toHaveLength(1);
});

test('a game that was not recorded says so', async () => {
  const hall = await openHall();
  const board = await playHunt(hall, hall.ann);
  hall.bot.hall.store.db.exec('DELETE FROM recordings');
  await hall.press(hall.ann, board, 'Clip');
  expect([noticeFor(hall, hall.ann), clipsFor(hall)]).toEqual([expect.stringContaining('no recording'), []]);
});

test('a clip whose upload fails says so, and can be had a minute later', async () => {
  const hall = await openHall();
  const board = await playHunt(hall, hall.ann);
  hall.discord.fault({ on: 'followUp', fail: { status: 500 } });
  await hall.press(hall.ann, board, 'Clip');
  expect(noticeFor(hall, hall.ann)).toContain('Try again in a minute');
  await hall.pass(60_000);
  await hall.press(hall.ann, board, 'Clip');
  expect(clipsFor(hall)).toHaveLength(1);
});

test('a clip whose answer is lost is not sent again', async () => {
  const hall = await openHall();
  const board = await playHunt(hall, hall.ann);
  hall.discord.fault({ on: 'followUp', when: 'after', reset: true });
  await hall.press(hall.ann, board, 'Clip');
  expect(clipsFor(hall)).toHaveLength(1);
});
