// Adds up a contest's results, and says what they show.
import type { Catalogue } from '../language/catalogues.ts';
import { TRIES_TO_CONNECT } from './contest.ts';
import { type GameResult, isRated, type Placing, type Standing } from './outcomes.ts';
import { MEAN_RATING, Ratings } from './ratings.ts';

type Totals = Omit<Standing, 'meanPlace' | 'rating' | 'low' | 'high' | 'isWithdrawn'> & { places: number };

function shareOf(own: Placing, rival: Placing): number {
  return own.place === rival.place ? 0.5 : Number(own.place < rival.place);
}

export class Tally {
  games = 0;
  readonly #totals: Totals[];
  readonly #ratings: Ratings;

  constructor(names: string[], tableSize: number) {
    this.#ratings = new Ratings(names.length, tableSize);
    this.#totals = names.map((name, entrant) => {
      const against = names.map(() => ({ games: 0, ahead: 0 }));
      return { entrant, name, games: 0, wins: 0, crashes: 0, timeouts: 0, places: 0, against };
    });
  }

  add({ seed, placings }: GameResult): void {
    this.games++;
    for (const own of placings) {
      const totals = this.#totals[own.entrant];
      if (!totals) continue;
      totals.games++;
      totals.places += own.place;
      totals.wins += Number(own.outcome === 'won');
      totals.crashes += Number(own.outcome === 'crashed');
      totals.timeouts += Number(own.outcome === 'timeout');
      for (const rival of placings.filter((other) => other !== own)) {
        const { games = 0, ahead = 0 } = totals.against[rival.entrant] ?? {};
        totals.against[rival.entrant] = { games: games + 1, ahead: ahead + shareOf(own, rival) };
        this.#ratings.add(seed, own.entrant, rival.entrant, shareOf(own, rival));
      }
    }
  }

  /** Best first, and the withdrawn last. */
  standings(withdrawn: readonly number[]): Standing[] {
    const ratings = this.#ratings.all();
    return this.#totals
      .flatMap(({ places, ...totals }) => {
        const rating = ratings[totals.entrant];
        const meanPlace = Math.round((100 * places) / Math.max(1, totals.games)) / 100;
        return rating ? { ...totals, ...rating, meanPlace, isWithdrawn: withdrawn.includes(totals.entrant) } : [];
      })
      .sort((a, b) => Number(isRated(b)) - Number(isRated(a)) || b.rating - a.rating);
  }
}

/** Of two entrants. Their ratings lie either side of the mean, so one is better if its whole interval is above that. */
function verdictOf(t: Catalogue, best: Standing, other: Standing): string {
  const { games = 0, ahead = 0 } = best.against[other.entrant] ?? {};
  const slots = { best: best.name, other: other.name, share: ahead / games };
  return best.low > MEAN_RATING ? t.arena.better(slots) : t.arena.tooClose(slots);
}

/** The sentences that go with the standings. */
export function summaryOf(
  t: Catalogue,
  standings: Standing[],
  stopped?: { played: number; planned: number },
): string[] {
  const withdrawn = standings.filter(({ isWithdrawn }) => isWithdrawn);
  const [best, other, third] = standings;
  const isDuel = best && other && !third && withdrawn.length === 0;
  const ranked = standings.filter(isRated);
  const isUnsettled = ranked.some(({ low }, index) => low < (ranked[index + 1]?.high ?? -Infinity));
  return [
    ...(stopped ? [t.arena.stopped(stopped)] : []),
    ...withdrawn.map(({ name }) => t.arena.withdrawn({ name, tries: TRIES_TO_CONNECT })),
    ...(isDuel ? [verdictOf(t, best, other)] : []),
    ...(!isDuel && isUnsettled ? [t.arena.unsettled()] : []),
  ];
}
