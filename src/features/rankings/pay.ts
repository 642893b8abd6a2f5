// What a result pays on the overall leaderboard, and the daily limits that make farming it pointless.
import { SOLO, UNKNOWN } from '../../db/payouts.ts';
import type { Store } from '../../db/store.ts';
import type { Result } from '../../games/ranking.ts';

const FOR_A_WIN = 2;
const FOR_QUITTING = -1;
/** How often a day solo wins pay, and how often finishing ahead of one person does. */
export const TIMES_A_DAY = 3;

/** Why a result paid nothing. `sameOpponents` is also given where that only made it less. */
export type WhyUnpaid = 'unranked' | 'pushover' | 'soloLimit' | 'sameOpponents' | 'beatNobody';

export interface Pay {
  points: number;
  why?: WhyUnpaid;
}

function isRival({ isRival, ranked }: Result): boolean {
  return isRival ?? ranked;
}

/** The ids of the people whom a result finished ahead of, with `UNKNOWN` for each who has no result. */
function beatenIds(own: Result, rivals: readonly Result[]): string[] {
  const { place, ending, peopleBeaten } = own;
  const beaten = ending === 'won' ? peopleBeaten : 0;
  // Without places only the game knows whether the others were opponents or a team.
  const known =
    place === undefined
      ? rivals.filter((other) => other.ending !== 'won').slice(0, beaten)
      : rivals.filter((other) => (other.place ?? Infinity) > place);
  const unknown = Array.from({ length: Math.max(0, beaten - known.length) }, () => UNKNOWN);
  return [...known.map(({ playerId }) => playerId), ...unknown];
}

/** Works out what `own`, one of a game's `results`, pays, and counts that against the day's limits. */
export function pay(store: Store, scope: string, day: number, own: Result, results: readonly Result[]): Pay {
  if (!own.ranked) return { points: 0, why: 'unranked' };
  if (own.ending === 'quit') return { points: FOR_QUITTING };
  if (own.pushover) return { points: 0, why: 'pushover' };

  const key = { scope, day, userId: own.playerId };
  const paid = store.results.payouts.of(key);
  const timesOf = (source: string): number => paid.get(source) ?? 0;
  const rivals = results.filter((other) => other.playerId !== own.playerId && isRival(other));
  const opponentIds = beatenIds(own, rivals);
  const isWin = own.ending === 'won' && (own.place ?? 1) === 1;

  if (opponentIds.length === 0) {
    if (!isWin) return { points: 0, why: 'beatNobody' };
    if (timesOf(SOLO) >= TIMES_A_DAY) return { points: 0, why: 'soloLimit' };
    store.results.payouts.add(key, SOLO);
    return { points: FOR_A_WIN };
  }

  // The limit grows with the number of rivals, so that a large group is paid in every round of an evening.
  const limit = Math.max(TIMES_A_DAY, rivals.length);
  // Someone who is new today may be an opponent who deleted their data and came back.
  const mayBeBack = (id: string): boolean =>
    id !== UNKNOWN && paid.has(UNKNOWN) && (store.results.firstDay(scope, id) ?? day) >= day;
  const paying = opponentIds.filter((id) => timesOf(id) + (mayBeBack(id) ? timesOf(UNKNOWN) : 0) < limit);
  for (const id of new Set(paying)) store.results.payouts.add(key, id);
  const points = paying.length + (isWin && paying.length > 0 ? FOR_A_WIN : 0);
  return paying.length < opponentIds.length ? { points, why: 'sameOpponents' } : { points };
}
