import { phaseOf } from '../../src/games/dungeon/rules/party.ts';
import { seated } from '../../src/games/table/seats.ts';
import type { Message } from '../../src/playground/stand-in.ts';
import { labelsOf, textOf } from '../../test/support/messages.ts';
import { guessesIn } from './players.ts';
import type { Stored, StoredGame } from './stored.ts';
import { customIdsOf, type Move, sessionIdOf, showsEnd } from './witness.ts';

export type Counters = Map<string, number>;

export function countersOf({ games }: Stored): Counters {
  const counters: Counters = new Map();
  const add = (name: string, count: number): unknown => counters.set(name, (counters.get(name) ?? 0) + count);
  for (const stored of games.values()) {
    if (stored.game === 'chutes') {
      for (const { player, moves } of stored.state.seats) add(`spins ${player.id}`, moves);
    } else if (stored.game === 'dungeon') {
      // A leaver's trail goes with them, and then there is nothing to compare.
      const [first] = seated(stored.state);
      const { bots, classic } = stored.state.options;
      const count = classic ? first?.trail.length : first?.moves;
      if (bots === 0) add(`steps ${stored.id}`, count ?? Number.NaN);
    } else {
      for (const { by = stored.state.host } of stored.state.guesses) add(`guesses ${by.id}`, 1);
    }
  }
  return counters;
}

export function compareCounts(moves: Move[], before: Counters, after: Counters): { lost: string[]; twice: string[] } {
  const found = { lost: [] as string[], twice: [] as string[] };
  for (const counter of new Set([...before.keys(), ...after.keys(), ...moves.map((move) => move.counter)])) {
    const made = moves.filter((move) => move.counter === counter && move.told !== 'refused');
    const shown = made.filter(({ told }) => told === 'counted').length;
    const stored = (after.get(counter) ?? 0) - (before.get(counter) ?? 0);
    if (stored < shown) found.lost.push(`${counter}: ${shown} shown, ${stored} stored`);
    if (stored > made.length) found.twice.push(`${counter}: at most ${made.length} made, ${stored} stored`);
  }
  return found;
}

/** Covers the moves of CPUs, bots and timers as well. */
function isAheadOf(frame: Message, stored: StoredGame): boolean {
  if (showsEnd(frame) && stored.status !== 'finished') return true;
  const text = textOf(frame);
  if (stored.game === 'chutes') return Number(/"turn":(\d+)/.exec(customIdsOf(frame).join())?.[1]) > stored.state.turn;
  if (stored.game !== 'dungeon') {
    return guessesIn(text).some(({ number, room }) => room !== stored.state.guesses[number - 1]?.room.join());
  }
  if (phaseOf(stored.state) === 'lobby') return labelsOf(frame).includes('⬆️');
  // The monster takes gold away, so a frame may rightly show more than there is now.
  if (stored.state.monster?.catches) return false;
  const stayers = stored.state.seats.filter(({ leftAt }) => leftAt === null);
  return stayers.some(
    ({ player, gold }) => Number(text.match(`\\*\\*${player.name}\\*\\* (\\d+)\\S* gold`)?.[1]) > gold,
  );
}

export function framesAhead(frames: Message[], { games }: Stored): string[] {
  return frames.flatMap((frame) => {
    const stored = games.get(sessionIdOf(frame) ?? 0);
    return stored && !isAheadOf(frame, stored) ? [] : `game ${sessionIdOf(frame)} showed more than is stored`;
  });
}
