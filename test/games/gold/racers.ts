// Simulated races, through the real rules. A racer sees only their own board.
import { race as game } from '../../../src/games/gold/race.ts';
import { knownHunt } from '../../../src/games/gold/rules/known.ts';
import { huntOf, isHunting, type Race } from '../../../src/games/gold/rules/race/state.ts';
import type { Random } from '../../../src/games/random.ts';
import type { Hunter } from './hunters.ts';

export interface Habit {
  hunter: Hunter;
  /** Each guess takes from half to one and a half times this. */
  secondsPerGuess: number;
}

/** To see the board and open their own. */
const OPENING_MS = 6000;

export function beginRace(count: number, random: Random, nameOf = (index: number) => `Racer ${index}`): Race {
  const playerAt = (index: number) => ({ id: String(1000 + index), name: nameOf(index) });
  const others = Array.from({ length: count - 1 }, (_, index) => playerAt(index + 1));
  const race = game.crowd?.begin([playerAt(0), ...others], { now: 0, random, turnTimeoutMs: 60_000 });
  if (!race) throw new Error('The race offers no crowd form');
  return race;
}

/** Plays on in place, with one habit for each seat, to the end or until `untilMs`. Gives the time then. */
export function runRace(race: Race, habits: readonly Habit[], random: Random, untilMs = Infinity): number {
  const pause = ({ secondsPerGuess }: Habit): number => random.int(secondsPerGuess * 500, secondsPerGuess * 1500);
  const turns = race.seats.flatMap((racer, seat) => {
    const habit = habits[seat];
    return habit ? { racer, habit, at: OPENING_MS } : [];
  });
  let now = 0;
  while (!race.end) {
    const [turn] = turns.filter(({ racer }) => isHunting(racer)).sort((a, b) => a.at - b.at);
    const dueAt = game.dueAt(race) ?? Infinity;
    now = Math.min(dueAt, turn?.at ?? Infinity);
    if (now > untilMs) return untilMs;
    const context = { now, random, turnTimeoutMs: 60_000 };
    if (!turn || now === dueAt) {
      game.tick(race, context);
      continue;
    }
    const { racer, habit } = turn;
    if (racer.seenAt === null) {
      game.act(race, racer.player, { do: 'look' }, context);
    } else {
      const move = habit.hunter(knownHunt(huntOf(race, racer)), random);
      game.act(race, racer.player, move.kind === 'offer' ? { ...move, do: 'dip' } : { ...move, do: 'guess' }, context);
    }
    turn.at += pause(habit);
  }
  return now;
}
