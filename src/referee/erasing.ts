import type { Store } from '../db/store.ts';
import { ERASED_PREFIX } from '../games/player.ts';
import { withoutPerson } from './people.ts';
import { isLive, isPrivate } from './session.ts';
import type { SessionStore } from './session-store.ts';

/** In a shared session the person becomes a stranger. One of their own is deleted whole, with its board if it is live. */
export function eraseFrom(store: Store, sessions: SessionStore, sessionId: number, userId: string): void {
  const session = sessions.get(sessionId);
  if (session && session.ownerId !== userId) {
    session.state = withoutPerson(session.state, userId, `${ERASED_PREFIX}${session.version}`);
    session.honours = session.honours.filter(({ playerId }) => playerId !== userId);
    sessions.save(session);
    return;
  }
  if (session && isLive(session) && !isPrivate(session)) store.personalData.takedowns.add(store.boards.get(sessionId));
  store.sessions.remove(sessionId);
}
