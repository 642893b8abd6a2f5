// A session is one game being played. These are its types, and its conversion to and from a database row.
import type { SessionRow } from '../db/sessions.ts';
import type { Pay } from '../features/rankings/pay.ts';
import type { Game, GameTypes } from '../games/game.ts';
import { type Random, restoreRandom } from '../games/random.ts';
import { formatOf, readSaved } from '../games/saved.ts';

export type Payment = { playerId: string; kind: 'paid' } & Pay;

/** What a finished board announces besides its result. */
export type Honour =
  | { playerId: string; kind: 'first' | 'tooLate' }
  | { playerId: string; kind: 'best' | 'otherBest'; value: number }
  /** Each of a duel's two players has one: their wins over the other so far. */
  | { playerId: string; kind: 'record'; wins: number }
  | { playerId: string; kind: 'badge'; badgeId: string }
  | Payment;

/** Where a command or press comes from. */
export interface Place {
  /** The server's id, `dmScope` of the person, or `chatScope` of the channel. */
  scope: string;
  channelId: string;
  /** For a thread, the channel whose settings it follows. */
  parentChannelId?: string;
}

/** For a person's DM with the bot. */
export function dmScope(userId: string): string {
  return `dm:${userId}`;
}

export function isDmScope(scope: string): boolean {
  return scope.startsWith('dm:');
}

/** For a DM or a group of people, which the bot is not in. Everyone there shares its games and leaderboards. */
export function chatScope(channelId: string): string {
  return `chat:${channelId}`;
}

/** A DM's scope holds its person's id, which a deletion could not take out of a log. */
export function scopeForLog(scope: string): string {
  return isDmScope(scope) ? 'dm' : scope;
}

export function isChatScope(scope: string): boolean {
  return scope.startsWith('chat:');
}

export function isServerScope(scope: string): boolean {
  return !isDmScope(scope) && !isChatScope(scope);
}

/** A session as loaded for one transaction or one drawing. It is never cached in memory. */
export interface Session<T extends GameTypes = GameTypes>
  extends Omit<SessionRow, 'gameId' | 'state' | 'format' | 'dice' | 'honours'> {
  game: Game<T>;
  state: T['state'];
  random: Random;
  honours: Honour[];
}

export function isLive(session: Session): boolean {
  return session.endedAt === null;
}

/** Whether its game has not begun, as far as a recording can tell: there is no snapshot until then. */
export function isLobby({ game: { recording }, state }: Session): boolean {
  return recording !== undefined && recording.snapshotOf(state) === undefined;
}

export function isPrivate(session: Session): boolean {
  return session.channelId === '';
}

/** A private session and a heat are seen only in private messages. */
export function hasSharedBoard(session: Session): boolean {
  return !isPrivate(session) && session.heat === 0;
}

/** Throws if the row cannot be read. */
export function fromRow(row: SessionRow, games: readonly Game[]): Session {
  const game = games.find(({ id }) => id === row.gameId);
  if (!game) throw new Error(`There is no game called ${row.gameId}`);
  return {
    ...row,
    game,
    state: readSaved(game, 'state', row.format, row.state),
    random: restoreRandom(JSON.parse(row.dice)),
    honours: JSON.parse(row.honours),
  };
}

export function toRow(session: Session): SessionRow {
  return {
    ...session,
    gameId: session.game.id,
    format: formatOf(session.game, 'state'),
    state: JSON.stringify(session.state),
    dice: JSON.stringify(session.random.save()),
    honours: JSON.stringify(session.honours),
  };
}
