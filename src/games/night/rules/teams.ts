// A night's teams: who is in which, and how they stand.
import type { Context } from '../../game.ts';
import { isPresent } from '../../table/seats.ts';
import { playedRounds } from './scores.ts';
import type { Night } from './state.ts';

export interface TeamStanding {
  /** Its index in `night.teams`. */
  team: number;
  place: number;
  /** To a tenth, as it is shown, so that teams which look tied are tied. */
  points: number;
  memberIds: string[];
}

export function teamOf({ teams }: Night, playerId: string): number | undefined {
  const team = teams.findIndex((memberIds) => memberIds.includes(playerId));
  return team < 0 ? undefined : team;
}

/** Far more than the error in a sum of means, which could otherwise round two equal sums different ways. */
const FLOAT_MARGIN = 1e-9;

/**
 * Each round gives a team the mean points of its members who played, so its size does not matter. Someone who dropped
 * out counts as 0, or a player in last place could help their team by leaving.
 */
function pointsOf(night: Night, memberIds: readonly string[]): number {
  const means = playedRounds(night).map(({ scores, dropoutIds = [] }) => {
    const own = scores?.filter(({ playerId }) => memberIds.includes(playerId)) ?? [];
    const played = own.length + dropoutIds.filter((id) => memberIds.includes(id)).length;
    return own.reduce((sum, { points }) => sum + points / played, 0);
  });
  return Math.round(10 * means.reduce((sum, mean) => sum + mean, FLOAT_MARGIN)) / 10;
}

/** The teams that have members, best first. */
export function teamStandingsOf(night: Night): TeamStanding[] {
  const teams = night.teams
    .map((memberIds) => memberIds.filter((id) => !night.dismissedIds.includes(id)))
    .map((memberIds, team) => ({ team, memberIds, points: pointsOf(night, memberIds) }))
    .filter(({ memberIds }) => memberIds.length > 0);
  return teams
    .map((own) => ({ ...own, place: 1 + teams.filter(({ points }) => points > own.points).length }))
    .sort((a, b) => a.place - b.place);
}

/** Deals the players out strongest first, there and back (1, 2, 3, 3, 2, 1), so that no team has every first pick. */
export function drawTeams(night: Night, { random, rounds }: Context): void {
  const { length } = night.teams;
  if (length === 0) return;
  const strongestFirst = random
    .shuffled(night.seats)
    .map(({ player: { id } }) => ({ id, strength: rounds?.strengthOf(id) ?? 0 }))
    .sort((a, b) => b.strength - a.strength);
  for (const [index, { id }] of strongestFirst.entries()) {
    const step = index % (2 * length);
    night.teams[Math.min(step, 2 * length - 1 - step)]?.push(id);
  }
}

/** A latecomer joins the team with the fewest players present, and of those the one that is furthest behind. */
export function joinTeam(night: Night, playerId: string): void {
  if (teamOf(night, playerId) !== undefined) return;
  const presentIds = night.seats.filter(isPresent).map(({ player }) => player.id);
  const sizeOf = (memberIds: string[]): number => memberIds.filter((id) => presentIds.includes(id)).length;
  const [smallest] = night.teams.toSorted((a, b) => sizeOf(a) - sizeOf(b) || pointsOf(night, a) - pointsOf(night, b));
  smallest?.push(playerId);
}

export function leaveTeam(night: Night, playerId: string): void {
  night.teams = night.teams.map((memberIds) => memberIds.filter((id) => id !== playerId));
}
