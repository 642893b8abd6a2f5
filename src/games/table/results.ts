// The results of a finished table: who took part, who won, and whether it is ranked. Every table game shares them.
import { placeIn } from '../placing.ts';
import type { Ending, Result } from '../ranking.ts';
import { cpuCount, isCpu, isHuman, isPresent, type Seat, seated, type Table } from './seats.ts';

/** A leaver counts as beaten only after this many moves, so that joining and leaving cannot hand a friend a win. */
export const MOVES_TO_BE_BEATEN = 5;

/**
 * A person took part once they made a move of their own. Joining, starting and watching are not moves. Only those who
 * took part get a result, count as beaten or are rated.
 */
export function tookPart(seat: Seat): boolean {
  return isHuman(seat) && seat.moves > 0;
}

/** Being away at the end counts as leaving. Otherwise going idle would avoid the loss. */
function stayed(seat: Seat): boolean {
  return isPresent(seat) && seat.leftAt === null;
}

/** Took part, and joined in time to be ranked. */
function isContender(seat: Seat): boolean {
  return tookPart(seat) && !seat.isLate;
}

/** Whether finishing ahead of this seat counts as beating a person. */
export function canBeBeaten(seat: Seat): boolean {
  return isContender(seat) && (stayed(seat) || seat.moves >= MOVES_TO_BE_BEATEN);
}

/** Whether leaving can go on this player's record as a loss. */
export function isAtStake(table: Table, seat: Seat): boolean {
  const mayYetPlay = (other: Seat): boolean => !table.end && isHuman(other) && !other.hasLeft && !other.isLate;
  const isRival = (other: Seat): boolean => isCpu(other) || isContender(other) || mayYetPlay(other);
  return isContender(seat) && table.seats.some((other) => other !== seat && isRival(other));
}

/** The last player seated wins only if a leaver counts as beaten. Otherwise the game has no winner. */
export function walkoverWinner<S extends Seat>(table: Table<S>): S | undefined {
  const [last] = table.end === 'walkover' ? seated(table) : [];
  const hasRival = table.seats.some((other) => other !== last && canBeBeaten(other));
  return last && isPresent(last) && tookPart(last) && hasRival ? last : undefined;
}

export type WhyUnranked = 'late' | 'cameBack' | 'noRival';

/** How the game ended for one person. The board and the stored result both use it, so they agree. */
export interface Finish<S extends Seat> {
  seat: S;
  ending: Ending;
  whyUnranked: WhyUnranked | undefined;
  beaten: S[];
}

function endingOf(table: Table, seat: Seat, winners: readonly Seat[]): Ending | undefined {
  if (winners.includes(seat) && isPresent(seat)) return 'won';
  if (!stayed(seat) || table.end === 'expired') return 'quit';
  return table.end === 'played' ? 'lost' : undefined;
}

function whyUnranked(table: Table, seat: Seat, ending: Ending): WhyUnranked | undefined {
  if (seat.isLate) return 'late';
  if (ending === 'won' && !stayed(seat)) return 'cameBack';
  // Whoever plays to the end cannot lose where they could not have won a ranked game.
  const isRival = ending === 'quit' ? isContender : canBeBeaten;
  return table.seats.some((other) => other !== seat && (isCpu(other) || isRival(other))) ? undefined : 'noRival';
}

/** One for each person who took part, unless the game was stopped, or called off through no fault of theirs. */
export function finishesAt<S extends Seat>(table: Table<S>, winners: readonly S[]): Finish<S>[] {
  if (!table.end || table.end === 'stopped') return [];
  return table.seats.filter(tookPart).flatMap((seat) => {
    const ending = endingOf(table, seat, winners);
    if (!ending) return [];
    const why = whyUnranked(table, seat, ending);
    const isBeaten = (other: S): boolean => canBeBeaten(other) && !(winners.includes(other) && isPresent(other));
    return { seat, ending, whyUnranked: why, beaten: ending === 'won' && !why ? table.seats.filter(isBeaten) : [] };
  });
}

/**
 * Builds a game's `outcome`. `detailsOf` returns a result's facts, and may override its other fields. With a finishing
 * `order` from `orderBy`, each result also has its place.
 */
export function resultsAt<S extends Seat, Facts>(
  table: Table<S>,
  winners: readonly S[],
  detailsOf: (
    finish: Finish<S>,
  ) => Pick<Result<Facts>, 'facts'> & Partial<Pick<Result, 'ranked' | 'peopleBeaten' | 'pushover'>>,
  order?: readonly (readonly S[])[],
): Result<Facts>[] | null {
  if (!table.end) return null;
  // People who all share a win beat nobody, but that is no easy win.
  const isSharedByPeople = winners.length > 1 && cpuCount(table) === 0;
  // Someone who deleted their data is still a rival of the others. The referee stores no result for them.
  return finishesAt(table, winners).map((finish) => ({
    playerId: finish.seat.player.id,
    ending: finish.ending,
    ranked: finish.whyUnranked === undefined,
    peopleBeaten: finish.beaten.length,
    pushover: finish.ending === 'won' && finish.beaten.length === 0 && !isSharedByPeople,
    isRival: canBeBeaten(finish.seat),
    ...(order && finish.ending !== 'quit' && { place: placeIn(order, finish.seat) }),
    ...detailsOf(finish),
  }));
}
