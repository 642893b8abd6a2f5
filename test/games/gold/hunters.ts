// Simulated players, who go only by what the board shows.
import { isSameRoom, type Room } from '../../../src/games/gold/rules/building.ts';
import { type Hunt, playHunt } from '../../../src/games/gold/rules/hunt.ts';
import { type KnownHunt, knownHunt } from '../../../src/games/gold/rules/known.ts';
import type { Random } from '../../../src/games/random.ts';

export type Hunter = (board: KnownHunt, random: Random) => Room;

const AXES = [0, 1, 2] as const;
const roomOf = (on: (axis: 0 | 1 | 2) => number): Room => [on(0), on(1), on(2)];

export const anywhereInTheBox: Hunter = ({ ranges: { low, high } }, random) =>
  roomOf((axis) => random.int(low[axis], high[axis]));

/** From the warmest guess, its distance along the widest range, towards the further end and inside the ranges. */
export const followingTheTip: Hunter = (board, random) => {
  const { warmest } = board;
  if (!warmest) return anywhereInTheBox(board, random);
  const { low, high } = board.ranges;
  const widest = AXES.reduce((best, axis) => (high[axis] - low[axis] > high[best] - low[best] ? axis : best));
  const from = warmest.room[widest];
  const to = from + (high[widest] - from >= from - low[widest] ? warmest.away : -warmest.away);
  return roomOf((axis) => Math.min(high[axis], Math.max(low[axis], axis === widest ? to : warmest.room[axis])));
};

/** Told "already tried", a hunter does as the refusal says, and takes any new room in the ranges. */
export function nextGuess(hunt: Hunt, hunter: Hunter, random: Random): { room: Room; wasRefused: boolean } {
  const board = knownHunt(hunt);
  const first = hunter(board, random);
  let room = first;
  while (board.guesses.some((guess) => isSameRoom(guess.room, room))) room = anywhereInTheBox(board, random);
  return { room, wasRefused: room !== first };
}

/** Plays to the end, in place. Gives how many of its tries began with "already tried". */
export function huntToEnd(hunt: Hunt, hunter: Hunter, random: Random): number {
  let refused = 0;
  while (!hunt.ending) {
    const { room, wasRefused } = nextGuess(hunt, hunter, random);
    playHunt(hunt, hunt.host, { kind: 'guess', x: room[0], y: room[1], z: room[2] });
    refused += Number(wasRefused);
  }
  return refused;
}
