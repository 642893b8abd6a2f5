// Simulated players, who go only by what the board shows.
import { distanceAt, distanceBetween, isSameRoom, type Room, SIZES } from '../../../src/games/gold/rules/building.ts';
import { type Hunt, type HuntAction, playHunt, type Reading } from '../../../src/games/gold/rules/hunt.ts';
import { type KnownHunt, knownHunt } from '../../../src/games/gold/rules/known.ts';
import type { Random } from '../../../src/games/random.ts';

export type Move = Exclude<HuntAction, { kind: 'quit' }>;
export type Hunter = (board: KnownHunt, random: Random) => Move;

const tap = ({ guesses }: KnownHunt, index: number): Move => ({ kind: 'offer', try: guesses.length + 1, index });

export const tappingAtRandom: Hunter = (board, random) => tap(board, random.int(0, board.offers.length - 1));

/** Takes the offer that seems nearest to the rings round these guesses. Each distance is misjudged by up to `error`. */
function comparing(guessesOf: (board: KnownHunt) => (Reading | undefined)[], error: number): Hunter {
  return (board, random) => {
    const offBy = (offer: Room, { room, signal }: Reading): number => {
      const judged = distanceBetween(offer, room) * (1 + (error * random.int(-100, 100)) / 100);
      return (judged - distanceAt(signal, SIZES[board.difficulty])) ** 2;
    };
    const guesses = guessesOf(board).filter((reading) => reading !== undefined);
    const misfits = board.offers.map((offer) => guesses.reduce((sum, reading) => sum + offBy(offer, reading), 0));
    return tap(board, misfits.indexOf(Math.min(...misfits)));
  };
}

export const judgingOneRing = comparing(({ warmest }) => [warmest], 0.2);
export const judgingBothRings = comparing(({ warmest, secondWarmest }) => [warmest, secondWarmest], 0.05);

export const typingInTheRanges: Hunter = ({ ranges: { low, high }, guesses }, random) => {
  for (;;) {
    const [x, y, z] = [random.int(low[0], high[0]), random.int(low[1], high[1]), random.int(low[2], high[2])];
    if (!guesses.some(({ room }) => isSameRoom(room, [x, y, z]))) return { kind: 'guess', x, y, z };
  }
};

/** Plays to the end, in place, and gives the tries that it took. A lost hunt takes infinitely many. */
export function huntToEnd(hunt: Hunt, hunter: Hunter, random: Random): number {
  while (!hunt.ending) {
    playHunt(hunt, hunt.host, hunter(knownHunt(hunt), random), { now: 0, random, turnTimeoutMs: 60_000 });
  }
  return hunt.ending === 'won' ? hunt.guesses.length : Infinity;
}
