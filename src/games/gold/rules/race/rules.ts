import { isRefused, type Refused, type Rules } from '../../../game.ts';
import type { Player } from '../../../player.ts';
import type { Random } from '../../../random.ts';
import type { CrowdRules } from '../../../table/crowd.ts';
import { openLobby } from '../../../table/lobby.ts';
import { tableRules } from '../../../table/rules.ts';
import { emptyTable, seatOf } from '../../../table/seats.ts';
import { type Difficulty, randomRoom, SIZES } from '../building.ts';
import { USUAL_TRIES } from '../hunt.ts';
import { timeLeftMs } from './clock.ts';
import { house } from './house.ts';
import { orderOf, outcome } from './results.ts';
import {
  factsSchema,
  isHunting,
  type Race,
  type RaceRefusal,
  type RaceTypes,
  raceActionSchema,
  raceSchema,
  tallySchema,
} from './state.ts';

export const USUAL_DIFFICULTY: Difficulty = 'medium';

function newRace(host: Player, random: Random, difficulty: Difficulty = USUAL_DIFFICULTY): Race {
  const gold = randomRoom(SIZES[difficulty], random);
  return { ...emptyTable(host), difficulty, tries: USUAL_TRIES, gold, begunAt: 0, toldAt: 0 };
}

/** Tells someone who came too late how soon the next race can be. */
export function refuseLatecomer(race: Race, now: number): Refused<RaceRefusal> {
  return { refusal: { why: 'underWay', waitMs: timeLeftMs(race, now) } };
}

const atTable = tableRules(house);

export const raceRules: Rules<RaceTypes> = {
  ...atTable,
  id: 'race',
  schemas: { state: raceSchema, action: raceActionSchema, facts: factsSchema, tally: tallySchema },
  upgrades: [],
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

  movesOf: (race, playerId) => ({
    guesses: race.seats.find(({ player }) => player.id === playerId)?.guesses.map(({ room }) => room) ?? [],
  }),
  outcome,
  rematch: ({ difficulty }) => ({ difficulty }),
};

export const crowdRules: CrowdRules<RaceTypes> = {
  house,
  newTable: (host, { random }) => newRace(host, random),
  order: orderOf,
};
