// Who may challenge whom, and for how long a challenge stays open.
import { deletedAt } from '../../db/deletions.ts';
import type { Challenge } from '../../db/duels.ts';
import type { Settings } from '../../db/servers.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Game } from '../../games/game.ts';

/** A challenge expires sooner if both must play at once. */
const OPEN_FOR_MS = { apart: DAY_MS, together: 10 * 60_000 };
/** A challenge that was not accepted keeps its challenger from that opponent for this long. */
const REFUSAL_MS = DAY_MS;
/** In all, within that time. */
export const MOST_UNACCEPTED = 5;

export function lapsesAt({ at }: Challenge, game: Game): number {
  return at + OPEN_FOR_MS[game.duel?.isPlayedApart ? 'apart' : 'together'];
}

export function isOpen(challenge: Challenge, games: readonly Game[], now: number): boolean {
  const game = games.find(({ id }) => id === challenge.gameId);
  return challenge.status === 'open' && game !== undefined && now < lapsesAt(challenge, game);
}

export type WhyNot = { why: 'unavailable' } | { why: 'refused' | 'deletedData'; until: number } | { why: 'tooMany' };

/** Someone who is barred looks like someone who takes no challenges, since a bar is not public. */
export function whyNotChallenge(
  { db, duels, moderation }: Store,
  { scope, challengerId, opponentId, at: now }: Pick<Challenge, 'scope' | 'challengerId' | 'opponentId' | 'at'>,
): WhyNot | undefined {
  if (!duels.takesChallenges(opponentId) || moderation.barOn(scope, opponentId, now)) return { why: 'unavailable' };
  // A deletion removes a person's challenges, which would otherwise lift every refusal.
  const deletionAt = deletedAt(db, challengerId, now - REFUSAL_MS);
  if (deletionAt !== undefined) return { why: 'deletedData', until: deletionAt + REFUSAL_MS };
  // Only the pair's last challenge counts, so one that the opponent has sent since lifts a refusal.
  const [last] = duels.between(challengerId, opponentId);
  if (last?.challengerId === challengerId && last.status !== 'accepted' && now < last.at + REFUSAL_MS)
    return { why: 'refused', until: last.at + REFUSAL_MS };
  return duels.countUnaccepted(challengerId, now - REFUSAL_MS) >= MOST_UNACCEPTED ? { why: 'tooMany' } : undefined;
}

/**
 * Call it before the settings change. Deletes the open challenges that could then not be accepted, so that their senders
 * can ask again at once. A thread's parent is not stored, so taking any channel away closes those in every thread.
 */
export function closeForbiddenChallenges(
  { duels, servers }: Store,
  games: readonly Game[],
  scope: string,
  { gamesOff = [], channelIds = [] }: Partial<Settings>,
  now: number,
): void {
  const before = servers.settings(scope).channelIds;
  const isNarrowed = channelIds.length > 0 && (before.length === 0 || before.some((id) => !channelIds.includes(id)));
  for (const challenge of duels.unansweredIn(scope)) {
    const isForbidden =
      gamesOff.includes(challenge.gameId) || (isNarrowed && !channelIds.includes(challenge.channelId));
    if (isForbidden && isOpen(challenge, games, now)) duels.remove(challenge.id);
  }
}

/** For a bar. Those that the person sent count as withdrawn, and the senders of the others are not kept waiting. */
export function closeChallengesOf({ duels }: Store, scope: string, userId: string): void {
  for (const { id, challengerId, opponentId, at } of duels.unansweredIn(scope)) {
    if (challengerId === userId) duels.answer(id, 'declined', at);
    else if (opponentId === userId) duels.remove(id);
  }
}

/** Deletes a few challenges that no longer limit anyone, and says whether there were any. */
export function pruneChallenges({ duels }: Store, now: number): boolean {
  return duels.prune(now - REFUSAL_MS);
}
