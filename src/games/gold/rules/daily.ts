// The daily hunt: one private attempt for each player on each of the server's days. Each player's gold is different.
import { z } from 'zod';
import { UTC_CALENDAR } from '../../calendar.ts';
import { type Rules, unchanged } from '../../game.ts';
import type { Result } from '../../ranking.ts';
import { PARS, randomRoom, SIZES } from './building.ts';
import { actionSchema, endingOf, type HuntTypes, huntSchema, newHunt, sharedHuntRules, USUAL_TRIES } from './hunt.ts';
import { tallySchema } from './ranking.ts';

const dailySchema = huntSchema.extend({ day: z.int(), streakBefore: z.int() });
export type DailyHunt = z.infer<typeof dailySchema>;

const factsSchema = z.object({ triesUsed: z.int(), day: z.int() });
type Facts = z.infer<typeof factsSchema>;

const careerSchema = z.object({
  lastDay: z.int(),
  /** Days in a row, up to `lastDay`, on which the gold was found. */
  streak: z.int(),
  longestStreak: z.int(),
});
export type Streak = z.infer<typeof careerSchema>;

export interface DailyTypes extends HuntTypes {
  state: DailyHunt;
  options: Record<string, never>;
  facts: Facts;
  career: Streak;
}

/** A streak lasts until a whole calendar day has passed without a find. */
export function streakOn(day: number, career: Streak | undefined): number {
  return career && career.lastDay >= day - 1 ? career.streak : 0;
}

/** Today's hunt may have changed the career already, and it holds the streak that it began with. */
export function streakBeforeToday(today: number, career: Streak, latest?: DailyHunt): number {
  return latest?.day === today ? latest.streakBefore : streakOn(today, career);
}

export function streakAfter({ ending, streakBefore }: Pick<DailyHunt, 'ending' | 'streakBefore'>): number {
  return ending === 'won' ? streakBefore + 1 : 0;
}

export function advanceStreak(career: Streak | undefined, { ending, facts }: Result<Facts>): Streak {
  const streak = ending === 'won' ? streakOn(facts.day, career) + 1 : 0;
  return { lastDay: facts.day, streak, longestStreak: Math.max(streak, career?.longestStreak ?? 0) };
}

export const DAILY_POINTS = { most: 10, least: 3 };

/** A point less for each try over par. Beating par earns no more, so that a calculator gains nothing. */
export function dailyPoints({ ending, facts }: Result<Facts>): number {
  const overPar = Math.max(0, facts.triesUsed - PARS.classic);
  return ending === 'won' ? Math.max(DAILY_POINTS.least, DAILY_POINTS.most - overPar) : 0;
}

export function excuseDay(career: Streak, day: number): Streak {
  return career.lastDay === day - 1 ? { ...career, lastDay: day } : career;
}

export const dailyRules: Rules<DailyTypes> = {
  ...sharedHuntRules,
  id: 'daily',
  schemas: { state: dailySchema, action: actionSchema, facts: factsSchema, tally: tallySchema, career: careerSchema },
  upgrades: [unchanged],
  defaultOptions: {},

  slot: () => 'private',

  start(_options, host, { day, career, random, dailyRandom, hasPlayedToday, calendar = UTC_CALENDAR }) {
    const lastDay = Math.max(career?.lastDay ?? -1, hasPlayedToday ? day : -1);
    if (lastDay >= day) return { refusal: { kind: 'playedToday', day: lastDay, nextAt: calendar.endOf(lastDay) } };
    const gold = randomRoom(SIZES.classic, dailyRandom());
    const hunt = newHunt({ difficulty: 'classic', tries: USUAL_TRIES, gold }, host, random);
    return { state: { ...hunt, day, streakBefore: streakOn(day, career) } };
  },

  // Even a hunt given up before its first guess has a result: its board shows the gold, so the attempt is spent.
  outcome: (hunt) =>
    hunt.ending && [
      {
        playerId: hunt.host.id,
        ending: endingOf(hunt),
        ranked: hunt.guesses.length > 0,
        peopleBeaten: 0,
        facts: { triesUsed: hunt.guesses.length, day: hunt.day },
      },
    ],
  rematch: () => ({}),
};
