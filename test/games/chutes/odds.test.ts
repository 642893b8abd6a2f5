import { describe, expect, test } from 'vitest';
import { chancesAt, fewestSpins, meanSpins, winChances } from '../../../src/games/chutes/rules/odds.ts';
import { seatOnTurn } from '../../../src/games/chutes/rules/state.ts';
import { START, TRACKS } from '../../../src/games/chutes/rules/track.ts';
import { showChance } from '../../../src/games/chutes/view/seats.ts';
import { english } from '../../../src/language/catalogues.ts';
import { ann, bob, startTable } from './table.ts';

const { classic, quick } = TRACKS;
const GAMES = 4000;
/** Four standard errors: an honest estimate strays further about once in 16,000 seeds. */
const errorOf = (deviation: number) => (4 * deviation) / Math.sqrt(GAMES);

function playOut(table: ReturnType<typeof startTable>) {
  const { state } = table;
  while (!state.end) {
    const seat = seatOnTurn(state);
    const { turn, hand } = state;
    table.context.now += 1000;
    if (!hand) table.spin(seat.player);
    else if (!hand.isLifted) table.act(seat.player, { do: 'lift', turn, square: seat.square });
    else table.act(seat.player, { do: 'place', turn, square: seat.square + hand.spin });
  }
  return seatOnTurn(state);
}

describe('the Markov chain', () => {
  test('one player needs 39.2251 spins on the classic board on average, and at least 7', () => {
    expect(meanSpins(classic, START)).toBeCloseTo(39.2251, 4);
    expect(fewestSpins(classic)).toBe(7);
  });

  test('the first of two players wins 50.79% of classic games', () => {
    expect(winChances(classic, [START, START])[0]).toBeCloseTo(0.5079, 4);
  });

  test('the quick board takes 14 to 18 spins on average', () => {
    expect(meanSpins(quick, START)).toBeGreaterThan(14);
    expect(meanSpins(quick, START)).toBeLessThan(18);
  });

  test('two pieces that each need a 1 split the game 6 to 5', () => {
    const [first, second] = winChances(quick, [49, 49]);
    expect(first).toBeCloseTo(6 / 11, 12);
    expect(second).toBeCloseTo(5 / 11, 12);
  });

  test.each([quick, classic])('chances on the $id track add up to one from every square', (board) => {
    for (let square = 0; square <= board.lastSquare; square++) {
      const chances = winChances(board, [square, 3, 30, 49, 0, 45]);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
    }
  });

  test.each([quick, classic])('no ladder or chute of the $id track ends where another begins', (board) => {
    expect([...board.jumps.values()].filter((to) => board.jumps.has(to))).toEqual([]);
  });
});

describe('seeded play through the rules', () => {
  test.each([quick, classic])('agrees with the mean length of the $id track', (board) => {
    const lengths = Array.from({ length: GAMES }, (_, seed) => playOut(startTable(1, { board: board.id }, seed)).spins);
    const mean = lengths.reduce((sum, spins) => sum + spins) / GAMES;
    const deviation = Math.sqrt(lengths.reduce((sum, spins) => sum + (spins - mean) ** 2, 0) / GAMES);
    expect(Math.abs(mean - meanSpins(board, START))).toBeLessThan(errorOf(deviation));
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(fewestSpins(board));
  });

  const positions = {
    'two players at the start of the classic board': (seed: number) => startTable(2, { board: 'classic' }, seed),
    'a close finish with the second seat on turn': (seed: number) => {
      const table = startTable(3, {}, seed);
      table.place(46, 49, 49);
      table.spin(ann, 3);
      return table;
    },
    'a manual turn whose spin is not yet moved': (seed: number) => {
      const table = startTable(3, { moves: 'manual' }, seed);
      table.place(30, 49, 44);
      table.spin(ann, 4);
      return table;
    },
    'a table whose leader left on their turn': (seed: number) => {
      const table = startTable(4, {}, seed);
      table.place(43, 49, 45, 20);
      table.spin(ann, 1);
      table.act(bob, { do: 'leave' });
      return table;
    },
  };

  test.each(Object.entries(positions))('agrees with the chances shown for %s', (_, setUp) => {
    const winners = Array.from({ length: GAMES }, (_, seed) => playOut(setUp(seed)).token);
    const chances = [...chancesAt(setUp(0).state)];
    expect(chances.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 12);
    for (const [seat, chance] of chances) {
      const share = winners.filter((token) => token === seat.token).length / GAMES;
      expect(Math.abs(share - chance)).toBeLessThan(errorOf(Math.sqrt(chance * (1 - chance))));
    }
  });
});

describe('the chances beside the names', () => {
  test('a manual spin counts at once, and moving the piece changes nothing more', () => {
    const table = startTable(2, { moves: 'manual' });
    const chanceOfAnn = () => chancesAt(table.state).get(table.state.seats[0]);
    table.spin(ann, 4);
    const midTurn = chanceOfAnn();
    table.act(ann, { do: 'lift', turn: 1, square: 0 });
    table.act(ann, { do: 'place', turn: 1, square: 4 });
    expect(midTurn).toBe(winChances(quick, [0, 25])[1]);
    expect(chanceOfAnn()).toBe(midTurn);
  });

  test('a winning spin in hand is a certain win', () => {
    const table = startTable(2, { moves: 'manual' });
    table.place(47, 49);
    table.spin(ann, 3);
    expect(table.view().sections[0].text).toMatch(/Ann\*\* · \*\*100%.*\n.*Bob\*\* · on 49/);
  });

  test('rounding never shows an open race as decided, and a tiny chance is left unsaid', () => {
    expect([0.00001, 0.5079, 0.99999].map((chance) => showChance(english, chance))).toEqual(['', '50.8%', '>99.9%']);
  });
});
