// Who is champion of a week or a month, and their entry in the hall once it is over.
import type { Season, Span, Title } from '../../db/hall-of-champions.ts';
import type { Person } from '../../db/moderation.ts';
import type { Store } from '../../db/store.ts';
import { closedDayAt, dueDayAt, morningOf } from '../rankings/days.ts';
import { lastDayOf, leaderboardKey } from '../rankings/periods.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import { type RankedStanding, rankedStandings } from '../rankings/ranks.ts';

/** A tie shares the crown, among at most so many who got there first. */
const MAX_CONTENDERS = 25;

/** Who may be crowned for the week or month that holds this day, best first, with ties in one group. */
export function contendersOf(store: Store, scope: string, kind: Span, day: number, now: number): RankedStanding[][] {
  const key = leaderboardKey(scope, OVERALL, kind, day);
  const top = rankedStandings(store, overallRanking, key, MAX_CONTENDERS).filter(
    ({ score, userId }) => score > 0 && !store.moderation.barOn(scope, userId, now),
  );
  return [...new Set(top.map(({ rank }) => rank))].map((rank) => top.filter((each) => each.rank === rank));
}

/** The champions of the newest week or month in the hall, without any who are barred or have deleted their data. */
export function newestTitles(store: Store, scope: string, kind: Span, now: number): (Title & { userId: string })[] {
  return store.hallOfChampions
    .page(scope, kind, 0, 1)
    .flatMap(({ userId, ...title }) =>
      userId && !store.moderation.barOn(scope, userId, now) ? { ...title, userId } : [],
    );
}

function seasonsWithStandings({ standings, results }: Store, scope: string): Season[] {
  // A month's standings are incomplete until the results from before an upgrade have been added.
  const kinds: Span[] = results.creditedUpTo() === undefined ? ['week', 'month'] : ['week'];
  return standings.periodsOf(scope, OVERALL).flatMap((period) => {
    const [name, firstDay] = period.split(' ');
    return kinds.filter((kind) => kind === name).map((kind) => ({ scope, kind, firstDay: Number(firstDay) }));
  });
}

/**
 * Enters the champions of every week and month that is closed. Call it before the hall is read, and before anything
 * that would change who they are: a deletion of standings, a bar or its lifting.
 */
export function recordChampions(
  store: Store,
  scope: string,
  now: number,
  closedDay: number = closedDayAt(store, scope, now),
): void {
  for (const season of seasonsWithStandings(store, scope)) {
    if (lastDayOf(season.kind, season.firstDay) > closedDay || store.hallOfChampions.pointsOf(season) !== undefined)
      continue;
    const [champions] = contendersOf(store, scope, season.kind, season.firstDay, now);
    if (champions) store.hallOfChampions.enter(season, champions);
  }
}

/** For someone whose scores were put back. A week or month that closed meanwhile may have gone to someone with no more. */
export function reclaimTitles(store: Store, { scope, userId }: Person, removedAt: number, now: number): void {
  const closedDay = dueDayAt(store, scope, removedAt);
  for (const season of seasonsWithStandings(store, scope)) {
    const lastDay = lastDayOf(season.kind, season.firstDay);
    if (lastDay <= closedDay || store.moderation.wasBarredAt({ scope, userId }, morningOf(store, scope, lastDay + 1)))
      continue;
    // Anyone else with more than the champion was passed over when the title was decided.
    const own = contendersOf(store, scope, season.kind, season.firstDay, now)
      .flat()
      .find((each) => each.userId === userId);
    const wonWith = store.hallOfChampions.pointsOf(season) ?? Infinity;
    if (own && own.score > wonWith) store.hallOfChampions.enter(season, [own]);
    else if (own?.score === wonWith) store.hallOfChampions.share(season, own);
  }
}
