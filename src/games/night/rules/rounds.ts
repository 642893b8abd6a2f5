// The cycle of a night: a countdown, a round, a short pause on its finished board, and the next countdown.
import type { Heat } from '../../crowd.ts';
import type { Context } from '../../game.ts';
import { isDeserted, isPresent, MISSES_UNTIL_AWAY } from '../../table/seats.ts';
import { scoresOf } from './scores.ts';
import { isInRound, type Night, nextRoundNumber, type Round } from './state.ts';

/** Long enough to read two lines of rules, and after the first round the standings too. */
function countdownMs({ rounds }: Night): number {
  return rounds.length === 0 ? 12_000 : 20_000;
}

export const APPLAUSE_MS = 8000;
const WATCH_HEATS_MS = 5000;

export function refreshGames(night: Night, context: Context): void {
  night.gameIds = context.rounds?.offered() ?? [];
}

/** The game after the last round's. The first round's game is random. */
function nextGameId({ gameIds, rounds }: Night, { random }: Context): string | null {
  if (gameIds.length === 0) return null;
  const last = gameIds.indexOf(rounds.at(-1)?.gameId ?? '');
  return last < 0 ? random.pick(gameIds) : (gameIds[(last + 1) % gameIds.length] ?? null);
}

export function countDown(night: Night, context: Context): void {
  if (nextRoundNumber(night) === undefined) {
    night.end = 'played';
    return;
  }
  refreshGames(night, context);
  const until = context.now + countdownMs(night);
  night.stage = { is: 'countdown', gameId: nextGameId(night, context), until };
}

/** A game that was switched off during its countdown gives way to another, with a countdown of its own. */
function beginRound(night: Night, gameId: string | null, context: Context): void {
  refreshGames(night, context);
  const players = night.seats.filter(isPresent).map(({ player }) => player);
  if (gameId === null || !night.gameIds.includes(gameId) || players.length === 0 || !context.rounds) {
    countDown(night, context);
    return;
  }
  const sessionIds = context.rounds.begin(gameId, night.rounds.length + 1, players);
  night.rounds.push({ gameId, sessionIds, scores: null });
  // The round counts as missed unless they finish it, or press Join during it.
  for (const seat of night.seats.filter(isPresent)) seat.misses = 1;
  night.stage = { is: 'round', playerIds: players.map(({ id }) => id) };
  watchRound(night, context);
}

export function tick(night: Night, context: Context): void {
  if (night.stage.is === 'countdown') beginRound(night, night.stage.gameId, context);
  else if (night.stage.is === 'round') watchRound(night, context);
  else countDown(night, context);
}

export function liveRound(night: Night): number[] {
  return (night.stage.is === 'round' && !night.end && night.rounds.at(-1)?.sessionIds) || [];
}

export function liveHeats(night: Night, context: Context): Heat[] {
  return context.rounds?.heats(liveRound(night)) ?? [];
}

/** Whoever did not finish a round is marked away until they press again, so that nobody waits for them twice. */
function score(night: Night, round: Round, heats: readonly Heat[]): void {
  const seatIds = night.seats.map(({ player }) => player.id);
  round.scores = scoresOf(
    heats.flatMap(({ order }) => (order ? [order] : [])),
    seatIds,
  );
  // Someone whom a bar took out is no longer in the round, so their team gets no 0 for them if they come back.
  round.dropoutIds = heats
    .flatMap(({ dropoutIds = [] }) => dropoutIds)
    .filter((id) => seatIds.includes(id) && isInRound(night, id));
  for (const seat of night.seats) {
    const { id } = seat.player;
    if (round.scores.some(({ playerId }) => playerId === id)) Object.assign(seat, { moves: seat.moves + 1, misses: 0 });
    else if (seat.misses > 0 && heats.some(({ playerIds }) => playerIds.includes(id))) seat.misses = MISSES_UNTIL_AWAY;
  }
}

/** Notes how the heats stand, and scores the round once they are all over. */
export function watchRound(night: Night, context: Context): void {
  const [{ stage }, round, heats] = [night, night.rounds.at(-1), liveHeats(night, context)];
  if (stage.is !== 'round' || !round) return;
  if (heats.every(({ isOver }) => isOver)) {
    // Scoring the other heats would leave those of a stopped one behind through no fault of theirs.
    const wasPlayed = heats.every(({ order }) => order);
    if (wasPlayed) score(night, round, heats);
    if (wasPlayed && !isDeserted(night)) night.stage = { is: 'applause', until: context.now + APPLAUSE_MS };
    else countDown(night, context);
  } else if (heats.length > 1) {
    stage.heats = heats.map(({ isOver, order, lead }) => {
      const [leaderId, sharerId] = order?.[0] ?? [];
      return { isOver, leaderId: sharerId ? undefined : leaderId, lead };
    });
    stage.until = context.now + WATCH_HEATS_MS;
  }
}

export function isInHeats({ stage }: Night): boolean {
  return stage.is === 'round' && stage.heats !== undefined;
}

/** The standings and the podium come below the last round, where people are looking. So does the way into heats. */
export function follows(night: Night): number[] {
  const { stage, rounds, end } = night;
  const isCalling = end !== null || stage.is === 'countdown' || isInHeats(night);
  return (isCalling && rounds.findLast(({ sessionIds }) => sessionIds.length > 0)?.sessionIds) || [];
}

export function isBehindRound({ stage }: Night): boolean {
  return stage.is === 'applause' || (stage.is === 'round' && stage.heats === undefined);
}
