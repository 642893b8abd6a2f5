// A party's odds, which are exact if every piece is played by the best choices from here on.
import { type Chain, solveChain } from '../odds.ts';
import type { Track } from '../track.ts';
import { bestChoice, SPINS_OF } from './best-play.ts';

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
    open.reduce((sum, isOpen, round) => {
      if (isOpen === 0) return sum;
      const goesOn = (chain.unfinished[round + 1]?.[square] ?? 0) / (chain.unfinished[round]?.[square] ?? 1);
      return sum + isOpen * (1 - goesOn);
    }, 0),
  );
}

export function meanRoundsToFirstFinish(track: Track, squares: readonly number[]): number {
  return stillOpen(bestPlayChain(track), squares).reduce((sum, chance) => sum + chance, 0);
}
