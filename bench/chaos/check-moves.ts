import { TOKENS } from '../../src/games/chutes/picture/tokens.ts';
import type { ChutesTable } from '../../src/games/chutes/rules/state.ts';
import { phaseOf } from '../../src/games/dungeon/rules/queries.ts';
import { isHuman, seated } from '../../src/games/table/seats.ts';
import type { Message } from '../../src/playground/stand-in.ts';
import { labelsOf, textOf } from '../../test/support/messages.ts';
import { guessesIn } from './players.ts';
import type { Stored, StoredGame } from './stored.ts';
import { customIdsOf, type Move, sessionIdOf, showsEnd } from './witness.ts';

export type Counters = Map<string, number>;

/** Two people and two bots. A larger raid is a crowd's. */
const SMALL_RAID_SEATS = 4;

export function countersOf({ games }: Stored): Counters {
  const counters: Counters = new Map();
  const add = (name: string, count: number): unknown => counters.set(name, (counters.get(name) ?? 0) + count);
  for (const stored of games.values()) {
    if (stored.game === 'chutes') {
      for (const { player, moves } of stored.state.seats) add(`spins ${player.id}`, moves);
    } else if (stored.game === 'race' || stored.game === 'duel') {
      // A typed guess may go to a hunt or to a duel, so those two are counted together.
      const counter = stored.game === 'race' ? 'race guesses' : 'guesses';
      for (const { player, guesses } of stored.state.seats) add(`${counter} ${player.id}`, guesses.length);
    } else if (stored.game === 'dungeon' && (stored.roundOf || stored.state.seats.length > SMALL_RAID_SEATS)) {
      const people = stored.state.seats.filter(isHuman);
      for (const { player, moves, leftAt } of people) add(`runs ${player.id}`, leftAt === null ? moves : Number.NaN);
    } else if (stored.game === 'dungeon') {
      // A leaver's trail goes with them, and then there is nothing to compare.
      const [first] = seated(stored.state);
      const { bots, classic } = stored.state.options;
      const count = classic ? first?.trail.length : first?.moves;
      if (bots === 0) add(`steps ${stored.id}`, count ?? Number.NaN);
    } else if (stored.game !== 'night') {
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

/** A party's board shows its round, and ticks off who has chosen in it. */
function isAheadOfParty(frame: Message, { round, seats, end }: ChutesTable): boolean {
  const shown = Number(/"round":(\d+)/.exec(customIdsOf(frame).join())?.[1]);
  if (shown !== round || end) return shown > round;
  const ticked = /^✅.*/m.exec(textOf(frame))?.[0] ?? '';
  return seats.some(({ token, choice, hasLeft }) => !choice && !hasLeft && ticked.includes(TOKENS[token].emoji));
}

/** Covers the moves of CPUs, bots and timers as well. */
function isAheadOf(frame: Message, stored: StoredGame): boolean {
  if (showsEnd(frame) && stored.status !== 'finished') return true;
  const text = textOf(frame);
  if (stored.game === 'night') return Number(/Round (\d) of \d is/.exec(text)?.[1]) > stored.state.rounds.length;
  if (stored.game === 'chutes' && stored.state.isParty) return isAheadOfParty(frame, stored.state);
  if (stored.game === 'chutes') return Number(/"turn":(\d+)/.exec(customIdsOf(frame).join())?.[1]) > stored.state.turn;
  if (stored.game !== 'dungeon') {
    const hunter =
      'seats' in stored.state ? stored.state.seats.find(({ player }) => player.id === frame.privateTo) : stored.state;
    return guessesIn(text).some(({ number, room }) => room !== hunter?.guesses[number - 1]?.room.join());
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
