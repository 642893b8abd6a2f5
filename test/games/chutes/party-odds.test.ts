import { expect, test } from 'vitest';
import { meanSpins } from '../../../src/games/chutes/rules/odds.ts';
import {
  bestChoice,
  cpuChoice,
  firstPlaceChances,
  isBest,
  meanRoundsToFirstFinish,
  SPINS_OF,
  spinsToGo,
} from '../../../src/games/chutes/rules/party/odds.ts';
import { squareAfter, squaresFrom, TRACKS } from '../../../src/games/chutes/rules/track.ts';
import { seededRandom } from '../../../src/games/random.ts';

const { classic, quick } = TRACKS;

function spinsToFinish(track, from, choose, random) {
  let spins = 0;
  for (let square = from; square < track.lastSquare; spins++) {
    square = squareAfter(track, square, random.pick(SPINS_OF[choose(track, square, random)]));
  }
  return spins;
}

test('on the classic board best play needs 17.09 spins against 39.23, and takes Short on 25 of 81 squares', () => {
  const resting = squaresFrom(0, 100).filter((square) => !classic.jumps.has(square));
  expect(spinsToGo(classic, 0).toFixed(2)).toBe('17.09');
  expect(meanSpins(classic, 0).toFixed(2)).toBe('39.23');
  expect(resting).toHaveLength(81);
  const short = resting.filter((square) => bestChoice(classic, square) === 'short');
  expect(short).toHaveLength(25);
  expect(short.filter((square) => isBest(classic, square, 'long'))).toEqual([52, 73]);
});

test('the chain behind the odds has the mean that best play was solved for', () => {
  for (const track of [quick, classic]) expect(meanRoundsToFirstFinish(track, [0])).toBeCloseTo(spinsToGo(track, 0), 8);
});

test('a shared first place counts for both: two pieces that each finish one time in three have 3/5 each', () => {
  for (const chance of firstPlaceChances(quick, [49, 49])) expect(chance).toBeCloseTo(3 / 5, 12);
  expect(firstPlaceChances(quick, [12])[0]).toBeCloseTo(1, 12);
  expect(firstPlaceChances(quick, [50, 49, 50])).toEqual([1, 0, 1]);
});

test('the chances agree with simulated best play', () => {
  const [squares, games, random] = [[0, 17, 25, 31, 44], 10_000, seededRandom(1)];
  const firsts = squares.map(() => 0);
  for (let game = 0; game < games; game++) {
    const spins = squares.map((square) => spinsToFinish(quick, square, bestChoice, random));
    for (const [piece, count] of spins.entries()) if (count === Math.min(...spins)) firsts[piece]++;
  }
  for (const [piece, chance] of firstPlaceChances(quick, squares).entries()) {
    expect(Math.abs(firsts[piece] / games - chance)).toBeLessThan(0.015);
  }
});

test('a CPU needs a little more than best play does, and never makes a choice that cannot move', () => {
  const random = seededRandom(2);
  const games = squaresFrom(0, 3000).map(() => spinsToFinish(quick, 0, cpuChoice, random));
  const ratio = games.reduce((sum, spins) => sum + spins) / games.length / spinsToGo(quick, 0);
  expect(ratio).toBeGreaterThan(1.03);
  expect(ratio).toBeLessThan(1.2);
  expect(squaresFrom(0, 50).map(() => cpuChoice(quick, 49, random))).not.toContain('long');
});
