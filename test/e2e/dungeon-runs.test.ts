// Runs, looks and records, through the whole bot.
import { expect, test } from 'vitest';
import { beginRaid, bestPress, playOn, raiderIn } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';

const statusIn = (hall) => hall.rows('SELECT status FROM sessions')[0].status;

test.each([
  ['the Look button', (hall) => hall.press(hall.ann, hall.board(), 'Look')],
  ['/dungeon look', (hall) => hall.run(hall.ann, 'dungeon look')],
])('%s puts off pausing and idling out, and is no move', async (_, look) => {
  const hall = await openHall();
  await hall.press(hall.ann, await beginRaid(hall, { bots: 0 }), '⬆️');
  for (let looks = 0; looks < 4; looks++) {
    await hall.pass(20_000, 10_000);
    expect(statusIn(hall)).toBe('running');
    await look(hall);
  }
  expect(raiderIn(hall, hall.ann)).toMatchObject({ hasLeft: false, moves: 1 });
});

test('kept presses are played after a restart', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { bots: 0 });
  while (raiderIn(hall, hall.ann).queued.length < 2) await hall.press(hall.ann, board, bestPress(hall, hall.ann));
  const before = raiderIn(hall, hall.ann);
  await hall.stop();
  await hall.start();
  await hall.pass(15_000, 500);
  expect(raiderIn(hall, hall.ann)).toMatchObject({ queued: [], moves: before.moves });
  expect(raiderIn(hall, hall.ann).restedAt).toBeGreaterThan(before.restedAt);
});

test('a race with runs beats only a record made with runs, and the profile shows both records', async () => {
  const hall = await openHall();
  const win = async (classic, dawdleMs) => {
    const board = await beginRaid(hall, { bots: 1, level: 'easy', classic });
    for (let ms = 0; ms < dawdleMs; ms += 20_000) {
      await hall.press(hall.ann, board, '⬆️');
      await hall.pass(20_000, 10_000);
    }
    await playOn(hall, [hall.ann], board);
    return textOf(hall.discord.message(board));
  };
  await win(true, 0);
  expect(await win(false, 60_000)).toMatch(/^(?!.*personal best).*Ann.*wins/s);
  expect(await win(false, 0)).toMatch(/personal best for \*\*Ann\*\*: escaped in \d:\d\d(?! \()/);
  const { message } = await hall.run(hall.ann, 'profile');
  expect(textOf(message)).toMatch(/escaped in \d:\d\d\s.*escaped in \d:\d\d \(classic\)/);
});
