// A night's points, standings and results.
import { placeIn } from '../../placing.ts';
import { isPerson } from '../../player.ts';
import type { Result } from '../../ranking.ts';
import { tookPart } from '../../table/results.ts';
import type { Seat } from '../../table/seats.ts';
import type { Night, NightTypes, Round } from './state.ts';

export const PODIUM_PLACES = 3;

/**
 * How many of the whole field a place in one heat is ahead of. It is the share of the heat's other players who were
 * beaten, with a tie as half, and it is rounded towards the middle. So the mean is the same in a heat of any size.
 */
function scaledToField(behind: number, tied: number, heatSize: number, fieldSize: number): number {
  const share = heatSize > 1 ? (behind + tied / 2) / (heatSize - 1) : 0.5;
  const exact = share * (fieldSize - 1);
  return share > 0.5 ? Math.ceil(exact - 0.5) : Math.floor(exact + 0.5);
}

/** A round pays 1 point, and 1 more for each player who finished behind. `orders` has one order for each heat. */
export function scoresOf(orders: string[][][], playerIds: readonly string[]): NonNullable<Round['scores']> {
  const fieldSize = orders.flat(2).length;
  return orders.flatMap((order) =>
    order.flatMap((group, index) => {
      const behind = order.slice(index + 1).flat().length;
      const beaten =
        orders.length > 1 ? scaledToField(behind, group.length - 1, order.flat().length, fieldSize) : behind;
      return group
        .filter((playerId) => playerIds.includes(playerId))
        .map((playerId) => ({ playerId, place: placeIn(order, playerId) ?? 0, points: 1 + beaten }));
    }),
  );
}

export function playedRounds(night: Night): Round[] {
  return night.rounds.filter(({ scores }) => scores !== null && scores.length > 0);
}

export interface Standing {
  seat: Seat;
  /** Players with equal points share a place. */
  place: number;
  points: number;
  /** The points from each played round. */
  gains: number[];
  /** The overall place after each played round. A forfeit shows only in the last. */
  placeByRound: number[];
  /** Places gained in the last round. 0 if it was the player's first. */
  placesGained: number;
}

/** More than a night's points. It puts those who forfeit below everyone else, and in order of points among themselves. */
const FORFEIT_PENALTY = 1_000_000;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function placedSeats({ seats, dismissedIds }: Night): Seat[] {
  return seats.filter((seat) => tookPart(seat) && !dismissedIds.includes(seat.player.id));
}

/** Everyone who has played a round, best first. Someone who drops out keeps their points, and a forfeit comes last. */
export function standingsOf(night: Night): Standing[] {
  const rounds = playedRounds(night);
  const pointsByRound = rounds.map(({ scores }) => new Map(scores?.map(({ playerId, points }) => [playerId, points])));
  const lines = placedSeats(night).map((seat) => {
    const gains = pointsByRound.map((points) => points.get(seat.player.id) ?? 0);
    const totals = gains.map((_, round) => sum(gains.slice(0, round + 1)));
    return { seat, gains, totals, penalty: night.forfeitIds.includes(seat.player.id) ? FORFEIT_PENALTY : 0 };
  });
  type Line = (typeof lines)[number];
  const placeBy = (own: Line, scoreOf: (line: Line) => number): number =>
    1 + lines.filter((other) => scoreOf(other) > scoreOf(own)).length;
  return lines
    .map((line) => {
      const { seat, gains, totals } = line;
      const placeAfter = (round: number): number =>
        placeBy(line, (each) => (each.totals.at(round) ?? 0) - each.penalty);
      const place = placeAfter(-1);
      const earlier = totals.slice(0, -1).map((_, round) => placeBy(line, (each) => each.totals[round] ?? 0));
      return {
        seat,
        place,
        points: sum(gains),
        gains,
        placeByRound: [...earlier, place],
        placesGained: totals.at(-2) ? placeAfter(-2) - place : 0,
      };
    })
    .sort((a, b) => a.place - b.place);
}

export function whyUnranked(night: Night): 'stopped' | 'allForfeited' | 'alone' | 'tooShort' | undefined {
  if (night.end === 'stopped') return 'stopped';
  // Two people who were never placed in the same round each played alone.
  const hadRivals = night.rounds.some(({ scores }) => scores !== null && scores.length > 1);
  const placed = placedSeats(night);
  const haveAllForfeited = placed.length > 0 && placed.every(({ player }) => night.forfeitIds.includes(player.id));
  if (hadRivals && haveAllForfeited) return 'allForfeited';
  if (2 * playedRounds(night).length <= night.roundCount) return 'tooShort';
  return hadRivals ? undefined : 'alone';
}

/** Whether the best places get medals, and at the end a podium. */
export function givesMedals(night: Night): boolean {
  const why = whyUnranked(night);
  return why !== 'stopped' && why !== 'allForfeited';
}

export function outcome(night: Night): Result<NightTypes['facts']>[] | null {
  if (!night.end) return null;
  const why = whyUnranked(night);
  const standings = !why || why === 'alone' ? standingsOf(night) : [];
  return standings
    .filter(({ seat }) => isPerson(seat.player.id))
    .map(({ seat, place, points }) => {
      const behind = standings.filter((other) => other.place > place).length;
      // The limit on beating the same people would not apply to a win that everyone shared.
      const isDraw = behind === 0 && standings.length > 1;
      return {
        playerId: seat.player.id,
        ending: place === 1 && !isDraw ? 'won' : 'lost',
        ranked: !why,
        place,
        peopleBeaten: place === 1 ? behind : 0,
        facts: { points, isOnPodium: place <= PODIUM_PLACES },
      };
    });
}

interface OwnRound {
  gameId: string;
  isInHeats: boolean;
  place?: number;
  points?: number;
}

export function ownRounds(night: Night, playerId: string): OwnRound[] {
  return playedRounds(night).map(({ gameId, scores, sessionIds }) => {
    const { place, points } = scores?.find((score) => score.playerId === playerId) ?? {};
    return { gameId, isInHeats: sessionIds.length > 1, place, points };
  });
}

export function tally(
  previous: NightTypes['tally'] | undefined,
  { ending, facts }: Result<NightTypes['facts']>,
): NightTypes['tally'] {
  const { nights = 0, wins = 0, podiums = 0 } = previous ?? {};
  return { nights: nights + 1, wins: wins + Number(ending === 'won'), podiums: podiums + Number(facts.isOnPodium) };
}
