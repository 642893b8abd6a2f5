// A finished game's results and leaderboard. The game is mostly luck, so the leaderboard counts only wins.
import type { Result } from '../../ranking.ts';
import { orderBy } from '../../table/order.ts';
import { type Finish, finishesAt, resultsAt, walkoverWinner } from '../../table/results.ts';
import { isPresent, seated } from '../../table/seats.ts';
import { chancesOverTime, comebackOf } from './history.ts';
import { partyOrder } from './party/standing.ts';
import type { Career, ChutesSeat, ChutesTable, Facts, Tally } from './state.ts';
import { TRACKS } from './track.ts';

/** The seat that reached the last square of a game in turns, or the winner of a walkover. */
export function finisherOf(table: ChutesTable): ChutesSeat | undefined {
  return table.seats.find(({ square }) => square === TRACKS[table.board].lastSquare) ?? walkoverWinner(table);
}

export function orderOf(table: ChutesTable): ChutesSeat[][] {
  return table.isParty ? partyOrder(table) : orderBy(table, ({ square }) => [-square]);
}

/** The order for a night's round. After a walkover, whoever stayed is placed even if they never got to choose. */
export function roundOrderOf(table: ChutesTable): ChutesSeat[][] {
  return table.end === 'walkover'
    ? seated(table)
        .filter(isPresent)
        .map((seat) => [seat])
    : orderOf(table);
}

/** The best of those who are placed, so that a piece whose player is away takes the win from nobody. */
export function winnersOf(table: ChutesTable): ChutesSeat[] {
  return table.end === 'played' ? (orderOf(table)[0] ?? []) : [walkoverWinner(table) ?? []].flat();
}

export function finishesOf(table: ChutesTable): Finish<ChutesSeat>[] {
  return finishesAt(table, winnersOf(table));
}

export function outcome(table: ChutesTable): Result<Facts>[] | null {
  if (!table.end) return null;
  const detailsOf = ({ seat, ending }: Finish<ChutesSeat>): Pick<Result<Facts>, 'facts'> => {
    const { token, spins, ladders, chutes } = seat;
    const hasChances = ending === 'won' && table.end === 'played' && !table.isParty && seat === finisherOf(table);
    const comeback = hasChances && comebackOf(chancesOverTime(table)[table.seats.indexOf(seat)] ?? []);
    return {
      facts: { board: table.board, token, spins, ladders, chutes, ...(comeback && { lowestChance: comeback.chance }) },
    };
  };
  return resultsAt(table, winnersOf(table), detailsOf, orderOf(table));
}

export function tally(previous: Tally | undefined, { ending, peopleBeaten, pushover }: Result<Facts>): Tally {
  const next = { games: 0, winsOverPeople: 0, winsOverCpus: 0, ...previous };
  next.games++;
  // A win that everyone shared is neither kind. The limit on beating the same people would not apply to it.
  if (ending === 'won' && peopleBeaten > 0) next.winsOverPeople++;
  else if (ending === 'won' && pushover) next.winsOverCpus++;
  return next;
}

export function score({ winsOverPeople, winsOverCpus }: Tally): [number, number] {
  return [winsOverPeople, winsOverCpus];
}

export function advanceCareer(before: Career | undefined, { facts }: Result<Facts>): Career {
  return {
    token: facts.token,
    ladders: (before?.ladders ?? 0) + facts.ladders,
    chutes: (before?.chutes ?? 0) + facts.chutes,
  };
}
