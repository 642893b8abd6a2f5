// What happens at a race's table once it has begun.
import { CROWD_SEATS } from '../../../crowd.ts';
import { type Context, isRefused } from '../../../game.ts';
import type { Random } from '../../../random.ts';
import type { House, Move, TableStep } from '../../../table/house.ts';
import { isSameRoom, type Room } from '../building.ts';
import { type Hunt, playHunt } from '../hunt.ts';
import { knownHunt } from '../known.ts';
import { closesAt, nextClockUpdateAt } from './clock.ts';
import { huntOf, isHunting, type Race, type Racer, type RaceTypes } from './state.ts';

/** Any untried room in the ranges. The gold's is always one, so there is one to find. */
function luckyDip(hunt: Hunt, random: Random): Room {
  const { low, high } = knownHunt(hunt).ranges;
  const along = (axis: 0 | 1 | 2): number => random.int(low[axis], high[axis]);
  for (;;) {
    const room: Room = [along(0), along(1), along(2)];
    if (!hunt.guesses.some((guess) => isSameRoom(guess.room, room))) return room;
  }
}

function updateClock(race: Race, { now }: Context): [] {
  race.toldAt = now;
  if (now >= closesAt(race)) race.end ??= 'played';
  return [];
}

function playGuess(race: Race, racer: Racer, move: Move<RaceTypes>, context: Context): TableStep<RaceTypes> {
  if (move.do === 'look') return { events: [] };
  const hunt = huntOf(race, racer);
  const [x, y, z] = move.do === 'dip' ? luckyDip(hunt, context.random) : [move.x, move.y, move.z];
  const step = playHunt(hunt, racer.player, { kind: 'guess', x, y, z });
  if (isRefused(step)) return { refusal: { why: 'badGuess', because: step.refusal } };
  if (hunt.ending) racer.doneAt = context.now;
  return step;
}

export const house: House<RaceTypes> = {
  isHostLed: true,
  capacity: () => CROWD_SEATS,
  equip: (seat) => ({ ...seat, guesses: [], seenAt: null, doneAt: null }),
  begin(race, context) {
    race.begunAt = context.now;
    return updateClock(race, context);
  },
  play(race, racer, move, context) {
    if (move.do === 'dip' && move.try !== racer.guesses.length + 1) return { refusal: { why: 'dippedTwice' } };
    if (!isHunting(racer)) return { refusal: { why: 'done' } };
    // The tick that ends the race may be a moment late.
    if (context.now >= closesAt(race)) return { refusal: { why: 'timeUp' } };
    const step = playGuess(race, racer, move, context);
    if (isRefused(step)) return step;
    racer.seenAt = context.now;
    updateClock(race, context);
    return step;
  },
  continuesMove: (move) => move.do === 'look',
  dueAt: nextClockUpdateAt,
  tick: updateClock,
  onLeave: (race, _racer, context) => updateClock(race, context),
};
