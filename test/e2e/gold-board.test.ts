// What a hunt's board, form and panels tell the player.
import { expect, test } from 'vitest';
import { gameIdOf } from '../../src/games/gold/rules/game-id.ts';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, playHunt } from '../support/hunts.ts';
import { choicesOf, isPrivate, textOf } from '../support/messages.ts';

const GOLD = [10, 20, 30];
const numbersListed = (message) =>
  [...textOf(message).matchAll(/^ ?(\d+) +\d+ +\d+ +\d+ /gm)].map(([, n]) => Number(n));

async function openHunt(...rooms) {
  const hall = await openHall();
  const id = gameIdOf({ difficulty: 'classic', tries: 20, gold: GOLD });
  const { message: board } = await hall.run(hall.ann, 'gold start', { id });
  for (const room of rooms) await guessByForm(hall, hall.ann, board, room);
  return { hall, ann: hall.ann, board, formNow: async () => (await hall.press(hall.ann, board, 'Guess')).modal };
}

test('the first board says what to tap, has the par and the ranges, and says that no clock runs', async () => {
  const { board } = await openHunt();
  for (const words of ['Tap any of the four rooms', 'Par is 7 tries', 'No clock runs', 'x 0–99 · y 0–99 · z 0–99'])
    expect(textOf(board)).toContain(words);
});

test('the board and the form show the ranges, and the distance stands beside the signal', async () => {
  const { hall, formNow } = await openHunt([0, 0, 0], [40, 0, 0]);
  expect(textOf(hall.board())).toMatch(/729\.2\W+▼ colder · about \*\*47 rooms\*\* away\n.*x 0–19 · y 0–99 · z 0–99/);
  const { title, components } = await formNow();
  expect(title).toBe('Warmest: 0, 0, 0 (about 37 away)');
  expect(components.map(({ label }) => label)).toEqual(['x (across): 0–19', 'y (back): 0–99', 'z (up): 0–99']);
});

test('a range of one room is one number', async () => {
  const { hall } = await openHunt([10, 20, 29], [10, 20, 31], [10, 20, 28], [10, 20, 32]);
  expect(textOf(hall.board())).toContain('**x 0–99 · y 0–99 · z 30**');
});

test('the form has no prefill and a new id at each try, takes all three in one field, and an older one still works', async () => {
  const { hall, ann, board, formNow } = await openHunt();
  const older = await formNow();
  await hall.submit(ann, await formNow(), { x: '1, 2, 3' });
  const newer = await formNow();
  expect(newer.custom_id).not.toBe(older.custom_id);
  expect(JSON.stringify(newer)).not.toContain('"value"');
  await hall.submit(ann, older, { x: '٤ ٥ ٦' });
  const released = { ...older, custom_id: older.custom_id.replace(/\{.*/, '{"kind":"guess"}') };
  const won = await hall.submit(ann, released, { x: '10', y: '20', z: '30' });
  expect(won.message.id).toBe(board.id);
  expect(textOf(won.message)).toMatch(/Congratulations!.*30 seconds/);
});

test.each([
  [['100', '0', '0'], '“100” is outside the building: **x**'],
  [['0', '-1', '0'], '“\\-1” is outside the building: **y**'],
  [['1 2 ٣٠٠', '', ''], '“٣٠٠” is outside the building: **z**'],
  [['0', '0', '1.5'], '“1\\.5” is not a whole number: **z**'],
  [['1,5', '0', '0'], '“1,5” is not a whole number: **x**'],
  [['ten', '0', '0'], '“ten” is not a whole number'],
  [['0', '**@here**', '0'], '“\\*\\*\\@here\\*\\*” is not'],
  [['10 20', '', ''], '“10 20” is not three numbers'],
  [['1 2 3 4', '', ''], '“1 2 3 4” is not three numbers'],
  [['10', '', '30'], '“10 \\/ 30” is not three numbers'],
  [['10 20 30', '5', ''], '“10 20 30 \\/ 5” disagree'],
  [['1', '2', ' 3 '], '**1, 2, 3** was already tried'],
])('the guess %j is repeated and explained in private, and costs nothing', async (fields, words) => {
  const { hall, ann, board } = await openHunt([1, 2, 3]);
  const { message } = await guessByForm(hall, ann, board, fields);
  expect(isPrivate(message)).toBe(true);
  expect(textOf(message).replace(/[\u2068\u2069]/g, '')).toContain(words);
  expect(hall.state('gold').guesses).toHaveLength(1);
});

test('the board lists the warmest guess and the last few, and the private History has them all', async () => {
  const { hall, board } = await openHunt([11, 20, 30], ...[1, 2, 3, 4, 5, 6].map((x) => [x, 0, 0]));
  expect(numbersListed(hall.board())).toEqual([1, 5, 6, 7]);
  const { message } = await hall.press(hall.bob, board, 'History');
  expect([isPrivate(message), numbersListed(message)]).toEqual([true, [1, 2, 3, 4, 5, 6, 7]]);
  await hall.press(hall.bob, message, 'Close');
  expect(hall.discord.message(message)).toBeUndefined();
});

test('Review is private, says what each guess gained in rooms and ranges, and leads to History', async () => {
  const { hall, board } = await openHunt([0, 0, 0], [40, 0, 0], [60, 0, 0], GOLD);
  const { message } = await hall.press(hall.bob, board, 'Review');
  expect(isPrivate(message)).toBe(true);
  expect(textOf(message)).toMatch(
    /1,000,000[\s\S]*999,999 +0%\n.*199,999 +80%\n +→ .*\n +x 0–19 · y 0–99 · z 0–99\n.*199,999 +0% ✗\n +→ .*\n.*gold![\s\S]*Guess 2 gained the most/,
  );
  expect(textOf((await hall.press(hall.bob, message, 'History')).message)).toContain('784.0');
});

test('a lost hunt offers an easier one, while there is one', async () => {
  const hall = await openHall();
  let board = await playHunt(hall, hall.ann, { findAt: Infinity, options: { difficulty: 'medium', team: true } });
  await hall.press(hall.bob, board, 'Try easy');
  const hunt = hall.state('gold');
  expect(hunt).toMatchObject({ difficulty: 'easy', isTeam: true, ending: null });
  for (let nth = 1; nth <= 20; nth++) board = (await guess(hall, hall.bob, miss(hunt, nth))).message;
  expect(choicesOf(board)).toEqual(['Clip', 'Play again', 'Challenge', 'Review']);
});
