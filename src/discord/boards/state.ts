// What is known of one board. A value is never changed: transitions.ts makes the next one.
import type { BoardRow } from '../../db/boards.ts';

export type State =
  /** Its message shows the newest version. */
  | { is: 'shown' }
  /** So it seems, but a write that was given up on may yet land on top. */
  | { is: 'doubted' }
  /** It is owed a frame, or the search for a lost reply, and waits its turn. */
  | { is: 'behind' }
  /** A press was acknowledged in silence and waits for its frame, with a token that has all its allowance. */
  | { is: 'awaited' }
  /** No frame starts meanwhile, so an older frame never lands last. */
  | { is: 'writing'; writes: number; isAwaited: boolean }
  /** Discord refused it for good, and its game is about to be paused or closed. */
  | { is: 'cutOff'; by: 'shutOut' | 'channelGone' };

export interface Message {
  id: string;
  /** The newest interaction token whose original message this is. */
  token: string | null;
  tokenAt: number;
}

export interface Board extends Pick<BoardRow, 'sessionId' | 'channelId' | 'abilities' | 'unconfirmed'> {
  state: State;
  /** `refused`: its first message was turned down, so nobody knows of the game. */
  message: Message | 'none' | 'refused';
  /** The frame last written. Version 0 stands for unknown. */
  shown: { version: number; hasTime: boolean };
  wantedVersion: number;
  /** The earliest time for a frame that no press waits for, and how many tries in a row have failed. */
  rest: { until: number; failures: number };
  /** When to draw it once more, in case a write that was given up on has landed on top of a newer frame. */
  recheckAt: number | null;
}

/** A token lives 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;

export function liveToken(held: Pick<Message, 'token' | 'tokenAt'> | undefined, now: number): string | null {
  return held && now - held.tokenAt < TOKEN_LIFE_MS ? held.token : null;
}

export function messageOf({ message }: Board): Message | undefined {
  return typeof message === 'string' ? undefined : message;
}

export function isBehind(board: Board): boolean {
  return board.shown.version < board.wantedVersion;
}

/** A frame is on its way, or the last try at one failed. */
export function isTrying({ state, rest }: Board): boolean {
  return state.is === 'writing' || (rest.failures > 0 && (state.is === 'behind' || state.is === 'awaited'));
}

/** Of two messages the newer is the board, whichever request finished first. */
export function isSuperseded(board: Board, messageId: string): boolean {
  const id = messageOf(board)?.id;
  return id !== undefined && id !== messageId && BigInt(messageId) < BigInt(id);
}

/** The message that is left over when a second one turns up. */
export function spareMessage(board: Board, found: Message): Message | undefined {
  if (isSuperseded(board, found.id)) return found;
  return messageOf(board)?.id === found.id ? undefined : messageOf(board);
}

export function fromRow({ messageId, token, tokenAt, shownVersion, showsTime, ...row }: BoardRow): Board {
  return {
    ...row,
    state: { is: 'shown' },
    message: messageId === null ? 'none' : { id: messageId, token, tokenAt },
    shown: { version: shownVersion, hasTime: showsTime },
    wantedVersion: 0,
    rest: { until: 0, failures: 0 },
    recheckAt: null,
  };
}

/** A doubtful board is saved as never drawn, so that the next process looks at it. */
export function toRow(board: Board): BoardRow {
  const { sessionId, channelId, abilities, unconfirmed, shown } = board;
  const { id: messageId = null, token = null, tokenAt = 0 } = messageOf(board) ?? {};
  const shownVersion = board.recheckAt !== null || unconfirmed.replies.length > 0 ? 0 : shown.version;
  const showsTime = shown.hasTime;
  return { sessionId, channelId, messageId, token, tokenAt, abilities, unconfirmed, shownVersion, showsTime };
}
