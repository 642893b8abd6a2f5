// Taps that come too early, too late or too often.
import { expect, test } from 'vitest';
import { games } from '../../src/games/list.ts';
import { hallWithGame, playToEnd } from '../games/chutes/in-discord.ts';
import { PEOPLE, play, runsOf, samplesOf, viewsOf } from '../games/random-play.ts';
import { openHall } from '../support/hall.ts';
import { isPrivate, textOf } from '../support/messages.ts';

const noticesOf = (hall, user) => hall.discord.messages(hall.channel, user).filter(isPrivate).map(textOf);

test('a person has one notice at most, whether they tap or type, and it goes after ten seconds', async () => {
  const hall = await hallWithGame();
  const { bob, cat } = hall;
  await Promise.all([bob, bob, bob, cat].map((user) => hall.discord.press(user, hall.board(), 'Spin')));
  await hall.pass(5000);
  await hall.run(bob, 'chutes spin');
  expect([noticesOf(hall, bob), noticesOf(hall, cat)]).toEqual([
    [expect.stringContaining('not your turn')],
    [expect.stringContaining('not playing')],
  ]);
  await hall.pass(6000);
  expect([noticesOf(hall, bob).length, noticesOf(hall, cat).length]).toEqual([1, 0]);
  await hall.pass(5000);
  expect(hall.discord.messages(hall.channel, bob)).toEqual([hall.board()]);
});

test('a stopping bot takes its notices with it', async () => {
  const hall = await hallWithGame();
  await hall.press(hall.bob, hall.board(), 'Spin');
  await hall.stop();
  expect(noticesOf(hall, hall.bob)).toEqual([]);
});

test('the notice that follows a woken board is deleted, and the board is not', async () => {
  const hall = await hallWithGame();
  await hall.pass(1_200_000, 30_000);
  expect(hall.rows('SELECT status FROM sessions')).toEqual([{ status: 'paused' }]);
  for (const user of [hall.ann, hall.bob, hall.cat]) await hall.press(user, hall.board(), 'Spin');
  await hall.pass(11_000);
  for (const user of [hall.ann, hall.bob, hall.cat])
    expect(hall.discord.messages(hall.channel, user)).toEqual([hall.board()]);
});

test('an early tap against a CPU gets no notice', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'chutes spin');
  const { turn } = hall.state('chutes');
  for (let tap = 0; tap < 3; tap++) await hall.press(hall.ann, hall.board(), 'Spin');
  expect([hall.state('chutes').turn, noticesOf(hall, hall.ann)]).toEqual([turn, []]);
});

test('a tap just after the end is answered with the result', async () => {
  const hall = await hallWithGame();
  const earlier = hall.board();
  await playToEnd(hall);
  const { message } = await hall.press(hall.ann, earlier, 'Spin', { stale: true });
  expect([message.id, textOf(message), noticesOf(hall, hall.ann)]).toEqual([
    earlier.id,
    expect.stringContaining('🏆'),
    [],
  ]);
});

test.each(['/help', 'a finish'])('%s offers the party', async (where) => {
  const hall = await (where === '/help' ? openHall() : hallWithGame());
  if (where === '/help') await hall.press(hall.ann, (await hall.run(hall.ann, 'help')).message, 'Party Chutes');
  else await playToEnd(hall).then(() => hall.press(hall.ann, hall.board(), 'Try a party'));
  expect(hall.state('chutes')).toMatchObject({ isParty: true, hasBegun: false });
});

/** A message grows upwards, so a button's place is its row, counted from the bottom. */
function placesOf({ rows }, isMeant) {
  return rows.toReversed().flatMap((row, up) => (Array.isArray(row) && row.some(isMeant) ? [up] : []));
}
const isMove = ({ intent, disabled }) =>
  !disabled && 'act' in intent && !['join', 'leave', 'start'].includes(intent.act.do);
const startsAnother = ({ intent, disabled }) =>
  !disabled && ('rematch' in intent || intent.command === 'help' || intent.command === 'gold');

for (const game of games.filter(({ series }) => !series)) {
  const runs = runsOf(await samplesOf(game));
  test(`${game.title}: nothing that starts a game appears in a row that held the last moves`, () => {
    let compared = 0;
    for (const { options, seed } of runs) {
      const moveRows = new Map();
      const end = play(game, options, seed, (table, _move, count) => {
        if (table.state.hasBegun === false || game.outcome(table.state) || (game.id === 'dungeon' && count % 9 !== 0))
          return;
        for (const [name, view] of viewsOf(game, table, PEOPLE[0])) moveRows.set(name, placesOf(view, isMove));
      });
      for (const [name, view] of viewsOf(game, end, PEOPLE[0])) {
        const before = moveRows.get(name) ?? [];
        compared += before.length;
        expect(
          placesOf(view, startsAnother).filter((row) => before.includes(row)),
          name,
        ).toEqual([]);
      }
    }
    expect(compared).toBeGreaterThan(0);
  });
}
