// All that is stored about one person, as JSON. It is read a page at a time, so that a long history holds up no game.
import type { PersonalRows, ResultKey } from '../../db/personal-data.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Referee } from '../../referee/referee.ts';
import { dmScope } from '../../referee/session.ts';
import { isoDate } from '../../runtime/dates.ts';
import { isEarned } from '../badges/progress.ts';
import { BADGES } from '../badges/table.ts';

const RESULTS_PER_PAGE = 500;
/** Each game's whole state is parsed. */
const GAMES_PER_PAGE = 5;
/** Only a game itself knows which of its facts are about other people. */
const LEFT_OUT = 'Left out, since the program that made this export does not have this game';

/**
 * Day numbers become dates: in a property called `day` or ending in `Day`, and in the name of a leaderboard's period.
 */
function readable(key: string, value: unknown): unknown {
  if (typeof value === 'number' && /^day$|[a-z]Day$/.test(key)) return isoDate(value * DAY_MS);
  if (key !== 'period' || typeof value !== 'string') return value;
  return value.replace(/\d+/, (day) => isoDate(Number(day) * DAY_MS)).replace(/week|month/, '$& of');
}

async function* resultPages(store: Store, { games }: Referee, userId: string): AsyncGenerator<object[]> {
  for (let after: ResultKey | undefined = { scope: '', id: 0 }; after; ) {
    const from: ResultKey = after;
    const page = await store.batch(() => store.results.pageOfUser(userId, from, RESULTS_PER_PAGE));
    yield page.map(({ id, playerId, day, ...result }) => {
      const game = games.find((each) => each.id === result.gameId);
      const facts = game ? (game.exportedFacts?.(result.facts) ?? result.facts) : LEFT_OUT;
      // A draw is stored as a first place that did not win.
      const ending = result.ending === 'lost' && result.place === 1 ? 'noWinner' : result.ending;
      return { date: isoDate(day * DAY_MS), ...result, ending, facts };
    });
    after = page.at(-1);
  }
}

/** A saved state holds other people's names and where the gold is, so each game picks out the person's own moves. */
async function* gamePages(store: Store, referee: Referee, userId: string): AsyncGenerator<object[]> {
  function describe(sessionId: number): object[] {
    const row = store.sessions.get(sessionId);
    if (!row) return [];
    const { scope, channelId, gameId, status } = row;
    const session = referee.get(sessionId);
    const moves = session?.game.movesOf?.(session.state, userId);
    return [{ sessionId, scope, channelId, gameId, status, startedAt: new Date(row.startedAt).toISOString(), moves }];
  }
  const sessionIds = await store.batch(() => store.sessions.idsSeating(userId));
  while (sessionIds.length > 0) yield await store.batch(() => sessionIds.splice(0, GAMES_PER_PAGE).flatMap(describe));
}

/** What is stored is a count towards each badge, which alone does not show whether it has been earned. */
function withEarnedBadges(rows: PersonalRows): Record<string, object[]> {
  const profiles = rows.profiles.map(({ badges: badgeProgress, ...profile }) => ({
    ...profile,
    badges: BADGES.filter((badge) => isEarned(badge, badgeProgress)).map(({ id }) => id),
    badgeProgress,
  }));
  return { ...rows, profiles };
}

function directMessagesOf({ servers }: Store, userId: string): object[] {
  const language = servers.language(dmScope(userId));
  return language ? [{ language }] : [];
}

/** Gives the text in pieces, with one line for each row. */
export async function* exportPerson(store: Store, referee: Referee, userId: string): AsyncGenerator<string> {
  const short = await store.batch(() => ({
    ...withEarnedBadges(store.personalData.rowsOf(userId)),
    directMessages: directMessagesOf(store, userId),
    reminders: store.reminders.rowsOf(userId),
    championRoles: store.champions.ofUser(userId),
    titles: store.hallOfChampions.titlesOf(userId),
    ...store.duels.rowsOf(userId),
    signUps: store.scheduledNights.signUpsOf(userId),
    ...store.moderation.rowsOf(userId),
  }));
  const lists = {
    ...Object.fromEntries(Object.entries(short).map(([name, rows]) => [name, [rows]])),
    results: resultPages(store, referee, userId),
    games: gamePages(store, referee, userId),
  };
  yield `{\n  "userId": ${JSON.stringify(userId)}`;
  for (const [name, pages] of Object.entries(lists)) {
    let count = 0;
    yield `,\n  "${name}": [`;
    for await (const page of pages) {
      yield page.map((row) => `${count++ > 0 ? ',' : ''}\n    ${JSON.stringify(row, readable)}`).join('');
    }
    yield count > 0 ? '\n  ]' : ']';
  }
  yield '\n}\n';
}
