// Hunts played by taps alone.
import { expect, test } from 'vitest';
import { distanceBetween } from '../../src/games/gold/rules/building.ts';
import { openHall } from '../support/hall.ts';
import { offersOf, textOf } from '../support/messages.ts';

const roomOf = (label) => label.split(' ').slice(1).map(Number);
const warmestFirst = (board, gold) =>
  offersOf(board).sort((a, b) => distanceBetween(roomOf(a), gold) - distanceBetween(roomOf(b), gold));

test.each([
  ['gold start', 'gold'],
  ['gold daily', 'daily'],
])('/%s is won by taps, tells tries against par, and its Review shows the warm offers', async (command, gameId) => {
  const hall = await openHall();
  let { message: board } = await hall.run(hall.ann, command);
  const { gold } = hall.state(gameId);
  async function tap(label) {
    board = (await hall.press(hall.ann, board, label)).message;
  }
  await tap(warmestFirst(board, gold).at(-1));
  const { away } = /The gold is \*\*(?<away>\d+)\*\* from ★/.exec(textOf(board)).groups;
  expect(board.files[0].description).toMatch(new RegExp(`it is ${away} to the gold.*A \\d+; B \\d+; C \\d+; D \\d+`));
  const [missed, , , taken] = warmestFirst(board, gold);
  await tap(taken);
  while (!hall.state(gameId).ending) await tap(warmestFirst(board, gold)[0]);

  const tries = hall.state(gameId).guesses.length;
  const verdict = tries > 7 ? `${tries - 7} over the par of 7` : tries < 7 ? `${7 - tries} under par` : 'right on par';
  expect(textOf(board)).toContain(`**${tries} tries**: ${verdict}`);
  await tap('Review');
  expect(textOf(board)).toMatch(new RegExp(`% ${taken[0]}\\n +→ ${missed}\\n.*% [A-D] ✓`));
  expect(textOf(board)).toContain(`**${tries - 2} of ${tries - 1}**`);
});

test('showing the board again, a refusal and a restart reroll nothing, and a double tap spends one try', async () => {
  const hall = await openHall();
  const { message: first } = await hall.run(hall.ann, 'gold start');
  for (const label of offersOf(first).slice(0, 2)) await hall.press(hall.ann, first, label, { stale: true });
  const offers = offersOf(hall.board());
  expect([hall.state('gold').guesses.length, hall.discord.messages(hall.channel, hall.ann).length]).toEqual([1, 1]);
  expect(textOf((await hall.press(hall.bob, hall.board(), offers[0])).message)).toContain('belongs to **Ann**');
  await hall.stop().then(hall.start);
  expect(offersOf((await hall.run(hall.ann, 'gold show')).message)).toEqual(offers);
});

test("a team hunt's history says who made each guess", async () => {
  const hall = await openHall();
  const { ann, bob } = hall;
  await hall.run(ann, 'gold start', { team: true });
  const { gold } = hall.state('gold');
  for (const user of [ann, bob, bob, ann, bob])
    await hall.press(user, hall.board(), warmestFirst(hall.board(), gold).at(-1));
  expect(textOf((await hall.press(ann, hall.board(), 'History')).message)).toContain('**Ann** #1 #4\n**Bob** #2 #3 #5');
});
