// A finished game's results and leaderboard. The game is mostly luck, so the leaderboard counts only wins.
import type { Result } from '../../ranking.ts';
import { orderBy } from '../../table/order.ts';
import { type Finish, finishesAt, resultsAt, walkoverWinner } from '../../table/results.ts';
import { cpuCount, isPresent, seated } from '../../table/seats.ts';
import { chancesOverTime, comebackOf } from './history.ts';
import { partyOrder } from './party/standing.ts';
import type { Career, ChutesSeat, ChutesTable, Facts, Tally } from './state.ts';
import { TRACKS } from './track.ts';

/** The seat that reached the last square, or the winner of a walkover. */
export function winnerOf(table: ChutesTable): ChutesSeat | undefined {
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

/** Only a party can have more than one. */
export function winnersOf(table: ChutesTable): ChutesSeat[] {
  if (table.isParty && table.end === 'played') return orderOf(table)[0] ?? [];
  return [(table.isParty ? walkoverWinner(table) : winnerOf(table)) ?? []].flat();
}

export function finishesOf(table: ChutesTable): Finish<ChutesSeat>[] {
  return finishesAt(table, winnersOf(table));
}

export function outcome(table: ChutesTable): Result<Facts>[] | null {
  if (!table.end) return null;
  const winners = winnersOf(table);
  // People who share a party's win beat nobody, but that is no win over CPUs.
  const isSharedByPeople = winners.length > 1 && cpuCount(table) === 0;
  const detailsOf = ({ seat, ending }: Finish<ChutesSeat>): Pick<Result<Facts>, 'facts' | 'pushover'> => {
    const { token, spins, ladders, chutes } = seat;
    const hasChances = ending === 'won' && table.end === 'played' && !table.isParty;
    const comeback = hasChances && comebackOf(chancesOverTime(table)[table.seats.indexOf(seat)] ?? []);
    return {
      facts: { board: table.board, token, spins, ladders, chutes, ...(comeback && { lowestChance: comeback.chance }) },
      ...(isSharedByPeople && { pushover: false }),
    };
  };
  return resultsAt(table, winners, detailsOf, orderOf(table));
}

export function tally(previous: Tally | undefined, { ending, peopleBeaten, pushover }: Result<Facts>): Tally {
  const next = { games: 0, winsOverPeople: 0, winsOverCpus: 0, ...previous };
  next.games++;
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
