// The order of finishing, and what it counts for.
import { placeIn } from '../../../placing.ts';
import type { Ranking, Result } from '../../../ranking.ts';
import { orderBy } from '../../../table/order.ts';
import { canBeBeaten, resultsAt } from '../../../table/results.ts';
import { SIZES, signalAt, squaredDistance } from '../building.ts';
import { hasFound, type Race, type Racer, type RaceTypes } from './state.ts';

type Facts = RaceTypes['facts'];

export function foundInMs(race: Race, racer: Racer): number | null {
  return racer.doneAt !== null && hasFound(race, racer) ? racer.doneAt - race.begunAt : null;
}

export function bestSignal(race: Race, racer: Racer): number {
  const nearest = Math.min(...racer.guesses.map(({ room }) => squaredDistance(room, race.gold)));
  return Math.max(0, signalAt(nearest, SIZES[race.difficulty]));
}

/** Those who found the gold, by fewest tries and then time. Then the rest, by their best signal. */
export function orderOf(race: Race): Racer[][] {
  return orderBy(race, (racer) => {
    const ms = foundInMs(race, racer);
    return ms === null ? [1, -bestSignal(race, racer), 0] : [0, racer.guesses.length, ms];
  });
}

/** The warmest wins a race in which nobody found the gold, if there was a rival to beat. */
export function winnersOf(race: Race): Racer[] {
  const [first = [], second] = race.end === 'played' ? orderOf(race) : [];
  const hasRival = second || race.seats.some((racer) => !first.includes(racer) && canBeBeaten(racer));
  return hasRival || first.some((racer) => hasFound(race, racer)) ? first : [];
}

export function outcome(race: Race, winners?: Racer[]): Result<Facts>[] | null {
  if (!race.end) return null;
  const order = orderOf(race);
  const places = new Map(race.seats.map((racer) => [racer, placeIn(order, racer)]));
  const placeOf = (racer: Racer): number => places.get(racer) ?? Infinity;
  const factsOf = (racer: Racer): Facts => ({
    difficulty: race.difficulty,
    triesUsed: racer.guesses.length,
    foundInMs: foundInMs(race, racer),
    beaten: race.seats.filter((other) => canBeBeaten(other) && placeOf(other) > placeOf(racer)).length,
  });
  return resultsAt(race, winners ?? winnersOf(race), ({ seat }) => ({ facts: factsOf(seat) }), order);
}

/** Few racers ever win, so ties are broken by the number of rivals beaten. */
export const raceScoring: Pick<Ranking<Facts, RaceTypes['tally']>, 'tally' | 'score' | 'hasWin'> = {
  tally(previous, { ending, facts }) {
    const { races, wins, beaten } = previous ?? { races: 0, wins: 0, beaten: 0 };
    return { races: races + 1, wins: wins + Number(ending === 'won'), beaten: beaten + facts.beaten };
  },
  score: ({ wins, beaten }) => [wins, beaten],
  hasWin: ({ wins }) => wins > 0,
};
