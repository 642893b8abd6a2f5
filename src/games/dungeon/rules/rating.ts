// The skill rating. A race rates its winner against each rival, and each loser against the winner.
import { ordinal, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { z } from 'zod';
import type { Ending, Result } from '../../ranking.ts';
import type { Level } from './skills.ts';
import { MODES } from './state.ts';

const ratingSchema = z.object({ mu: z.number(), sigma: z.number() });
export type Rating = z.infer<typeof ratingSchema>;

export const factsSchema = z.object({
  mode: z.enum(MODES),
  gold: z.number(),
  /** The ratings that rivals had: bots' from `outcome`, people's from `annotate`. */
  beat: z.array(ratingSchema),
  lostTo: z.array(ratingSchema),
  /** Set where the others in the race are rated against this player. */
  isRival: z.boolean().optional(),
  /** For a classic race won on a generated medium map, the only kind whose times compare. */
  recordMs: z.number().optional(),
  /** The same for a race with runs, which is quicker and so has a record of its own. */
  runRecordMs: z.number().optional(),
  /** Set where they got out after the monster had woken, and it never caught them. */
  escapedUncaught: z.boolean().optional(),
});
export type Facts = z.infer<typeof factsSchema>;

export const tallySchema = ratingSchema.extend({
  races: z.number(),
  wins: z.number(),
  teamEscapes: z.number(),
  runRecordMs: z.number().optional(),
});
export type Tally = z.infer<typeof tallySchema>;

export const BOT_RATINGS: Record<Level, Rating> = {
  easy: { mu: 6, sigma: 2 },
  normal: { mu: 24, sigma: 2 },
  hard: { mu: 33, sigma: 2 },
};

const STANDING: Record<Ending, number> = { won: 2, lost: 1, quit: 0 };

export function annotate(results: Result<Facts>[], tallyOf: (playerId: string) => Tally | undefined): Result<Facts>[] {
  const racers = results.filter((result) => result.facts.isRival);
  const ratingsOf = (rivals: Result<Facts>[]): Rating[] =>
    rivals.map((rival) => tallyOf(rival.playerId) ?? rating()).map(({ mu, sigma }) => ({ mu, sigma }));
  return results.map((result) => {
    if (!result.ranked || result.facts.mode !== 'race') return result;
    const { facts, ending } = result;
    const below = ending === 'won' ? racers.filter((rival) => rival.ending !== 'won') : [];
    const above = racers.filter((rival) => STANDING[rival.ending] > STANDING[ending]);
    const rivals = { beat: [...facts.beat, ...ratingsOf(below)], lostTo: [...facts.lostTo, ...ratingsOf(above)] };
    return { ...result, facts: { ...facts, ...rivals } };
  });
}

/** One duel at a time, so that a crowded race moves a rating no further than the same wins would one by one. */
function afterDuels(start: Rating, rivals: Rating[], rank: [number, number]): Rating {
  return rivals.reduce((own, rival) => rate([[own], [rival]], { rank, model: bradleyTerryFull })[0]?.[0] ?? own, start);
}

export function tally(previous: Tally | undefined, { ending, facts }: Result<Facts>): Tally {
  const before = previous ?? { ...rating(), races: 0, wins: 0, teamEscapes: 0 };
  const won = Number(ending === 'won');
  if (facts.mode === 'team') return { ...before, teamEscapes: before.teamEscapes + won };
  const own = { mu: before.mu, sigma: before.sigma };
  const { mu, sigma } = afterDuels(afterDuels(own, facts.beat, [1, 2]), facts.lostTo, [2, 1]);
  const record = facts.runRecordMs !== undefined && {
    runRecordMs: Math.min(facts.runRecordMs, previous?.runRecordMs ?? Infinity),
  };
  return { ...before, ...record, mu, sigma, races: before.races + 1, wins: before.wins + won };
}

/** The skill that a player very likely has at least, scaled so that a newcomer has 1000. */
export function shownRating(own: Rating): number {
  return Math.round(1000 + 40 * ordinal(own));
}
