// Bradley-Terry ratings on the Elo scale, from who finished ahead of whom, with intervals by a Bayesian bootstrap over
// seeds. Each resample gives a seed's games one random weight as they come in, so no game has to be kept.
import { MAX_SEED, seededRandom } from '../games/random.ts';

export const MEAN_RATING = 1500;
const ELO_PER_LOG = 400 / Math.LN10;
const RESAMPLES = 1000;
const MOST_ITERATIONS = 200;
const PRECISION = 1e-4;

export interface Rating {
  rating: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

/** `wins[a * count + b]` is how often a came ahead of b, and none is 0. This is Newman's iteration (2023). */
function fit(wins: Float32Array, count: number, start: readonly number[]): number[] {
  const strengths = start.map((rating) => Math.exp((rating - MEAN_RATING) / ELO_PER_LOG));
  for (let iteration = 0, change = 1; iteration < MOST_ITERATIONS && change > PRECISION; iteration++) {
    change = 0;
    for (let a = 0; a < count; a++) {
      const own = strengths[a] ?? 1;
      let [won, lost] = [0, 0];
      for (let b = 0; b < count; b++) {
        if (b === a) continue;
        const other = strengths[b] ?? 1;
        won += ((wins[a * count + b] ?? 0) * other) / (own + other);
        lost += (wins[b * count + a] ?? 0) / (own + other);
      }
      strengths[a] = won / lost;
      change = Math.max(change, Math.abs(Math.log(won / lost / own)));
    }
  }
  const logs = strengths.map(Math.log);
  const mean = logs.reduce((sum, log) => sum + log) / count;
  return logs.map((log) => MEAN_RATING + (log - mean) * ELO_PER_LOG);
}

export class Ratings {
  readonly #count: number;
  readonly #random = seededRandom(1);
  /** The first holds the results as they are, and the others are the resamples. */
  readonly #samples: { wins: Float32Array; weight: number }[];
  #seed: number | undefined;

  constructor(count: number, tableSize: number) {
    this.#count = count;
    this.#samples = Array.from({ length: RESAMPLES + 1 }, () => ({ wins: new Float32Array(count ** 2), weight: 1 }));
    // Each entrant starts with one imaginary seed, in whose games it beat everyone. That keeps a rating finite for one
    // that won every game, and keeps the intervals wide enough while there are few seeds.
    const imaginaryWins = (tableSize * (tableSize - 1)) / (count - 1);
    for (let a = 0; a < count; a++) {
      this.#reweigh();
      for (let b = 0; b < count; b++) this.#addWins(a, b, imaginaryWins);
    }
  }

  /** `share` is 1 if a came ahead of b, 0 if behind, and a half for a tie. A seed's games must come together. */
  add(seed: number, a: number, b: number, share: number): void {
    if (seed !== this.#seed) this.#reweigh();
    this.#seed = seed;
    if (share > 0) this.#addWins(a, b, share);
  }

  /** By entrant. */
  all(): Rating[] {
    const level = new Array<number>(this.#count).fill(MEAN_RATING);
    const [actual, ...resampled] = this.#samples;
    const ratings = actual ? fit(actual.wins, this.#count, level) : level;
    const fits = resampled.map(({ wins }) => fit(wins, this.#count, ratings));
    return ratings.map((rating, entrant) => {
      const sorted = fits.map((each) => each[entrant] ?? rating).sort((a, b) => a - b);
      const [low = rating, high = rating] = [sorted[RESAMPLES * 0.025], sorted[RESAMPLES * 0.975 - 1]];
      return { rating: Math.round(rating), low: Math.floor(low), high: Math.ceil(high) };
    });
  }

  /** Draws each resample's next weight from the exponential distribution. */
  #reweigh(): void {
    for (const sample of this.#samples.slice(1))
      sample.weight = -Math.log(this.#random.int(1, MAX_SEED - 1) / MAX_SEED);
  }

  #addWins(a: number, b: number, wins: number): void {
    const pair = a * this.#count + b;
    for (const sample of this.#samples) sample.wins[pair] = (sample.wins[pair] ?? 0) + wins * sample.weight;
  }
}
