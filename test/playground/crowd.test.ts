// The pretend members against the real bot. They decide from the messages alone, so these also hold that a person can.

import { expect, test } from 'vitest';
import { bestShare } from '../../src/games/chutes/rules/party/rounds.ts';
import { openHall } from '../support/hall.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { callCrowd } from './crowd-support.ts';

async function seatCrowd(count, command, values) {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await hall.run(hall.ann, command, values);
  const called = callCrowd(hall, count);
  const isOnBoard = ({ name }) => textOf(hall.board()).includes(name);
  await called.playUntil(() => called.members.every(isOnBoard), 10);
  return { hall, isOnBoard, isOver: () => labelsOf(hall.board()).includes('Rematch'), ...called };
}

const privateMessagesOf = (hall, members) =>
  members.flatMap((member) => hall.discord.messages(hall.channel, member).filter(({ privateTo }) => privateTo));

test('a crowd fills a lobby, leaves the start to the person, and gives up its seats when sent home', async () => {
  const { hall, crowd, members, isOnBoard, playUntil } = await seatCrowd(24, 'dungeon start', { bots: 0 });
  expect(labelsOf(hall.board())).toContain('Start');
  crowd.sendHome(hall.channel.id);
  await playUntil(() => !members.some(isOnBoard), 10);
  expect([hall.state('dungeon').seats.length, privateMessagesOf(hall, members)]).toEqual([1, []]);
});

test.each([
  ['dungeon', 'dungeon start', { bots: 0 }],
  ['chutes', 'chutes start', { party: true }],
  ['race', 'gold race', {}],
])('sent home from a game of %s, they find Leave, answer its question and go', async (game, command, values) => {
  const { hall, crowd, playUntil } = await seatCrowd(2, command, values);
  await hall.press(hall.ann, hall.board(), 'Start');
  crowd.sendHome(hall.channel.id);
  await playUntil(() => hall.state(game).seats.filter(({ leftAt }) => leftAt !== null).length === 2, 10);
});

test('those whom a full table turned away join once it is a party', async () => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await hall.run(hall.ann, 'chutes start');
  const { playUntil } = callCrowd(hall, 8);
  // In one step, so that all press Join before any sees it greyed out.
  await playUntil(() => hall.state('chutes').seats.length === 6, 20, 6000);
  await hall.press(hall.ann, hall.board(), 'Party');
  await playUntil(() => hall.state('chutes').seats.length === 9, 10);
});

test('one of them gets out of a dungeon, and then they all stop and clear up', async () => {
  const { hall, members, isOver, playUntil } = await seatCrowd(3, 'dungeon start', { bots: 0, map: 'cellar' });
  await hall.press(hall.ann, hall.board(), 'Start');
  await playUntil(isOver, 180);
  expect(textOf(hall.board())).toMatch(/\*\*(Amara|Bruno|Chidi)\*\* escaped in/);
  await playUntil(() => privateMessagesOf(hall, members).length === 0, 10);
  const [sent, endAt] = [hall.discord.requests.length, hall.now() + 10_000];
  await playUntil(() => hall.now() >= endAt, 10);
  expect(hall.discord.requests.slice(sent).filter(({ route }) => route === 'callback')).toEqual([]);
});

test.each([{}, { moves: 'manual' }])('they take their own turns at a table with %o', async (values) => {
  const { hall, playUntil } = await seatCrowd(2, 'chutes start', values);
  await hall.press(hall.ann, hall.board(), 'Start');
  await hall.run(hall.ann, 'chutes leave');
  const players = () => hall.state('chutes').seats.filter(({ player }) => player.id !== hall.ann.id);
  await playUntil(() => players().every(({ moves }) => moves >= 3), 40);
  expect(textOf(hall.board())).not.toContain('timed out');
});

test('they find the gold in a race, in fewer tries than lucky dips take', async () => {
  const { hall, isOver, playUntil } = await seatCrowd(4, 'gold race');
  await hall.press(hall.ann, hall.board(), 'Start');
  await playUntil(isOver, 190, 2000);
  const { seats, gold } = hall.state('race');
  const finders = seats.filter(({ guesses }) => guesses.at(-1)?.room.join() === gold.join());
  expect(finders.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...finders.map(({ guesses }) => guesses.length))).toBeLessThan(10);
  await hall.press(hall.ann, hall.board(), 'Rematch');
  await playUntil(() => hall.state('race').seats.length === 5 && !isOver(), 10);
});

test('at a party they mostly choose the better spin, and one of them finishes', async () => {
  const { hall, isOver, playUntil } = await seatCrowd(3, 'chutes start', { party: true });
  await hall.press(hall.ann, hall.board(), 'Start');
  await hall.run(hall.ann, 'chutes leave');
  await playUntil(isOver, 400, 2000);
  const party = hall.state('chutes');
  const shares = party.seats.filter(({ hasLeft }) => !hasLeft).map((seat) => bestShare(party, seat));
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThan(0.75);
  expect(textOf(hall.board())).toMatch(/(Amara|Bruno|Chidi)\*\* (wins|share the win)/);
});

test('at a large party they open their piece again once it has stopped following the game', async () => {
  const hall = await openHall({ standIn: { rateLimits: false } });
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await hall.run(hall.ann, 'chutes start', { party: true });
  const { playUntil } = callCrowd(hall, 25);
  const party = () => hall.state('chutes');
  const haveMoved = (times) => party().seats.filter(({ moves }) => moves >= times).length === 25;
  await playUntil(() => party().seats.length === 26, 20, 2000);
  await hall.press(hall.ann, hall.board(), 'Start');
  await playUntil(() => haveMoved(1), 20, 2000);
  hall.discord.expireTokens();
  await playUntil(() => haveMoved(2), 60, 2000);
});
