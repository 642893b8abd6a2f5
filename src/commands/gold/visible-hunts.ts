// Finds the hunts that a person can see and play in a channel.
import { SnowflakeUtil } from 'discord.js';
import { daily, gold } from '../../games/gold/game.ts';
import type { VisibleHunt } from '../../games/gold/rules/command-target.ts';
import type { HuntTypes } from '../../games/gold/rules/hunt.ts';
import { isLive, isPrivate, type Session } from '../../referee/session.ts';
import type { Hall, Request } from '../command.ts';

export type VisibleSession = VisibleHunt & { session: Session<HuntTypes>; isElsewhere: boolean };

/** Sorts after every board that is here. */
const ELSEWHERE = 0n;

/** The id of the hunt's message, or undefined if it is not in this channel. Discord's ids sort by time. */
function postIdOf(session: Session, { place, user }: Request, { store }: Hall): bigint | undefined {
  const showing = isPrivate(session) ? store.boards.showing(session.id) : undefined;
  if (showing?.channelId === place.channelId) return BigInt(showing.postId);
  // A private hunt blocks any other solo hunt, so commands in every channel refer to it.
  if (showing) return session.game.id === gold.id && isLive(session) ? ELSEWHERE : undefined;
  const { messageId } = store.boards.get(session.id);
  if (messageId) return BigInt(messageId);
  if (!isLive(session)) return undefined;
  // The board has not been posted yet, or is private and has no recorded message. Make an id from the time instead.
  const timestamp = (store.sessions.touchedAt(session.id, user.id) ?? session.startedAt) + 1;
  return SnowflakeUtil.generate({ timestamp, workerId: 0n, processId: 0n, increment: 0n });
}

/** Newest board first, finished ones too. */
export function visibleHunts(request: Request, hall: Hall): VisibleSession[] {
  const { place, user } = request;
  const sessions: (Session<HuntTypes> | undefined)[] = [
    hall.referee.latestIn(gold, 'player', place, user.id),
    hall.referee.latestIn(gold, 'channel', place, user.id),
    hall.referee.latestIn(gold, 'private', place, user.id),
    hall.referee.latestIn(daily, 'private', place, user.id),
  ];
  return sessions
    .flatMap((session) => {
      const postId = session && postIdOf(session, request, hall);
      return session && postId !== undefined ? { session, postId } : [];
    })
    .sort((a, b) => Number(b.postId - a.postId))
    .map(({ session, postId }) => ({
      session,
      isElsewhere: postId === ELSEWHERE,
      state: session.state,
      isDaily: session.game.id === daily.id,
      endedMsAgo: session.endedAt === null ? null : hall.now() - session.endedAt,
    }));
}
