// Creates a session in a slot. A slot (a channel, or a person's own place) holds one live session of each game,
// besides a night's round and any duels.
import type { SlotKey } from '../db/sessions.ts';
import type { Store } from '../db/store.ts';
import type { Game, GameTypes, Slot } from '../games/game.ts';
import { type Place, type Session, toRow } from './session.ts';

export function slotKey(game: Game, slot: Slot, place: Place, playerId: string): SlotKey {
  return {
    scope: place.scope,
    gameId: game.id,
    channelId: slot === 'private' ? '' : place.channelId,
    ownerId: slot === 'channel' ? '' : playerId,
  };
}

type Beginning<T extends GameTypes> = Pick<Session<T>, 'game' | 'state' | 'random' | 'startedAt'> &
  Partial<Pick<Session, 'roundOf' | 'roundNumber' | 'heat' | 'challengeId'>>;

/** Takes the slot. The caller then saves the session, which sets its timers. */
export function insertSession<T extends GameTypes>(
  store: Store,
  slot: SlotKey,
  uptimeMs: number,
  beginning: Beginning<T>,
): Session<T> {
  const session: Session<T> = {
    ...slot,
    ...{
      id: 0,
      status: 'running',
      version: 0,
      honours: [],
      roundOf: null,
      roundNumber: null,
      heat: 0,
      challengeId: null,
    },
    ...{ clockMs: 0, savedAt: uptimeMs, actedAt: uptimeMs, dueAt: null, endedAt: null, closeReason: null },
    ...beginning,
  };
  store.servers.register(slot.scope);
  session.id = store.sessions.insert(toRow(session));
  return session;
}
