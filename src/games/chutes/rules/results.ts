// What a finished race counts for. The game is mostly luck, so the leaderboard counts wins and nothing else.

import { z } from 'zod';
import type { Result } from '../../ranking.ts';
import { orderBy } from '../../table/order.ts';
import { type Finish, finishesAt, resultsAt, walkoverWinner } from '../../table/results.ts';
import { isPresent, seated } from '../../table/seats.ts';
import { partyOrder } from './party/standing.ts';
import { ALL_TOKEN_IDS, type Race, type Racer } from './state.ts';
import { TRACK_IDS, TRACKS } from './track.ts';

export const careerSchema = z.object({ token: z.enum(ALL_TOKEN_IDS), ladders: z.int(), chutes: z.int() });
export type Career = z.infer<typeof careerSchema>;

export const factsSchema = careerSchema.extend({ board: z.enum(TRACK_IDS), spins: z.int() });
export type Facts = z.infer<typeof factsSchema>;

export const tallySchema = z.object({ games: z.int(), winsOverPeople: z.int(), winsOverCpus: z.int() });
export type Tally = z.infer<typeof tallySchema>;

/** The seat that reached the end, or the last one left once a real rival has given up. */
export function winnerOf(race: Race): Racer | undefined {
  return race.seats.find(({ square }) => square === TRACKS[race.board].lastSquare) ?? walkoverWinner(race);
}

export function orderOf(race: Race): Racer[][] {
  return race.isParty ? partyOrder(race) : orderBy(race, ({ square }) => [-square]);
}

/** For a series. Someone whose rivals all left before they could choose has not walked away. */
export function roundOrderOf(race: Race): Racer[][] {
  return race.end === 'walkover'
    ? seated(race)
        .filter(isPresent)
        .map((seat) => [seat])
    : orderOf(race);
}

/** Only a party can have more than one. */
export function winnersOf(race: Race): Racer[] {
  if (race.isParty && race.end === 'played') return orderOf(race)[0] ?? [];
  return [(race.isParty ? walkoverWinner(race) : winnerOf(race)) ?? []].flat();
}

export function finishesOf(race: Race): Finish<Racer>[] {
  return finishesAt(race, winnersOf(race));
}

export function outcome(race: Race): Result<Facts>[] | null {
  if (!race.end) return null;
  const detailsOf = ({ seat: { token, spins, ladders, chutes } }: Finish<Racer>): { facts: Facts } => ({
    facts: { board: race.board, token, spins, ladders, chutes },
  });
  return resultsAt(race, winnersOf(race), detailsOf, orderOf(race));
}

export function tally(previous: Tally | undefined, { ending, peopleBeaten }: Result<Facts>): Tally {
  const next = { games: 0, winsOverPeople: 0, winsOverCpus: 0, ...previous };
  next.games++;
  if (ending === 'won') next[peopleBeaten > 0 ? 'winsOverPeople' : 'winsOverCpus']++;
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
