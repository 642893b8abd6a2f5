// What a result pays on the overall leaderboard, and the daily limits that make farming it pointless.
import { type PayoutKey, SOLO, UNKNOWN } from '../../db/payouts.ts';
import type { Store } from '../../db/store.ts';
import { isPerson } from '../../games/player.ts';
import type { Result } from '../../games/ranking.ts';

const FOR_A_WIN = 2;
const FOR_QUITTING = -1;
/** How often a day solo wins pay, and how often finishing ahead of one person does. */
export const TIMES_A_DAY = 3;
/** A game with more rivals than this pays as if it had this many. */
const MOST_RIVALS = 8;
/** In a larger game one opponent pays more often, up to the number of rounds in the longest night. */
const MOST_TIMES_A_DAY = 9;
/** From all games but those with points of their own, which come on top. */
export const MOST_POINTS_A_DAY = 30;

/**
 * Why a result paid nothing. `sameOpponents` and `dayFull` are also given where they only made it less.
 * `sameOpponentsInLoss` is for a loser who finished ahead only of people who have stopped paying.
 */
export type WhyUnpaid =
  'unranked' | 'pushover' | 'soloLimit' | 'sameOpponents' | 'sameOpponentsInLoss' | 'dayFull' | 'beatNobody';

export interface Pay {
  points: number;
  why?: WhyUnpaid;
}

function isRival({ isRival, ranked }: Result): boolean {
  return isRival ?? ranked;
}

/** The ids of the people whom a result finished ahead of, with `UNKNOWN` for each who has no result or no data. */
function beatenIds(own: Result, rivals: readonly Result[]): string[] {
  const { place, ending, peopleBeaten } = own;
  const beaten = ending === 'won' ? peopleBeaten : 0;
  // Without places only the game knows whether the others were opponents or a team.
  const known =
    place === undefined
      ? rivals.filter((other) => other.ending !== 'won').slice(0, beaten)
      : rivals.filter((other) => (other.place ?? Infinity) > place);
  const unknown = Array.from({ length: Math.max(0, beaten - known.length) }, () => UNKNOWN);
  return [...known.map(({ playerId }) => (isPerson(playerId) ? playerId : UNKNOWN)), ...unknown];
}

/** Works out what `own`, one of a game's `results`, earns, and counts that against the day's limits on opponents. */
export function earnings(store: Store, key: PayoutKey, own: Result, results: readonly Result[]): Pay {
  if (!own.ranked) return { points: 0, why: 'unranked' };
  if (own.ending === 'quit') return { points: FOR_QUITTING };
  if (own.pushover) return { points: 0, why: 'pushover' };

  const paid = store.results.payouts.of(key);
  const rivals = results.filter((other) => other.playerId !== own.playerId && isRival(other));
  const opponentIds = beatenIds(own, rivals);
  const isWin = own.ending === 'won' && (own.place ?? 1) === 1;

  if (opponentIds.length === 0) {
    if (!isWin) return { points: 0, why: 'beatNobody' };
    if ((paid.get(SOLO) ?? 0) >= TIMES_A_DAY) return { points: 0, why: 'soloLimit' };
    store.results.payouts.add(key, SOLO);
    return { points: FOR_A_WIN };
  }

  // The limit grows with the number of rivals, so that a large group is paid in every round of an evening.
  const limit = Math.min(Math.max(TIMES_A_DAY, rivals.length), MOST_TIMES_A_DAY);
  // Someone who is new today may be an opponent who deleted their data and came back.
  const mayBeBack = (id: string): boolean =>
    id !== UNKNOWN && paid.has(UNKNOWN) && (store.results.firstDay(key.scope, id) ?? key.day) >= key.day;
  const timesOf = (id: string): number => (paid.get(id) ?? 0) + (mayBeBack(id) ? (paid.get(UNKNOWN) ?? 0) : 0);
  const field = Math.max(rivals.length, opponentIds.length, MOST_RIVALS);
  const due = Math.ceil((opponentIds.length * MOST_RIVALS) / field);
  const paying = opponentIds
    .map((id) => ({ id, times: timesOf(id) }))
    .filter(({ times }) => times < limit)
    .sort((a, b) => a.times - b.times)
    .slice(0, due);
  // A loss must not be taken for a farmed result, or a spare account that comes last would make losing free.
  if (paying.length === 0 && own.ending !== 'won') return { points: 0, why: 'sameOpponentsInLoss' };
  for (const id of new Set(paying.map(({ id }) => id))) store.results.payouts.add(key, id);
  const points = paying.length + (isWin && paying.length > 0 ? FOR_A_WIN : 0);
  return paying.length < due ? { points, why: 'sameOpponents' } : { points };
}

/**
 * A win counts on no leaderboard if the player has already had today's points for beating each of its losers.
 * Otherwise anyone with a spare account could top them all.
 */
export function isFarmed({ points, why }: Pay): boolean {
  return points === 0 && why === 'sameOpponents';
}

/** What is left of the earnings for someone who has `pointsSoFar` that day. */
export function withinDay(earned: Pay, pointsSoFar: number): Pay {
  const room = Math.max(0, MOST_POINTS_A_DAY - pointsSoFar);
  return earned.points > room ? { points: room, why: 'dayFull' } : earned;
}
