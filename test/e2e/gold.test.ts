import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, playHunt } from '../support/hunts.ts';
import { choicesOf, textOf } from '../support/messages.ts';

const gameIdOn = (message) => textOf(message).match(/Game ID `([\w-]+)`/)[1];

test('a hunt is won by command, keeps one board, and shows on the leaderboard', async () => {
  const hall = await openHall();
  const { message: first } = await hall.run(hall.ann, 'gold start');
  expect(textOf(first)).toContain('200 seconds left');
  const hunt = hall.state('gold');
  expect(textOf((await guess(hall, hall.ann, miss(hunt, 1))).message)).toContain('190 seconds left');
  const { message } = await guess(hall, hall.ann, hunt.gold);

  expect(textOf(message)).toMatch(/Congratulations!.*20 seconds.*180 seconds\*\* left/);
  expect(choicesOf(message)).toEqual(['Clip', 'Play again', 'Challenge', 'Review']);
  expect(hall.discord.messages(hall.channel).map(({ id }) => id)).toEqual([message.id]);
  const leaderboard = await hall.run(hall.ann, 'leaderboard', { game: 'gold' });
  expect(textOf(leaderboard.message)).toContain('🥇 Ann · **1 win**, in 2 tries');
});

test('a hunt is lost by command, and says where the gold was', async () => {
  const hall = await openHall();
  const message = await playHunt(hall, hall.ann, { findAt: Infinity });
  expect(textOf(message)).toMatch(/POOF! The gold disappeared!.*200 seconds/);
  expect(textOf(message)).toContain(hall.state('gold').gold.join(', '));
});

test('a hunt lost by form keeps exactly one attachment, which the embed points to', async () => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, 'gold start');
  for (let nth = 1; nth <= 20; nth++) {
    await guessByForm(hall, hall.ann, message, miss(hall.state('gold'), nth));
    const { files, embeds } = hall.board();
    expect(files.map(({ filename }) => `attachment://${filename}`)).toEqual([embeds[0].image.url]);
    expect(files[0].description).toContain(`Guess ${nth} of 20`);
  }
  expect(textOf(hall.board())).toContain('POOF!');
});

test('a bad first guess starts no hunt', async () => {
  const hall = await openHall();
  expect(textOf((await guess(hall, hall.ann, [500, 0, 0])).message)).toContain('0 to 99');
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test('a win takes a try away and a loss adds one, per server and difficulty', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  await playHunt(hall, hall.ann, { findAt: Infinity, options: { difficulty: 'easy' } });
  const triesOf = async (options, where) => {
    await hall.run(hall.ann, 'gold start', options, where);
    await hall.run(hall.ann, 'gold quit', {}, where);
    return hall.state('gold').tries;
  };
  const otherGuild = hall.discord.addGuild();
  hall.discord.addMember(otherGuild, hall.ann);
  expect(await triesOf({})).toBe(19);
  expect(await triesOf({ difficulty: 'easy' })).toBe(21);
  expect(await triesOf({ difficulty: 'medium' })).toBe(20);
  expect(await triesOf({}, hall.discord.addChannel(otherGuild))).toBe(20);
});

test('quitting is free before a guess, and after one a loss that earns no try', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'gold start');
  await hall.run(hall.ann, 'gold quit');
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
  await guess(hall, hall.ann, [1, 2, 3]);
  await hall.run(hall.ann, 'gold quit');
  expect(hall.rows('SELECT ending, ranked FROM results')).toEqual([{ ending: 'quit', ranked: 1 }]);
  await hall.press(hall.ann, hall.board(), 'Play again');
  expect(textOf(hall.board())).toContain('200 seconds left');
});

test('a game ID replays the hunt, unranked and without touching the tries', async () => {
  const hall = await openHall();
  const id = gameIdOn(await playHunt(hall, hall.ann));
  const { gold } = hall.state('gold');
  await playHunt(hall, hall.bob, { options: { id: ` ${id.toLowerCase()} ` } });
  expect(hall.state('gold').gold).toEqual(gold);
  expect(hall.rows('SELECT ranked FROM results WHERE user_id = ?', hall.bob.id)).toEqual([{ ranked: 0 }]);
  expect(textOf((await hall.run(hall.bob, 'gold start', { id: 'nonsense' })).message)).toContain('not a game ID');
  expect(textOf((await hall.run(hall.bob, 'gold start')).message)).toContain('200 seconds left');
});

test('a hunt survives kill -9 halfway, with its old button and open form working', async () => {
  const hall = await openHall({ realTime: true });
  const { message } = await hall.run(hall.ann, 'gold start');
  const hunt = hall.state('gold');
  await guessByForm(hall, hall.ann, message, miss(hunt, 1));
  const { modal } = await hall.press(hall.ann, message, 'Guess');
  await hall.kill();
  await hall.start();

  await hall.submit(hall.ann, modal, { x: miss(hunt, 2).join(' ') });
  await guessByForm(hall, hall.ann, message, hunt.gold);
  await expect.poll(() => textOf(hall.board())).toMatch(/Congratulations!.*30 seconds/);
  const leaderboard = await hall.run(hall.bob, 'leaderboard', { game: 'gold' });
  expect(textOf(leaderboard.message)).toContain('Ann · **1 win**');
});
