// The referee's requests and their results.
import type { Game, GameTypes } from '../games/game.ts';
import type { Player } from '../games/player.ts';
import type { Place, Session } from './session.ts';

/** Whose limit on live games has been reached. */
export type LimitOf = 'person' | 'server';

export interface StartRequest<T extends GameTypes> {
  game: Game<T>;
  options: T['options'];
  place: Place;
  host: Player;
  /** The host has Manage Server or Manage Events. */
  isOrganiser?: boolean;
  /** Played by the host in the same transaction. If it is refused, no session remains. */
  firstAction?: T['action'];
  /** The session that holds the slot and is to give it up. It is stopped only if the new one starts. */
  replacesId?: number;
  /** Begins a duel, in place of what `options` ask for. The host is whoever accepted the challenge. */
  duel?: { challengeId: number; challenger: Player };
  /** A request that comes twice with the same id counts once. */
  requestId?: string;
}

export interface ActRequest<T extends GameTypes> {
  sessionId: number;
  /**
   * Saves reading the session again, if this copy is still the newest. It may be mutated, so do not use it afterwards.
   */
  loaded?: Session<T>;
  player: Player;
  action: T['action'];
  requestId?: string;
}

interface Played<T extends GameTypes> {
  kind: 'played';
  session: Session<T>;
  notice?: T['refusal'];
}

/** The list is empty if every allowed channel has been deleted. */
export type Forbidden = { kind: 'gameOff' } | { kind: 'wrongChannel'; allowedChannelIds: string[] };

export type StartVerdict<T extends GameTypes = GameTypes> =
  | Played<T>
  | { kind: 'refused'; refusal: T['refusal'] }
  | { kind: 'taken'; session: Session<T> }
  | Forbidden
  | { kind: 'tooMany'; of: LimitOf }
  | { kind: 'repeat' };

export type ActVerdict<T extends GameTypes = GameTypes> =
  | Played<T>
  /** `woke`: the game was paused, and the attempt set it going again. */
  | { kind: 'refused'; session: Session<T>; refusal: T['refusal']; woke: boolean }
  | { kind: 'over' }
  | { kind: 'repeat' };
