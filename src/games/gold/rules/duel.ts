// A gold duel is a race of two without its clock: they get the same gold and opening offers, and a day to play in.
import { z } from 'zod';
import { DAY_MS } from '../../calendar.ts';
import { type DuelForm, isRefused, type Rules } from '../../game.ts';
import type { Ranking } from '../../ranking.ts';
import { duelForm } from '../../table/crowd.ts';
import type { House } from '../../table/house.ts';
import { walkoverWinner } from '../../table/results.ts';
import { tableRules } from '../../table/rules.ts';
import { SIZES } from './building.ts';
import { openingOffers } from './offers.ts';
import { outcome, winnersOf } from './race/results.ts';
import { equip, movesOf, newRace, playGuess } from './race/rules.ts';
import {
  factsSchema,
  isHunting,
  type Race,
  type Racer,
  type RaceTypes,
  raceActionSchema,
  raceSchema,
} from './race/state.ts';

export const DUEL_MS = DAY_MS;

const tallySchema = z.object({ duels: z.int(), wins: z.int() });

export interface DuelTypes extends Omit<RaceTypes, 'options' | 'refusal' | 'tally'> {
  options: Record<string, never>;
  refusal: RaceTypes['refusal'] | { why: 'needsRival' };
  tally: z.infer<typeof tallySchema>;
}

const house: House<DuelTypes> = {
  capacity: () => 2,
  equip,
  begin(duel, { random }) {
    const offers = openingOffers(SIZES[duel.difficulty], random);
    for (const hunter of duel.seats) hunter.offers = [...offers];
    return [];
  },
  play(duel, hunter, move, context) {
    if (!isHunting(hunter)) return { refusal: { why: 'done' } };
    // Every guess counts as made at the start, so that time breaks no tie.
    const step = playGuess(duel, hunter, move, { ...context, now: duel.begunAt });
    if (isRefused(step)) return step;
    hunter.seenAt = context.now;
    if (!duel.seats.some(isHunting)) duel.end = 'played';
    return step;
  },
  continuesMove: (move) => move.do === 'look',
  dueAt: () => DUEL_MS,
  tick(duel) {
    duel.end = 'played';
    return [];
  },
  onLeave(duel) {
    duel.end ??= 'walkover';
    return [];
  },
  patience: () => ({ pauseAfterMs: null, expireAfterMs: null }),
};

/** Two for a draw. A rival leaves only by being barred or by deleting their data. */
export function duelWinners(duel: Race): Racer[] {
  const stayer = walkoverWinner(duel);
  return stayer ? [stayer] : winnersOf(duel);
}

/** Unlike a tie in a race, a draw is a win for neither. */
export const duelRules: Rules<DuelTypes> = {
  ...tableRules(house),
  id: 'duel',
  schemas: { state: raceSchema, action: raceActionSchema, facts: factsSchema, tally: tallySchema },
  upgrades: [],
  defaultOptions: {},
  slot: () => 'channel',
  start: () => ({ refusal: { why: 'needsRival' } }),
  movesOf,
  outcome(duel) {
    const winners = duelWinners(duel);
    const results = outcome(duel, winners);
    const isDraw = winners.length > 1;
    return results && isDraw ? results.map((result) => ({ ...result, ending: 'lost' })) : results;
  },
  rematch: () => ({}),
};

export const goldDuelForm: DuelForm<Race> = {
  ...duelForm({ house, newTable: (host, { random }) => newRace(host, random, 'classic') }),
  isPlayedApart: true,
};

export const duelScoring: Pick<Ranking<DuelTypes['facts'], DuelTypes['tally']>, 'tally' | 'score' | 'hasWin'> = {
  tally: (previous, { peopleBeaten }) => ({
    duels: (previous?.duels ?? 0) + 1,
    wins: (previous?.wins ?? 0) + peopleBeaten,
  }),
  score: ({ wins, duels }) => [wins, wins - duels],
  hasWin: ({ wins }) => wins > 0,
};
