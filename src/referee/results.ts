// Records a finished game: its results, the players' careers and badges, and the standings.
import type { Store } from '../db/store.ts';
import { advanceBadges } from '../features/badges/progress.ts';
import { closedDayAt, excusedDays, isExcusedPastDay } from '../features/rankings/days.ts';
import { earnings, isFarmed, type Pay, withinDay } from '../features/rankings/pay.ts';
import { leaderboardKey, mainPeriod } from '../features/rankings/periods.ts';
import { OVERALL } from '../features/rankings/points.ts';
import { rankedStandings } from '../features/rankings/ranks.ts';
import { addToStandings, awaitsCrediting, periodsOf } from '../features/rankings/standings.ts';
import type { Game, GameTypes } from '../games/game.ts';
import { isPerson, isPersonOrErased } from '../games/player.ts';
import type { Result } from '../games/ranking.ts';
import { checked } from '../games/saved.ts';
import { peopleIn } from './people.ts';
import type { Honour, Session } from './session.ts';

/** A person's career as it stands on `day`. Excused days before it do not count as missed. */
export function careerOn<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  scope: string,
  userId: string,
  day: number,
): T['career'] | undefined {
  const stored = store.players.career(scope, userId, game.id);
  const excuse = game.career?.excuse;
  if (stored === undefined || !excuse) return stored;
  const excused = excusedDays(store, scope).filter((each) => each < day);
  return excused.reduce<T['career']>((career, each) => excuse(career, each), stored);
}

/** A duel counts towards the pair's record if both took part from the start, even where it is not ranked. */
function pairRecord({ duels }: Store, { scope, challengeId, state }: Session, results: Result[]): Honour[] {
  const pair = challengeId ? [...peopleIn(state).keys()].filter(isPerson) : [];
  // Whoever stays beats a leaver, even with no result of their own. A quit is ranked only if both took part.
  const [leaver, otherLeaver] = results.filter(({ ending }) => ending === 'quit');
  const leaverId = leaver?.ranked && !otherLeaver ? leaver.playerId : undefined;
  const hasLatecomer = results.some(({ ending, isRival }) => ending !== 'quit' && isRival === false);
  if (hasLatecomer || pair.length !== 2 || (results.length !== 2 && !leaverId)) return [];
  const hasWon = (id: string): boolean =>
    leaverId ? id !== leaverId : results.some(({ playerId, ending }) => playerId === id && ending === 'won');
  return pair.map((playerId, index) => {
    const rivalId = pair[1 - index] as string;
    const wins = duels.addWins(scope, playerId, rivalId, Number(hasWon(playerId) && !hasWon(rivalId)));
    return { playerId, kind: 'record', wins };
  });
}

/**
 * A game that was under way gives a barred member no place on the leaderboards, no badge and no duel on their record. A
 * bar also takes them out of shared games, which is no loss of theirs even if it has been lifted since.
 */
function isVoidedByBar({ moderation }: Store, session: Session, result: Result, now: number): boolean {
  const { scope, ownerId, startedAt } = session;
  const userId = result.playerId;
  const wasTakenOut = !ownerId && result.ending === 'quit' && moderation.wasBarredSince({ scope, userId }, startedAt);
  return wasTakenOut || Boolean(moderation.barOn(scope, userId, now));
}

/** Stores a finished session's results, updates careers and standings, and returns the honours for its board. */
export function recordResults(
  { store, games }: { store: Store; games: readonly Game[] },
  session: Session,
  outcome: Result[],
  now: number,
): Honour[] {
  const { game, scope } = session;
  const { ranking } = game;
  const calendar = store.servers.calendar(scope);
  const today = calendar.dayAt(now);
  const day = ranking.isDaily ? calendar.dayAt(session.startedAt) : today;
  const closedDay = day < today ? closedDayAt(store, scope, now) : -Infinity;
  const lateness = day <= closedDay ? { closedDay } : undefined;
  const allTime = leaderboardKey(scope, game.id, 'all', day);
  /** Nobody leads while first place is shared. */
  const leaderId = (): string | undefined => {
    const key = leaderboardKey(scope, game.id, mainPeriod(ranking), day);
    const [leader, next] = rankedStandings(store, ranking, key, 2);
    return leader?.hasMedal && next?.rank !== 1 ? leader.userId : undefined;
  };

  const people = peopleIn(session.state);
  const annotated = ranking.annotate?.(outcome, (playerId) => store.standings.get(allTime, playerId)?.tally) ?? outcome;
  const voided = annotated.filter((result) => isVoidedByBar(store, session, result, now));
  const field = annotated
    .filter(({ playerId }) => isPersonOrErased(playerId))
    .map((result): Result => (voided.includes(result) ? { ...result, ranked: false, ending: 'quit' } : result));
  // Those who deleted their data are rivals still, but get no result.
  const results = field.filter(({ playerId }) => isPerson(playerId));
  const gameIds = {
    leftOut: games.flatMap((each) => (each.ranking.ownPoints ? each.id : [])),
    daily: games.flatMap((each) => (each.ranking.isDaily ? each.id : [])),
  };
  const formerLeaderId = leaderId();
  const honours = voided.length > 0 ? [] : pairRecord(store, session, outcome);

  for (const result of results) {
    const { playerId } = result;
    const person = people.get(playerId);
    // Keep any stored name: the one in the state is from when the person joined, and may be older.
    if (person && store.players.name(scope, playerId) === undefined) store.players.remember(scope, person);
    const isExcused = result.ending === 'quit' && isExcusedPastDay(store, scope, day, now);
    if (game.career && !isExcused) {
      const career = game.career.advance(careerOn(store, game, scope, playerId, day), result);
      store.players.saveCareer(scope, playerId, game.id, checked(game, 'career', career));
    }
    const board = ranking.paysNoPoints ? game.id : OVERALL;
    const ownPay = result.ranked && ranking.ownPoints && { points: ranking.ownPoints(result) };
    const earned: Pay = ownPay || earnings(store, { scope, day: today, userId: playerId, board }, result, field);
    const ranked = result.ranked && !isFarmed(earned);
    const standing = ranked ? store.standings.get(allTime, playerId) : undefined;
    const records = { best: standing?.best, otherBest: standing && ranking.otherBest?.keptIn(standing.tally) };
    for (const kind of ['best', 'otherBest'] as const) {
      const value = ranking[kind]?.of(result) ?? Infinity;
      if (value < (records[kind] ?? -Infinity)) honours.push({ playerId, kind, value });
    }
    const facts = checked(game, 'facts', result.facts);
    const paid = ranking.paysNoPoints
      ? undefined
      : ownPay || withinDay(earned, store.results.pointsOn({ scope, userId: playerId }, day, gameIds));
    if (paid || isFarmed(earned)) honours.push({ playerId, kind: 'paid', ...(paid ?? earned) });
    const row = { ...result, ranked, facts, sessionId: session.id, scope, gameId: game.id, day, ...lateness };
    const stored = store.results.insert(row, paid?.points);
    addToStandings(store, game, stored, periodsOf(store, stored, today));
    const badges = awaitsCrediting(store, stored) ? [] : advanceBadges(store, stored);
    for (const { id } of badges) honours.push({ playerId, kind: 'badge', badgeId: id });
    if (ranked && lateness) honours.push({ playerId, kind: 'tooLate' });
    if (ranked && ranking.isDaily) store.rituals.notePlayed(scope, day);
    // A duel that they left open ends up to a day after their last move.
    const playedAt = store.sessions.touchedAt(session.id, playerId) || now;
    if (session.closeReason !== 'expired') store.reminders.noteActive(scope, playerId, calendar.dayAt(playedAt));
  }

  const newLeaderId = leaderId();
  const leader = results.find(({ playerId, ending }) => playerId === newLeaderId && ending === 'won');
  if (leader && newLeaderId !== formerLeaderId) honours.push({ playerId: leader.playerId, kind: 'first' });
  return honours;
}
