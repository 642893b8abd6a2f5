// The part of the game contract that covers results and leaderboards.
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
  /**
   * Set where the opposition was too weak for a win to earn overall points, such as a win over no other person. It is
   * also a column of the results table.
   */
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

/** What counts as a personal best. Lower is better. */
export interface Best<Facts> {
  of(result: Result<Facts>): number | null;
  describe(value: number, t: Catalogue): string;
}

/** A game's leaderboard. `tally` adds each ranked result to a player's totals, and `score` orders those totals. */
export interface Ranking<Facts = unknown, Tally = unknown> extends Translatable<RankingTexts> {
  /** Set where a result belongs to the day its session began, and the leaderboard opens on today's standings. */
  isDaily?: boolean;
  /** Set where results earn no overall points. A game night sets it, since its rounds have already earned them. */
  paysNoPoints?: boolean;
  /** For a daily game: what a ranked result earns, in place of the usual points and on top of the day's limit on those. */
  ownPoints?(result: Result<Facts>): number;
  /** Adds to each result what it needs to know of the others, such as their ratings, before it is stored. */
  annotate?(results: Result<Facts>[], allTimeTallyOf: (playerId: string) => Tally | undefined): Result<Facts>[];
  tally(previous: Tally | undefined, result: Result<Facts>): Tally;
  /** Higher is better; the second number breaks ties. A score of `-Infinity` keeps the tally but lists nobody. */
  score(tally: Tally): [number, number];
  /** Only a player with a win gets a medal. By default, that is when either number of the score is above zero. */
  hasWin?(tally: Tally): boolean;
  describe(tally: Tally, t: Catalogue): string;
  /** For the standings of one day, where `describe` would read oddly. */
  describeDay?(tally: Tally, t: Catalogue): string;
  best?: Best<Facts>;
  /** A second personal best, for results that are not comparable with those of `best`. It is stored in the tally. */
  otherBest?: Best<Facts> & { keptIn(tally: Tally): number | undefined };
}
