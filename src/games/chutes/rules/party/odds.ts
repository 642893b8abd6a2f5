// A party's odds. The best choice of Short or Long is the one that needs the fewest spins on average, and the chances
// of winning are exact if every piece makes the best choices from here on.
import type { Random } from '../../../random.ts';
import { type Chain, solveChain } from '../odds.ts';
import { CHOICES, type Choice } from '../state.ts';
import { START, squareAfter, squaresFrom, type Track } from '../track.ts';

export const SPINS_OF: Record<Choice, readonly number[]> = { short: [1, 2, 3], long: [4, 5, 6] };

/** Values closer than this differ only by rounding. */
const TOLERANCE = 1e-12;
/** A CPU never makes a choice that wastes this many spins. It gets closer choices wrong with the chance below. */
const OBVIOUS_MISTAKE_SPINS = 1;
const CPU_MISTAKE_CHANCE = 0.3;

function meanAfter(track: Track, toGo: readonly number[], square: number, choice: Choice): number {
  const spins = SPINS_OF[choice];
  return 1 + spins.reduce((sum, spin) => sum + (toGo[squareAfter(track, square, spin)] ?? 0), 0) / spins.length;
}

/** Finds the mean spins to go from each square, by value iteration from zero. */
function solve(track: Track): number[] {
  const toGo = squaresFrom(START, track.lastSquare + 1).map(() => 0);
  for (let change = Infinity; change > TOLERANCE; ) {
    change = 0;
    for (let square = track.lastSquare - 1; square >= START; square--) {
      const best = Math.min(...CHOICES.map((choice) => meanAfter(track, toGo, square, choice)));
      change = Math.max(change, best - (toGo[square] ?? 0));
      toGo[square] = best;
    }
  }
  return toGo;
}

const solved = new WeakMap<Track, number[]>();

function spinsToGoBySquare(track: Track): number[] {
  const toGo = solved.get(track) ?? solve(track);
  solved.set(track, toGo);
  return toGo;
}

/** How many more spins a piece needs on average, under best play. */
export function spinsToGo(track: Track, square: number): number {
  return spinsToGoBySquare(track)[square] ?? 0;
}

/** How many spins a choice wastes on average. */
function costOf(track: Track, square: number, choice: Choice): number {
  return meanAfter(track, spinsToGoBySquare(track), square, choice) - spinsToGo(track, square);
}

/** On a few squares both choices are equally good, and both count as best. */
export function isBest(track: Track, square: number, choice: Choice): boolean {
  return costOf(track, square, choice) < Math.sqrt(TOLERANCE);
}

export function bestChoice(track: Track, square: number): Choice {
  return isBest(track, square, 'short') ? 'short' : 'long';
}

export function cpuChoice(track: Track, square: number, random: Random): Choice {
  const best = bestChoice(track, square);
  const other = best === 'long' ? 'short' : 'long';
  const isSmallMistake = costOf(track, square, other) < OBVIOUS_MISTAKE_SPINS - Math.sqrt(TOLERANCE);
  return isSmallMistake && random.chance(CPU_MISTAKE_CHANCE) ? other : best;
}

const chains = new WeakMap<Track, Chain>();

function bestPlayChain(track: Track): Chain {
  const chain = chains.get(track) ?? solveChain(track, (square) => SPINS_OF[bestChoice(track, square)]);
  chains.set(track, chain);
  return chain;
}

/** The chance that none of the pieces has finished, now and after each further round. */
function stillOpen({ unfinished }: Chain, squares: readonly number[]): number[] {
  return unfinished.map((chances) => squares.reduce((all, square) => all * (chances[square] ?? 0), 1));
}

/** Each piece's chance of finishing first, alone or in the same round as others. So they add up to more than 1. */
export function firstPlaceChances(track: Track, squares: readonly number[]): number[] {
  if (squares.includes(track.lastSquare)) return squares.map((square) => (square === track.lastSquare ? 1 : 0));
  const chain = bestPlayChain(track);
  const open = stillOpen(chain, squares);
  return squares.map((square) =>
    open.reduce(
      (sum, isOpen, round) => (isOpen === 0 ? sum : sum + isOpen * (1 - (chain.goesOn[square]?.[round] ?? 0))),
      0,
    ),
  );
}

export function meanRoundsToFirstFinish(track: Track, squares: readonly number[]): number {
  return stillOpen(bestPlayChain(track), squares).reduce((sum, chance) => sum + chance, 0);
}
