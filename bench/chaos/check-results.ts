// Has each finished game one result for each person in it, and the winner that its board named?
import { winnerOf } from '../../src/games/chutes/rules/results.ts';
import { isPerson } from '../../src/games/player.ts';
import { isPresent } from '../../src/games/table/seats.ts';
import { textOf } from '../../test/support/messages.ts';
import type { Stored, StoredGame } from './stored.ts';
import { showsEnd, type Witness } from './witness.ts';

interface ResultRow {
  userId: string;
  name: string;
  ending: string;
}

function peopleOwedResults(stored: StoredGame): string[] {
  if (stored.status !== 'finished' || stored.closeReason === 'stopped') return [];
  if (stored.game === 'chutes') {
    const { seats, end } = stored.state;
    // A race that is called off counts only for those who left it or were away.
    const isCalledOff = end === 'walkover' && !winnerOf(stored.state);
    return seats.filter((seat) => seat.moves > 0 && !(isCalledOff && isPresent(seat))).map(({ player }) => player.id);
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
      board && showsEnd(board) && /\*\*(Ann|Bob)\*\* (wins|escaped in|found the gold)/.exec(textOf(board))?.[1];
    const isRecorded = results.some(({ name, ending }) => name === winner && ending === 'won');
    return winner && !isRecorded ? `${stored.game} ${stored.id} showed a win that is not among its results` : [];
  });
  const miscounted = db
    .prepare<[], string>(`SELECT user_id FROM standings s WHERE board = 'chutes' AND period = 'all'
      AND tally ->> 'games' <> (SELECT count(*) FROM results WHERE user_id = s.user_id AND game = 'chutes' AND ranked)`)
    .pluck();
  return [...wrong, ...miscounted.all().map((userId) => `the leaderboard miscounts the games of ${userId}`)];
}
