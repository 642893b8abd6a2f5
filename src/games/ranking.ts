import type { Catalogue, Translatable } from '../language/catalogues.ts';

export type Ending = 'won' | 'lost' | 'quit';

/** How one session ended for one person. It names nobody else, so deleting a person leaves others' results whole. */
export interface Result<Facts = unknown> {
  playerId: string;
  ending: Ending;
  /** Only ranked results reach a leaderboard. */
  ranked: boolean;
  /** For a win, how many other people were beaten. */
  peopleBeaten: number;
  /** Set where the opposition was too weak for a win to earn overall points. */
  pushover?: boolean;
  /** Where the game has a full order of finishing: 1 is first, CPUs count, and ties share. Unset for a quitter. */
  place?: number;
  /** Whether this person played enough for finishing ahead of them to count. Left out, a ranked player did. */
  isRival?: boolean;
  facts: Facts;
}

export interface RankingTexts {
  /** The order in words, such as "Most wins, then fewest tries on average". */
  rule: string;
  /** What an empty leaderboard says. */
  howToJoin: string;
}

/** What counts as a personal best, lower being better. */
export interface Best<Facts> {
  of(result: Result<Facts>): number | null;
  describe(value: number, t: Catalogue): string;
}

/** A leaderboard is a fold over each player's ranked results, so it can always be rebuilt from them. */
export interface Ranking<Facts = unknown, Tally = unknown> extends Translatable<RankingTexts> {
  /** Set where a result belongs to the day its session began, and the leaderboard opens on today's standings. */
  isDaily?: boolean;
  /** Set where results stay off the overall leaderboard, as a game night's do, whose rounds have already paid. */
  paysNoPoints?: boolean;
  /** Adds to each result what it needs to know of the others, such as their ratings, before it is stored. */
  annotate?(results: Result<Facts>[], allTimeTallyOf: (playerId: string) => Tally | undefined): Result<Facts>[];
  tally(previous: Tally | undefined, result: Result<Facts>): Tally;
  /** Higher is better; the second number breaks ties. A score of `-Infinity` keeps the tally but lists nobody. */
  score(tally: Tally): [number, number];
  /** No medal goes without it. Left out, either number of the score must be above zero. */
  hasWin?(tally: Tally): boolean;
  describe(tally: Tally, t: Catalogue): string;
  best?: Best<Facts>;
  /** A second record, for results that do not compare with those of `best`. The tally keeps it. */
  otherBest?: Best<Facts> & { keptIn(tally: Tally): number | undefined };
}
