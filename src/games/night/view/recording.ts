// What is recorded of a night: its standings, its podium, and which rounds are to be shown meanwhile.
import type { Recording, SeatPart, Snapshot } from '../../recording.ts';
import { isPresent } from '../../table/seats.ts';
import { namesBySeat } from '../../table/view.ts';
import type { PodiumPart } from '../picture/animation.ts';
import { TEAM_EMOJI } from '../picture/podium.ts';
import { givesMedals, PODIUM_PLACES, standingsOf } from '../rules/scores.ts';
import type { Night } from '../rules/state.ts';
import { teamOf, teamStandingsOf } from '../rules/teams.ts';
import { bareTeamName } from './words.ts';

function snapshotOf(night: Night): Snapshot | undefined {
  const { hasBegun, stage, seats, rounds, end } = night;
  if (!hasBegun) return undefined;
  const isInRound = !end && (stage.is === 'round' || stage.is === 'applause');
  const snapshot: Snapshot = { rounds: isInRound ? rounds.at(-1)?.sessionIds : [] };
  const standings = standingsOf(night);
  const standingBySeat = new Map(standings.map((standing) => [standing.seat, standing]));
  for (const [index, seat] of seats.entries()) {
    const { points = 0, place } = standingBySeat.get(seat) ?? {};
    const score = place === undefined ? (isPresent(seat) && !end ? -seats.length - 1 : null) : -place;
    snapshot[index] = [TEAM_EMOJI[teamOf(night, seat.player.id) ?? -1] ?? '', points, score] satisfies SeatPart;
  }
  for (const { team, points } of teamStandingsOf(night)) {
    snapshot[`team${team}`] = [TEAM_EMOJI[team] ?? '', points, points] satisfies SeatPart;
  }
  if (end && givesMedals(night) && standings.length > 0) {
    snapshot.podium = Array.from({ length: PODIUM_PLACES }, (_, index) => {
      const sharers = standings.filter(({ place }) => place === index + 1);
      return { points: sharers[0]?.points ?? 0, seats: sharers.map(({ seat }) => seats.indexOf(seat)) };
    }) satisfies PodiumPart;
  }
  return snapshot;
}

export const recording: Recording<Night> = {
  format: 1,
  snapshotOf,
  namesOf: (night, t) => ({
    ...namesBySeat(night, t),
    ...Object.fromEntries(night.teams.map((_, team) => [`team${team}`, bareTeamName(t, team)])),
  }),
  hasWinner: (night) => givesMedals(night) && standingsOf(night).length > 0,
  deadlineOf: ({ stage }) => (stage.is === 'countdown' || stage.is === 'lobby' ? stage.until : undefined),
};
