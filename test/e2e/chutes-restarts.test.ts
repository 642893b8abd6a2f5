// A table outlives the process that runs it.

import { expect, test } from 'vitest';
import { CPU_PAUSE_MS } from '../../src/games/chutes/rules/turns.ts';
import { controls } from '../../src/games/chutes/view/controls.ts';
import { english } from '../../src/language/catalogues.ts';
import { expectTrueBoard, hallWithGame, playStep, playToEnd, spinsIn, tableIn } from '../games/chutes/in-discord.ts';
import { TIMEOUT_MS } from '../games/chutes/table.ts';
import { controlsOf, textOf } from '../support/messages.ts';

test.each(['auto', 'manual'])('two people and a CPU finish a game of %s moves across kill -9', async (moves) => {
  const hall = await hallWithGame({ cpus: 1, moves }, { realTime: true });
  const restart = async (start) => {
    await hall.kill();
    await start();
  };
  const isBoardCurrent = () =>
    controlsOf(hall.board())[0].custom_id.endsWith(JSON.stringify(controls(english, tableIn(hall))[0][0].intent.act));
  const step = async () => {
    await expect.poll(isBoardCurrent).toBe(true);
    await playStep(hall);
  };
  // By hand, the process dies with a piece in the air; otherwise, on the CPU's turn.
  await step();
  await step();
  await restart(hall.start);
  while (tableIn(hall).seatOnTurn !== 2 && tableIn(hall).round === 1) await step();
  await expect.poll(() => textOf(hall.board())).toMatch(/CPU 1 spun/);
  expect(spinsIn(hall)).toEqual([1, 1, 1]);

  await restart(hall.takeOver);
  await playToEnd(hall);
  await hall.pass(CPU_PAUSE_MS);
  expectTrueBoard(hall);
  expect(
    tableIn(hall)
      .seats.slice(0, 2)
      .map((seat) => seat.spins - seat.moves),
  ).toEqual([0, 0]);
  expect(hall.rows('SELECT * FROM results')).toHaveLength(2);
});

test('a day of downtime costs nobody a turn', async () => {
  const hall = await hallWithGame();
  await hall.stop();
  await hall.pass(24 * 3_600_000);
  await hall.start();
  await hall.pass(TIMEOUT_MS - 1000);
  expect(spinsIn(hall)).toEqual([0, 0]);
  await playStep(hall);
  expect(tableIn(hall).seats[0].moves).toBe(1);
});
