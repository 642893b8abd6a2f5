// The cycle of a night: a countdown, a round, a short pause on its finished board, and the next countdown.
import type { Context } from '../../game.ts';
import { isDeserted, isPresent, MISSES_UNTIL_AWAY } from '../../table/seats.ts';
import { scoresOf } from './scores.ts';
import type { Night, Round } from './state.ts';

/** Long enough to read two lines of rules, and after the first round the standings too. */
export function countdownMs({ rounds }: Night): number {
  return rounds.length === 0 ? 12_000 : 20_000;
}

export const APPLAUSE_MS = 8000;

/** Updates the games on offer. A round that is being skipped ends when the night is saved, so its game is not busy. */
export function refreshGames(night: Night, context: Context): void {
  const ownId = night.stage.is === 'round' ? night.rounds.at(-1)?.gameId : undefined;
  const offered = context.rounds?.offered() ?? [];
  night.games = offered.map(({ gameId, isBusy }) => ({ gameId, isBusy: isBusy && gameId !== ownId }));
}

/** The next game after the last round's that is not busy. The first round's game is random. */
function nextGameId({ games, rounds }: Night, { random }: Context): string | null {
  if (games.length === 0) return null;
  const last = games.findIndex(({ gameId }) => gameId === rounds.at(-1)?.gameId);
  const from = last < 0 ? random.int(0, games.length - 1) : last + 1;
  return [...games.slice(from), ...games.slice(0, from)].find(({ isBusy }) => !isBusy)?.gameId ?? null;
}

export function countDown(night: Night, context: Context): void {
  if (night.rounds.length >= night.roundCount) {
    night.end = 'played';
    return;
  }
  refreshGames(night, context);
  const until = context.now + countdownMs(night);
  night.stage = { is: 'countdown', gameId: nextGameId(night, context), until };
}

/** A game that was switched off or taken during its countdown gives way to another, with a countdown of its own. */
function beginRound(night: Night, gameId: string | null, context: Context): void {
  refreshGames(night, context);
  const game = night.games.find((each) => each.gameId === gameId && !each.isBusy);
  const [first, ...rest] = night.seats.filter(isPresent).map(({ player }) => player);
  if (!game || !first || !context.rounds) {
    countDown(night, context);
    return;
  }
  const sessionId = context.rounds.begin(game.gameId, night.rounds.length + 1, [first, ...rest]);
  night.rounds.push({ gameId: game.gameId, sessionId, scores: null });
  night.stage = { is: 'round', playerIds: [first, ...rest].map(({ id }) => id) };
}

export function tick(night: Night, context: Context): never[] {
  if (night.stage.is === 'countdown') beginRound(night, night.stage.gameId, context);
  else countDown(night, context);
  return [];
}

export function liveRound(night: Night): number | null {
  return (night.stage.is === 'round' && !night.end && night.rounds.at(-1)?.sessionId) || null;
}

/** Whoever did not finish a round is marked away until they press again, so that nobody waits for them twice. */
function score(night: Night, round: Round, order: string[][], seatedIds: string[]): void {
  const playerIds = night.seats.map(({ player }) => player.id);
  round.scores = scoresOf(order, playerIds);
  for (const seat of night.seats) {
    if (round.scores.some(({ playerId }) => playerId === seat.player.id)) seat.moves++;
    else if (seatedIds.includes(seat.player.id)) seat.misses = MISSES_UNTIL_AWAY;
  }
}

export function endRound(night: Night, order: string[][] | null, context: Context): void {
  const round = night.rounds.at(-1);
  if (order && round && night.stage.is === 'round') score(night, round, order, night.stage.playerIds);
  if (order && !isDeserted(night)) night.stage = { is: 'applause', until: context.now + APPLAUSE_MS };
  else countDown(night, context);
}

/** A round can be skipped while it is being played or counted down to. */
export function canSkip({ stage }: Night): boolean {
  return stage.is === 'round' || stage.is === 'countdown';
}

export function wasSkipped(night: Night, round: number): boolean {
  const isOn = night.stage.is === 'round' && round === night.rounds.length;
  return !isOn && night.rounds[round - 1]?.scores === null;
}

export function skipRound(night: Night, context: Context): void {
  if (night.stage.is === 'countdown') {
    night.rounds.push({ gameId: night.stage.gameId ?? '', sessionId: null, scores: null });
  }
  countDown(night, context);
}

/** The standings and the podium come below the last round's board, where people are looking. */
export function follows({ stage, rounds, end }: Night): number | null {
  if (!end && stage.is !== 'countdown') return null;
  return rounds.findLast(({ sessionId }) => sessionId !== null)?.sessionId ?? null;
}
