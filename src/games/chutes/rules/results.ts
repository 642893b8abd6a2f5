// What a finished table counts for. The game is pure luck, so the leaderboard counts wins and nothing else.
import type { Game } from '../../game.ts';
import { isPerson } from '../../player.ts';
import type { Ending, Ranking, Result } from '../../ranking.ts';
import { counted } from '../../words.ts';
import type { ChutesTypes } from '../game.ts';
import { BOARDS, type BoardId } from './board.ts';
import { isCpu, isLobby, isPresent, racers, type Seat, type Table } from './state.ts';
import { TOKENS, type Token } from './tokens.ts';

/** Someone who left or wandered off counts as beaten only after this many spins, so joining to leave gifts no win. */
export const SPINS_TO_COUNT = 5;

export interface Facts {
  board: BoardId;
  token: Token;
  spins: number;
  ladders: number;
  chutes: number;
}

export interface Tally {
  games: number;
  winsOverPeople: number;
  winsOverCpus: number;
}

export interface Career {
  token: Token;
  ladders: number;
  chutes: number;
}

function peopleBeatenBy(table: Table, winner: Seat): number {
  const rivals = table.seats.filter((seat) => seat !== winner && !isCpu(seat));
  return rivals.filter((seat) => seat.ownSpins >= (isPresent(seat) ? 1 : SPINS_TO_COUNT)).length;
}

/** The seat that reached the end, or the last one left once a real rival has given up. */
export function winnerOf(table: Table): Seat | undefined {
  if (table.end === 'won') return table.seats.find((seat) => seat.square === BOARDS[table.board].lastSquare);
  if (table.end !== 'walkover') return undefined;
  return racers(table).find((seat) => isPresent(seat) && peopleBeatenBy(table, seat) > 0);
}

/** Null where the game counts for nothing. Staying away ends like leaving, or it would be the cheaper way out. */
function endingOf(table: Table, seat: Seat): Ending | null {
  if (table.end === 'stopped') return null;
  if (table.end === 'expired' || !isPresent(seat)) return 'quit';
  if (seat === winnerOf(table)) return 'won';
  return table.end === 'won' ? 'lost' : null;
}

function resultsOf(table: Table, seat: Seat): Result<Facts>[] {
  const ending = endingOf(table, seat);
  if (!ending || !isPerson(seat.player.id)) return [];
  // Others can start a game while you are gone from its lobby, and that is not held against you.
  const tookPart = seat.ownSpins > 0 || seat.hasLeft || seat.player.id === table.hostId;
  const peopleBeaten = ending === 'won' ? peopleBeatenBy(table, seat) : 0;
  const { token, spins, ladders, chutes } = seat;
  const facts = { board: table.board, token, spins, ladders, chutes };
  const ranked = table.seats.length > 1 && tookPart;
  const pushover = ending === 'won' && peopleBeaten === 0;
  return [{ playerId: seat.player.id, ending, ranked, peopleBeaten, pushover, facts }];
}

export function outcome(table: Table): Result<Facts>[] | null {
  if (!table.end) return null;
  return isLobby(table) ? [] : table.seats.flatMap((seat) => resultsOf(table, seat));
}

export const ranking: Ranking<Facts, Tally> = {
  rule: 'Most wins against people, then most wins against CPUs',
  howToJoin: 'Finish a game with two or more seats: `/chutes start`, or `/chutes spin` to race a CPU.',
  tally(previous, { ending, peopleBeaten }): Tally {
    const tally = { games: 0, winsOverPeople: 0, winsOverCpus: 0, ...previous };
    tally.games++;
    if (ending === 'won') tally[peopleBeaten > 0 ? 'winsOverPeople' : 'winsOverCpus']++;
    return tally;
  },
  score: (tally) => [tally.winsOverPeople, tally.winsOverCpus],
  describe: ({ games, winsOverPeople, winsOverCpus }) =>
    `${counted(winsOverPeople, 'win')} against people, ${winsOverCpus} against CPUs, in ${counted(games, 'game')}`,
};

export const career: Game<ChutesTypes>['career'] = {
  advance: (before, { facts }) => ({
    token: facts.token,
    ladders: (before?.ladders ?? 0) + facts.ladders,
    chutes: (before?.chutes ?? 0) + facts.chutes,
  }),
  describe(soFar): string {
    if (!soFar) return 'No ladders climbed yet';
    const { token, ladders, chutes } = soFar;
    return `${TOKENS[token].emoji} Up ${counted(ladders, 'ladder')} and down ${counted(chutes, 'chute')}`;
  },
};
