// The hunts that a person can see, and could play, in the channel.
import { SnowflakeUtil } from 'discord.js';
import { daily } from '../../games/gold/daily.ts';
import { gold } from '../../games/gold/game.ts';
import type { SeenHunt } from '../../games/gold/rules/choosing.ts';
import type { HuntTypes } from '../../games/gold/rules/lifetime.ts';
import { isLive, isPrivate, type Session } from '../../referee/session.ts';
import type { Hall, Request } from '../command.ts';

export type Seen = SeenHunt & { session: Session<HuntTypes>; isElsewhere: boolean };

/** Sorts after every board that is here. */
const ELSEWHERE = 0n;

/** Discord's ids rise with time, so they give the order of boards in a channel. Undefined for one that is not here. */
function postIdOf(session: Session, { place, user }: Request, { store }: Hall): bigint | undefined {
  const showing = isPrivate(session) ? store.showings.get(session.id) : undefined;
  if (showing?.channelId === place.channelId) return BigInt(showing.postId);
  // No other solo hunt can begin beside a private one, so that one is meant in every channel.
  if (showing) return session.game.id === gold.id && isLive(session) ? ELSEWHERE : undefined;
  const { messageId } = store.boards.get(session.id);
  if (messageId) return BigInt(messageId);
  if (!isLive(session)) return undefined;
  // Its board is still on its way, or is a private one that an earlier release showed.
  const timestamp = (store.sessions.touchedAt(session.id, user.id) ?? session.startedAt) + 1;
  return SnowflakeUtil.generate({ timestamp, workerId: 0n, processId: 0n, increment: 0n });
}

/** Newest board first, finished ones too. */
export function seenHunts(request: Request, hall: Hall): Seen[] {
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
