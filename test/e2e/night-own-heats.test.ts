// Heats of a game that someone has added, which has no pad and does not say who leads.
import { expect, test } from 'vitest';
import { night } from '../../src/games/night/game.ts';
import { openRealNight } from '../games/night/real-games.ts';
import { TAP_ROUND_MS, taps } from '../games/night/taps.ts';
import { textOf } from '../support/messages.ts';

/** Two heats of 13. `tap` plays as someone in the newest, and gives their private copy of its board. */
async function openHeats(game) {
  const hall = await openRealNight('taps', { games: [game, night] });
  const people = hall.addPeople(26);
  await hall.open(people, 1);
  const heat = hall.state('taps').seats.map(({ player }) => people.find(({ id }) => id === player.id));
  async function tap(person) {
    const { message } = await hall.press(person, hall.nightBoard(), 'Play');
    await hall.press(person, message, 'Tap');
    return hall.discord.message(message);
  }
  return { hall, heat, tap };
}

test('the night names no leader, who may be a secret', async () => {
  const { hall, heat, tap } = await openHeats(taps('taps'));
  await tap(heat[0]);
  await hall.pass(8000, 2000);
  expect(textOf(hall.nightBoard())).toContain('Heat 1: under way\nHeat 2: under way');
});

test.each([
  ['names a sole winner', (order) => order, /Heat 2: 🏁 .* won/],
  ['names nobody of a tie', (order) => [order.flat()], /Heat 2: over/],
])('the night %s', async (_, regroup, line) => {
  const game = taps('taps');
  const crowd = { ...game.crowd, order: (table) => regroup(game.crowd.order(table)) };
  const { hall, heat, tap } = await openHeats({ ...game, crowd });
  for (const person of heat) await tap(person);
  await hall.pass(TAP_ROUND_MS / 5, 2000);
  expect(textOf(hall.nightBoard())).toMatch(line);
});

test('a move that has a notice still redraws the private board', async () => {
  const game = taps('taps');
  const { heat, tap } = await openHeats({
    ...game,
    act: (...move) => ({ ...game.act(...move), notice: { why: 'seated' } }),
    view: (table) => ({ ...game.view(table), text: `${table.seats.filter(({ order }) => order).length} tapped` }),
  });
  expect(textOf(await tap(heat[0]))).toContain('1 tapped');
});

test.each([
  [10, 26, [9, 9, 8]],
  [2, 100, Array(50).fill(2)],
])('a game that seats %i plays a night of %i in heats that fit it', async (capacity, count, sizes) => {
  const hall = await openRealNight('taps', { games: [taps('taps', capacity), night] });
  await hall.open(hall.addPeople(count), 1);
  const heats = hall.rows("SELECT state FROM sessions WHERE game = 'taps' ORDER BY id");
  expect(heats.map(({ state }) => JSON.parse(state).seats.length)).toEqual(sizes);
  await hall.pass(8000, 2000);
  expect(textOf(hall.nightBoard()).match(/Heat \d+: under way/g)).toHaveLength(Math.min(sizes.length, 6));
});
