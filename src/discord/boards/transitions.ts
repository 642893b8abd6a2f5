// All that can happen to a board, and the board that follows from each. It changes nothing and makes no request.
import type { Abilities } from '../../db/boards.ts';
import { afterFailure, backedOff, type FailedWrite, withoutReply } from './failed-writes.ts';
import { type Board, isBehind, isSuperseded, type Message, messageOf, type State } from './state.ts';

/** After a frame, timers hold off this long, since the next press may bring the next frame for nothing. */
const REST_AFTER_FRAME_MS = 1200;
/** How long a write that was given up on is taken to be able to land still. */
export const STRAGGLER_MS = 15_000;

export type BoardEvent =
  | { type: 'saved'; version: number }
  /** A command or a press, which says what the bot may now do in the channel. */
  | { type: 'contacted'; version: number; abilities: Abilities }
  /** A press was answered with no frame. */
  | { type: 'acknowledged'; messageId: string; token: string | null; wantsFrame: boolean }
  | { type: 'replySent' | 'replyConfirmed'; token: string }
  | { type: 'postSent'; nonce: string }
  | { type: 'writeBegan' }
  | { type: 'writeEnded' }
  | { type: 'narrowed'; abilities: Abilities }
  | { type: 'found'; message: Message; shown: Board['shown'] }
  | { type: 'edited'; messageId: string | undefined; token?: string; shown: Board['shown'] }
  | ({ type: 'failed' } & FailedWrite)
  | {
      type:
        | 'firstPostRefused'
        | 'outdated'
        | 'showsNoTime'
        | 'doubted'
        | 'recheckDue'
        | 'stalled'
        | 'restEnded'
        | 'gaveUp';
    };

const BEHIND: State = { is: 'behind' };

function showing(board: Board, shown: Board['shown'], now: number): Board {
  const wantedVersion = Math.max(board.wantedVersion, shown.version);
  return { ...board, shown, wantedVersion, rest: { until: now + REST_AFTER_FRAME_MS, failures: 0 } };
}

function withToken(board: Board, id: string | undefined, token: string | null | undefined, now: number): Board {
  return token && id && messageOf(board)?.id === id ? { ...board, message: { id, token, tokenAt: now } } : board;
}

function apply(board: Board, event: BoardEvent, now: number): Board {
  const { state, unconfirmed, shown } = board;
  switch (event.type) {
    case 'saved':
      return { ...board, wantedVersion: Math.max(board.wantedVersion, event.version) };
    case 'contacted': {
      const wantedVersion = Math.max(board.wantedVersion, event.version);
      return { ...board, wantedVersion, abilities: event.abilities, state: state.is === 'cutOff' ? BEHIND : state };
    }
    case 'acknowledged': {
      const renewed = withToken(board, event.messageId, event.token, now);
      if (!event.wantsFrame || !isBehind(board) || state.is === 'cutOff') return renewed;
      return { ...renewed, state: state.is === 'writing' ? { ...state, isAwaited: true } : { is: 'awaited' } };
    }
    case 'replySent': {
      if (unconfirmed.replies.some(({ token }) => token === event.token)) return board;
      const replies = [...unconfirmed.replies, { token: event.token, tokenAt: now }];
      return { ...board, unconfirmed: { ...unconfirmed, replies } };
    }
    case 'replyConfirmed':
      return withoutReply(board, event.token);
    case 'postSent':
      return { ...board, unconfirmed: { ...unconfirmed, nonce: event.nonce } };
    case 'writeBegan': {
      const writes = state.is === 'writing' ? state.writes + 1 : 1;
      return { ...board, state: { is: 'writing', writes, isAwaited: false } };
    }
    case 'writeEnded':
      if (state.is !== 'writing') return board;
      if (state.writes > 1) return { ...board, state: { ...state, writes: state.writes - 1 } };
      return { ...board, state: state.isAwaited ? { is: 'awaited' } : BEHIND };
    case 'narrowed':
      return { ...board, abilities: event.abilities };
    case 'found': {
      if (isSuperseded(board, event.message.id)) return board;
      const moved = { ...board, message: event.message, unconfirmed: { ...unconfirmed, nonce: null } };
      return showing(moved, event.shown, now);
    }
    case 'edited':
      if (messageOf(board)?.id !== event.messageId) return board;
      return showing(withToken(board, event.messageId, event.token, now), event.shown, now);
    case 'failed':
      return afterFailure(board, event, now);
    case 'firstPostRefused':
      return messageOf(board) ? board : { ...board, message: 'refused' };
    case 'outdated':
      return { ...board, shown: { ...shown, version: 0 } };
    case 'showsNoTime':
      return { ...board, shown: { ...shown, hasTime: false } };
    case 'doubted':
      return { ...board, recheckAt: now + STRAGGLER_MS };
    case 'recheckDue':
      return { ...board, recheckAt: null, shown: { ...shown, version: 0 } };
    case 'stalled':
      return backedOff(state.is === 'awaited' ? { ...board, state: BEHIND } : board, 0, now);
    case 'restEnded':
      return { ...board, rest: { ...board.rest, until: 0 } };
    case 'gaveUp': {
      const dropped = { shown: { version: board.wantedVersion, hasTime: false }, recheckAt: null };
      return { ...board, ...dropped, state: { is: 'shown' }, unconfirmed: { ...unconfirmed, replies: [] } };
    }
  }
}

/** The states that a board is in for no other reason than what it is owed. */
function settle(board: Board): Board {
  const { is } = board.state;
  if (is === 'writing' || is === 'cutOff') return board;
  const isOwed = isBehind(board) || board.unconfirmed.replies.length > 0;
  if (isOwed) return is === 'behind' || is === 'awaited' ? board : { ...board, state: BEHIND };
  const name = board.recheckAt === null ? 'shown' : 'doubted';
  return is === name ? board : { ...board, state: { is: name } };
}

export function after(board: Board, event: BoardEvent, now: number): Board {
  return settle(apply(board, event, now));
}
