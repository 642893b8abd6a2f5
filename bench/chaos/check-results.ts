// Has each finished game one result for each person in it, and the winner that its board named?

import { winnersOf } from '../../src/games/chutes/rules/results.ts';
import { isPerson } from '../../src/games/player.ts';
import { isPresent, type Seat } from '../../src/games/table/seats.ts';
import { CROWD_NAMES } from '../../src/playground/demo-server.ts';
import { textOf } from '../../test/support/messages.ts';
import type { Stored, StoredGame } from './stored.ts';
import { showsEnd, type Witness } from './witness.ts';

const NAMES = ['Ann', 'Bob', ...CROWD_NAMES];

interface ResultRow {
  userId: string;
  name: string;
  ending: string;
}

function peopleOwedResults(stored: StoredGame): string[] {
  if (stored.status !== 'finished' || stored.closeReason === 'stopped') return [];
  if (stored.game === 'chutes' || stored.game === 'race' || stored.game === 'duel') {
    const seats: Seat[] = stored.state.seats;
    // A race that is called off counts only for those who left it or were away.
    const hasWinner = stored.game === 'chutes' && winnersOf(stored.state).length > 0;
    const isCalledOff = stored.state.end === 'walkover' && !hasWinner;
    return seats.filter((seat) => seat.moves > 0 && !(isCalledOff && isPresent(seat))).map(({ player }) => player.id);
  }
  if (stored.game === 'night') {
    const played = stored.state.rounds.flatMap(({ scores }) => (scores?.length ? [scores] : []));
    return 2 * played.length > stored.state.roundCount ? played.flat().map(({ playerId }) => playerId) : [];
  }
  if (stored.game === 'dungeon') {
    return stored.state.seats.filter(({ moves }) => moves > 0).map(({ player }) => player.id);
  }
  if (stored.game === 'daily') return [stored.state.host.id];
  return stored.state.guesses.map(({ by = stored.state.host }) => by.id);
}

export function wrongResults({ games, db }: Stored, witness: Witness): string[] {
  const resultsOf = db.prepare<[number], ResultRow>(`SELECT user_id userId, name, ending
    FROM results LEFT JOIN players USING (user_id, scope) WHERE session_id = ? ORDER BY user_id`);
  const wrong = [...games.values()].flatMap((stored) => {
    const results = resultsOf.all(stored.id);
    const owed = [...new Set(peopleOwedResults(stored).filter(isPerson))].sort();
    if (results.map(({ userId }) => userId).join() !== owed.join()) {
      return `${stored.game} ${stored.id} has ${results.length} results for ${owed.length} people`;
    }
    const board = witness.boards.get(stored.id);
    const winner =
      board && showsEnd(board) && /\*\*(\w+)\*\* (wins|escaped in|found the gold)/.exec(textOf(board))?.[1];
    const isRecorded = results.some(({ name, ending }) => name === winner && ending === 'won');
    return winner && NAMES.includes(winner) && !isRecorded
      ? `${stored.game} ${stored.id} showed a win that is not among its results`
      : [];
  });
  const userIds = (sql: string): string[] => db.prepare<[], string>(sql).pluck().all();
  const miscounted = userIds(`SELECT user_id FROM standings s WHERE board = 'chutes' AND period = 'all'
    AND tally ->> 'games' <> (SELECT count(*) FROM results WHERE user_id = s.user_id AND game = 'chutes' AND ranked)`);
  const mispaid = userIds(`SELECT user_id FROM results r GROUP BY user_id, scope HAVING sum(points) <> coalesce(
    (SELECT tally ->> 'points' FROM standings WHERE user_id = r.user_id AND scope = r.scope AND board = 'overall' AND period = 'all'), 0)`);
  const offSeason = userIds(`SELECT user_id FROM standings WHERE board = 'overall' GROUP BY user_id
    HAVING total(score) FILTER (WHERE period = 'all') <> total(score) FILTER (WHERE period LIKE 'month%')`);
  const wrongBadges = userIds(`SELECT user_id FROM players p WHERE coalesce(badges ->> 'veteran', 0) <> min(250,
    (SELECT count(*) FROM results WHERE user_id = p.user_id AND scope = p.scope AND ending <> 'quit' AND game <> 'night'
      AND (ranked OR facts ->> 'isOwn' OR facts ->> 'isTeamHunt')))`);
  const wrongRecords = userIds(`SELECT user_id FROM players p
    WHERE (SELECT total(wins) FROM duel_records WHERE user_id = p.user_id AND scope = p.scope) <> (SELECT count(*)
      FROM results own JOIN results rival USING (session_id) WHERE own.game = 'duel' AND own.user_id = p.user_id
        AND own.scope = p.scope AND own.ending = 'won' AND rival.ending <> 'won')`);
  return [
    ...wrong,
    ...offSeason.map((userId) => `the monthly points of ${userId} do not add up to their total`),
    ...wrongBadges.map((userId) => `the badges of ${userId} miscount their games`),
    ...wrongRecords.map((userId) => `the record of ${userId} miscounts their duels`),
    ...miscounted.map((userId) => `the leaderboard miscounts the games of ${userId}`),
    ...mispaid.map((userId) => `the points of ${userId} are not the sum of what their results paid`),
  ];
}
