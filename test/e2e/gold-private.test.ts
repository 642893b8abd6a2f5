import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, playHunt } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

async function openQuietHall(isOn = true) {
  const hall = await openHall();
  const set = (change) => hall.bot.hall.store.servers.changeSettings(hall.guild.id, change);
  set({ pictures: false });
  const { message: page } = await hall.run(hall.mod, 'settings');
  await hall.press(hall.mod, page, 'Boards');
  const makePrivate = (yes) => hall.select(hall.mod, page, 'Who sees solo hunts', [yes ? 'on' : 'off']);
  await makePrivate(isOn);
  const run = async (name, values, where) => (await hall.run(hall.ann, name, values, where)).message;
  const press = async (message, label, user = hall.ann) => (await hall.press(user, message, label)).message;
  const endings = () => hall.rows("SELECT state ->> 'ending' ending FROM sessions").map(({ ending }) => ending);
  return { hall, set, makePrivate, run, press, endings, other: hall.discord.addChannel(hall.guild) };
}

test('every way to begin a solo hunt gives a private, ranked one, and a team hunt stays in the channel', async () => {
  const { hall, run, press } = await openQuietHall();
  let won;
  for (const begin of [
    () => run('gold start'),
    () => run('gold guess', { x: 1, y: 2, z: 3 }),
    async () => press(await run('help'), "Pot O' Gold"),
    () => press(won, 'Play again'),
  ]) {
    won = (await guessByForm(hall, hall.ann, await begin(), hall.state('gold').gold)).message;
    expect(textOf(won)).toContain('Congratulations!');
  }
  expect(hall.discord.messages(hall.channel)).toEqual([]);
  expect(hall.rows('SELECT id FROM results WHERE ranked')).toHaveLength(4);
  expect(isPrivate(await run('gold start', { team: true }))).toBe(false);
});

test('guess, show, start and quit find a private hunt from any channel', async () => {
  const { hall, run, press, endings, other } = await openQuietHall();
  await run('gold start');
  expect(textOf((await guess(hall, hall.ann, miss(hall.state('gold'), 1), other)).message)).toContain('190 seconds');
  expect(textOf(await run('gold show'))).toContain('190 seconds');
  expect(textOf(await run('gold start', {}, other))).toContain('190 seconds');
  expect(textOf(await press(await run('gold start', { difficulty: 'easy' }), 'Yes'))).toContain('easy');
  const question = await run('gold quit', {}, other);
  expect([textOf(question), endings()]).toEqual([expect.stringContaining('another channel'), ['quit', null]]);
  await press(question, 'Yes');
  await run('gold start');
  expect(textOf(await run('gold quit'))).toContain('gave up');
  expect(endings()).toEqual(['quit', 'quit', 'quit']);
  expect([hall.discord.messages(hall.channel), hall.discord.messages(other)]).toEqual([[], []]);
});

test.each([true, false])('a hunt begun with the setting %s stays as it began, and the next follows it', async (was) => {
  const { hall, makePrivate, run, press, endings } = await openQuietHall(was);
  await run('gold start');
  await makePrivate(!was);
  const { message: played } = await guess(hall, hall.ann, miss(hall.state('gold'), 1));
  const boards = [played];
  for (const show of [
    () => run('gold show'),
    () => run('gold start'),
    async () => press(await run('help'), "Pot O' Gold"),
  ]) {
    boards.push(await show());
    await hall.pass(15_000);
  }
  for (const board of boards)
    expect([isPrivate(board), textOf(board)]).toEqual([was, expect.stringContaining('190 s')]);
  const { message: won } = await guess(hall, hall.ann, hall.state('gold').gold);
  expect(labelsOf(won).includes('Share')).toBe(was);
  expect(isPrivate(await press(won, 'Play again'))).toBe(!was);
  expect(endings()).toEqual(['won', null]);
});

test('Share posts the tries and a strip once, with no room, and others can try the same hunt', async () => {
  const { hall, run, press } = await openQuietHall();
  const board = await playHunt(hall, hall.ann, { findAt: 3 });
  const { gold } = hall.state('gold');
  const post = await press(board, 'Share');
  expect(textOf(post)).toMatch(/^💰 Pot O' Gold\n\*\*Ann\*\* · \*\*3\/20\*\* \D+💰 · classic$/u);
  await hall.pass(60_000);
  expect(textOf(await press(board, 'Share'))).toContain('already posted');
  expect(textOf(await run('gold show'))).toContain('no hunt going');
  expect(isPrivate(await press(post, 'Try this one', hall.bob))).toBe(true);
  expect(hall.state('gold')).toMatchObject({ gold, isReplay: true, host: { name: 'Bob' } });
  await press(post, 'Start a hunt', hall.cat);
  expect(hall.state('gold')).toMatchObject({ isReplay: false, host: { name: 'Cat' } });
  expect(hall.discord.messages(hall.channel)).toEqual([post]);
});

test.each([
  ['gold daily', 'gold daily'],
  ['gold start', 'gold show'],
])('/%s is played outside the allowed channels, and shared only inside them', async (command, showCommand) => {
  const { hall, set, run, press, other } = await openQuietHall();
  set({ channelIds: [other.id] });
  const refusal = await press(await playHunt(hall, hall.ann, { command }), 'Share');
  expect(textOf(refusal)).toBe(`Results are shared in <#${other.id}>. \`/${showCommand}\` brings your board there.`);
  expect(textOf(await run('gold start', { team: true }))).toContain('are played in');
  const post = await press(await run(showCommand, {}, other), 'Share');
  expect([hall.discord.messages(hall.channel), hall.discord.messages(other)]).toEqual([[], [post]]);
});
