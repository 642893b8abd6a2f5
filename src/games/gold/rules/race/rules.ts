// The rules of a race, in which everyone hunts the same gold on a private board.
import { CROWD_SEATS } from '../../../crowd.ts';
import { type Context, isRefused, type Refused, type Rules, unchanged } from '../../../game.ts';
import type { Player } from '../../../player.ts';
import type { Random } from '../../../random.ts';
import type { CrowdRules } from '../../../table/crowd.ts';
import type { House, Move, TableStep } from '../../../table/house.ts';
import { openLobby } from '../../../table/lobby.ts';
import { tableRules } from '../../../table/rules.ts';
import { emptyTable, type Seat, seatOf } from '../../../table/seats.ts';
import { type Difficulty, randomRoom, SIZES } from '../building.ts';
import { type HuntAction, playHunt, USUAL_TRIES } from '../hunt.ts';
import { openingOffers } from '../offers.ts';
import { closesAt, hurryIfFound, nextClockUpdateAt, timeLeftMs } from './clock.ts';
import { orderOf, outcome } from './results.ts';
import {
  factsSchema,
  huntOf,
  isHunting,
  type Race,
  type RaceRefusal,
  type Racer,
  type RaceTypes,
  raceActionSchema,
  raceSchema,
  tallySchema,
} from './state.ts';

function updateClock(race: Race, { now }: Context): [] {
  race.toldAt = now;
  hurryIfFound(race, now);
  if (now >= closesAt(race)) race.end ??= 'played';
  return [];
}

export function playGuess(race: Race, racer: Racer, move: Move<RaceTypes>, context: Context): TableStep<RaceTypes> {
  if (move.do === 'look') return { events: [] };
  const hunt = huntOf(race, racer);
  const action: HuntAction = move.do === 'dip' ? { ...move, kind: 'offer' } : { ...move, kind: 'guess' };
  const step = playHunt(hunt, racer.player, action, context);
  if (isRefused(step)) return { refusal: { why: 'badGuess', because: step.refusal } };
  racer.offers = hunt.offers;
  if (hunt.ending) racer.doneAt = context.now;
  return { events: [] };
}

export function equip(seat: Seat): Racer {
  return { ...seat, guesses: [], offers: [], seenAt: null, doneAt: null };
}

const house: House<RaceTypes> = {
  hasQueue: true,
  capacity: () => CROWD_SEATS,
  equip,
  begin(race, context) {
    race.begunAt = context.now;
    for (const racer of race.seats) racer.offers = openingOffers(SIZES[race.difficulty], context.random);
    return updateClock(race, context);
  },
  play(race, racer, move, context) {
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

export const USUAL_DIFFICULTY: Difficulty = 'medium';

export function newRace(host: Player, random: Random, difficulty: Difficulty = USUAL_DIFFICULTY): Race {
  const gold = randomRoom(SIZES[difficulty], random);
  return { ...emptyTable(host), difficulty, tries: USUAL_TRIES, gold, begunAt: 0, toldAt: 0 };
}

/** Tells someone who came too late how soon the next race can be. */
export function refuseLatecomer(race: Race, now: number): Refused<RaceRefusal> {
  return { refusal: { why: 'underWay', waitMs: timeLeftMs(race, now) } };
}

export function movesOf(race: Race, playerId: string): object {
  return { guesses: race.seats.find(({ player }) => player.id === playerId)?.guesses.map(({ room }) => room) ?? [] };
}

const atTable = tableRules(house);

export const raceRules: Rules<RaceTypes> = {
  ...atTable,
  id: 'race',
  schemas: { state: raceSchema, action: raceActionSchema, facts: factsSchema, tally: tallySchema },
  upgrades: [unchanged],
  defaultOptions: {},
  slot: () => 'channel',

  start({ difficulty }, host, context) {
    const race = newRace(host, context.random, difficulty);
    openLobby(house, race, host, context);
    return { state: race };
  },

  act(race, player, action, context) {
    const racer = seatOf(race, player.id);
    // Leaving could only throw away a place that is already earned.
    if (action.do === 'leave' && racer && !isHunting(racer) && !race.end) return { refusal: { why: 'done' } };
    const step = atTable.act(race, player, action, context);
    const isLatecomer = isRefused(step) && race.hasBegun && ['tooLate', 'watching'].includes(step.refusal.why);
    return isLatecomer ? refuseLatecomer(race, context.now) : step;
  },

  movesOf,
  outcome,
  rematch: ({ difficulty }) => ({ difficulty }),
};

export const crowdRules: CrowdRules<RaceTypes> = {
  house,
  seats: CROWD_SEATS,
  pad: 'hunt',
  hasFinisher: (race) => race.seats.some(({ doneAt }) => doneAt !== null),
  newTable: (host, { random }) => newRace(host, random),
  order: orderOf,
};
