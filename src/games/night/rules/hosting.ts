// A host's powers: skipping a round, ending the night and removing someone. None of them can improve a host's own place.
import type { Context } from '../../game.ts';
import { tookPart } from '../../table/results.ts';
import { countDown, liveHeats } from './rounds.ts';
import { PODIUM_PLACES, playedRounds, standingsOf } from './scores.ts';
import { type HostAction, isInRound, type Night, nextRoundNumber } from './state.ts';

/** A round can be skipped while it is being played or counted down to. */
export function canSkip({ stage }: Night): boolean {
  return stage.is === 'round' || stage.is === 'countdown';
}

export function wasSkipped(night: Night, round: number): boolean {
  const isOn = night.stage.is === 'round' && round === night.rounds.length;
  return !isOn && night.rounds[round - 1]?.scores === null;
}

/** A round that anyone has finished is played out, so that their play stands. It ends soon anyway. */
export function hasFinisher(night: Night, context: Context): boolean {
  return liveHeats(night, context).some((heat) => heat.hasFinisher || (heat.isOver && Boolean(heat.order?.length)));
}

export function skipRound(night: Night, context: Context): void {
  if (night.stage.is === 'countdown') {
    night.rounds.push({ gameId: night.stage.gameId ?? '', sessionIds: [], scores: null });
  }
  countDown(night, context);
}

/** Whether this player is ahead of the host or on the podium. Until a round is scored, anyone in it may be. */
function isRival(night: Night, hostId: string, playerId: string): boolean {
  const standings = standingsOf(night);
  if (standings.length === 0) return isInRound(night, playerId);
  const placeOf = (id: string): number | undefined => standings.find(({ seat }) => seat.player.id === id)?.place;
  return (placeOf(playerId) ?? Infinity) <= Math.max(PODIUM_PLACES, placeOf(hostId) ?? standings.length);
}

/** Whether whoever does this could gain by it, and so gives up their own place. */
export function costsPlace(night: Night, hostId: string, action: HostAction): boolean {
  const isPlaying = isInRound(night, hostId) || night.seats.some((seat) => seat.player.id === hostId && tookPart(seat));
  const hasNextRound = nextRoundNumber(night) !== undefined;
  if (!isPlaying || night.forfeitIds.includes(hostId)) return false;
  if (action.do === 'remove') return hasNextRound && isRival(night, hostId, action.playerId);
  return hasNextRound || night.stage.is === 'round';
}

export function wasCutShort(night: Night): boolean {
  return playedRounds(night).length < night.roundCount;
}
