// What is known of one board. A value is never changed: transitions.ts makes the next one.
import type { BoardRow } from '../../db/boards.ts';

export type State =
  /** Its message shows the newest version. */
  | { is: 'shown' }
  /** It seems to, but a write that got no answer may still arrive and replace the newest frame. */
  | { is: 'doubted' }
  /** It needs a frame, and waits in the queue. */
  | { is: 'behind' }
  /** A press was acknowledged with no frame, and the frame can go at once by that press's token. */
  | { is: 'awaited' }
  /** No other frame starts meanwhile, so an older frame never arrives last. */
  | { is: 'writing'; writes: number; isAwaited: boolean }
  /** Discord refused it for good, and its game is about to be paused or closed. */
  | { is: 'cutOff'; by: 'noAccess' | 'channelGone' };

export interface Message {
  id: string;
  /** The newest interaction token whose original message this is. */
  token: string | null;
  tokenAt: number;
}

export interface Board extends Pick<BoardRow, 'sessionId' | 'channelId' | 'abilities' | 'nonce'> {
  state: State;
  /** `refused`: its first message was turned down, so nobody knows of the game. */
  message: Message | 'none' | 'refused';
  /** The frame last written. Version 0 stands for unknown. */
  shown: { version: number; hasTime: boolean };
  wantedVersion: number;
  /** The earliest time for a frame that no press waits for, and how many tries in a row have failed. */
  cooldown: { until: number; failures: number };
  /** When to draw it once more, in case a write that got no answer has replaced a newer frame. */
  recheckAt: number | null;
  /** Chat has pushed its message out of view, so its next frame is a new post. */
  isBuried: boolean;
}

/** For a message whose frame is not known. */
export const UNKNOWN_FRAME: Board['shown'] = { version: 0, hasTime: false };

/** The same frame, marked so that the board is drawn again. */
export function outdated(shown: Board['shown']): Board['shown'] {
  return { ...shown, version: UNKNOWN_FRAME.version };
}

export function boardMessageOf({ message }: Board): Message | undefined {
  return typeof message === 'string' ? undefined : message;
}

export function isBehind(board: Board): boolean {
  return board.isBuried || board.shown.version < board.wantedVersion;
}

/** A frame is on its way, or the last try at one failed. */
export function isTrying({ state, cooldown }: Board): boolean {
  return state.is === 'writing' || (cooldown.failures > 0 && (state.is === 'behind' || state.is === 'awaited'));
}

/** Of two messages the newer is the board, whichever request finished first. */
export function isSuperseded(board: Board, messageId: string): boolean {
  const id = boardMessageOf(board)?.id;
  return id !== undefined && id !== messageId && BigInt(messageId) < BigInt(id);
}

/** The message that is left over when a second one turns up. */
export function spareMessage(board: Board, found: Message): Message | undefined {
  if (isSuperseded(board, found.id)) return found;
  return boardMessageOf(board)?.id === found.id ? undefined : boardMessageOf(board);
}

export function fromRow({ messageId, token, tokenAt, shownVersion, showsTime, ...row }: BoardRow): Board {
  return {
    ...row,
    state: { is: 'shown' },
    message: messageId === null ? 'none' : { id: messageId, token, tokenAt },
    shown: { version: shownVersion, hasTime: showsTime },
    wantedVersion: 0,
    cooldown: { until: 0, failures: 0 },
    recheckAt: null,
    isBuried: false,
  };
}

/** A doubted board is saved as never drawn, so that the next process draws it. */
export function toRow(board: Board): BoardRow {
  const { sessionId, channelId, abilities, nonce, shown } = board;
  const { id: messageId = null, token = null, tokenAt = 0 } = boardMessageOf(board) ?? {};
  const shownVersion = board.recheckAt === null ? shown.version : 0;
  return { sessionId, channelId, messageId, token, tokenAt, abilities, nonce, shownVersion, showsTime: shown.hasTime };
}
