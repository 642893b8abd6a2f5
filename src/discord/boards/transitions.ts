// All that can happen to a board, and the board that follows from each. It changes nothing and makes no request.
import { SnowflakeUtil } from 'discord.js';
import type { Abilities } from '../../db/boards.ts';
import { type Failure, isTokenGone } from '../rest/errors.ts';
import { LONGEST_COOLDOWN_MS } from './pacing.ts';
import type { Write } from './plan.ts';
import {
  type Board,
  boardMessageOf,
  isBehind,
  isSuperseded,
  type Message,
  outdated,
  type State,
  UNKNOWN_FRAME,
} from './state.ts';

/** After a frame, timers' frames wait this long, since the answer to the next press may show the change anyway. */
const COOLDOWN_AFTER_FRAME_MS = 1200;
const FIRST_RETRY_MS = 1000;
/** How long a write that got no answer is taken to be able to arrive still. */
export const LATE_ARRIVAL_MS = 15_000;

type FailedWrite = { type: 'failed'; write: Write; failure: Failure; retryAfterMs: number };

export type BoardEvent =
  | { type: 'saved'; version: number }
  /** A command or a press, which says what the bot may now do in the channel. */
  | { type: 'contacted'; version: number; abilities: Abilities }
  /** A press was answered with no frame. */
  | { type: 'acknowledged'; messageId: string; token: string | null; wantsFrame: boolean }
  /** Discord will not say whether a reply made a message. The nonce is for the post that this may call for. */
  | { type: 'replyUnknown'; sentAt: number; nonce: string }
  | { type: 'postSent'; nonce: string }
  | { type: 'writeBegan' }
  | { type: 'writeEnded' }
  /** Discord refused a picture or an embed that the abilities had promised. */
  | { type: 'abilitiesReduced'; abilities: Abilities }
  | { type: 'found'; message: Message; shown: Board['shown'] }
  | { type: 'edited'; messageId: string | undefined; token?: string; shown: Board['shown'] }
  | FailedWrite
  | {
      type:
        | 'firstPostRefused'
        | 'buried'
        | 'repostSkipped'
        | 'outdated'
        | 'showsNoTime'
        | 'doubted'
        | 'recheckDue'
        | 'stalled'
        | 'cooldownEnded'
        | 'gaveUp';
    };

const BEHIND: State = { is: 'behind' };

function showing(board: Board, shown: Board['shown'], now: number): Board {
  const wantedVersion = Math.max(board.wantedVersion, shown.version);
  return { ...board, shown, wantedVersion, cooldown: { until: now + COOLDOWN_AFTER_FRAME_MS, failures: 0 } };
}

function withToken(board: Board, id: string | undefined, token: string | null | undefined, now: number): Board {
  return token && id && boardMessageOf(board)?.id === id ? { ...board, message: { id, token, tokenAt: now } } : board;
}

function backedOff(board: Board, retryAfterMs: number, now: number): Board {
  const { failures } = board.cooldown;
  const waitMs = Math.min(Math.max(retryAfterMs, FIRST_RETRY_MS * 2 ** failures), LONGEST_COOLDOWN_MS);
  return { ...board, cooldown: { until: now + waitMs, failures: failures + 1 } };
}

function afterFailure(board: Board, { write, failure, retryAfterMs }: FailedWrite, now: number): Board {
  if (failure === 'tryLater') return backedOff(board, retryAfterMs, now);
  if (failure === 'messageGone' && write.do !== 'post') return { ...board, message: 'none' };
  if (isTokenGone(failure) && write.do === 'editByToken') {
    const message = boardMessageOf(board);
    return message?.token === write.token ? { ...board, message: { ...message, token: null } } : board;
  }
  if (failure !== 'channelGone' && write.do === 'post')
    return { ...board, abilities: { ...board.abilities, send: false } };
  const by = failure === 'channelGone' ? failure : 'noAccess';
  return { ...board, state: { is: 'cutOff', by }, cooldown: { ...board.cooldown, until: 0 } };
}

function apply(board: Board, event: BoardEvent, now: number): Board {
  const { state, shown } = board;
  switch (event.type) {
    case 'saved':
      return { ...board, wantedVersion: Math.max(board.wantedVersion, event.version) };
    case 'contacted': {
      const wantedVersion = Math.max(board.wantedVersion, event.version);
      const mayHaveMissedFrames = event.abilities.view && !board.abilities.view;
      return {
        ...board,
        shown: mayHaveMissedFrames ? UNKNOWN_FRAME : shown,
        wantedVersion,
        abilities: event.abilities,
        state: state.is === 'cutOff' ? BEHIND : state,
      };
    }
    case 'acknowledged': {
      const renewed = withToken(board, event.messageId, event.token, now);
      if (!event.wantsFrame || !isBehind(board) || state.is === 'cutOff') return renewed;
      return { ...renewed, state: state.is === 'writing' ? { ...state, isAwaited: true } : { is: 'awaited' } };
    }
    case 'replyUnknown': {
      // A new post makes sure that the newest message is the board.
      const message = boardMessageOf(board);
      if (message && SnowflakeUtil.timestampFrom(message.id) > event.sentAt) return board;
      return { ...board, nonce: board.nonce ?? event.nonce, shown: outdated(shown) };
    }
    case 'postSent':
      return { ...board, nonce: event.nonce };
    case 'writeBegan': {
      const writes = state.is === 'writing' ? state.writes + 1 : 1;
      return { ...board, state: { is: 'writing', writes, isAwaited: false } };
    }
    case 'writeEnded':
      if (state.is !== 'writing') return board;
      if (state.writes > 1) return { ...board, state: { ...state, writes: state.writes - 1 } };
      return { ...board, state: state.isAwaited ? { is: 'awaited' } : BEHIND };
    case 'abilitiesReduced':
      return { ...board, abilities: event.abilities };
    case 'found':
      if (isSuperseded(board, event.message.id)) return board;
      return showing({ ...board, message: event.message, nonce: null, isBuried: false }, event.shown, now);
    case 'edited':
      if (boardMessageOf(board)?.id !== event.messageId) return board;
      return showing(withToken(board, event.messageId, event.token, now), event.shown, now);
    case 'failed':
      return afterFailure(board, event, now);
    case 'firstPostRefused':
      return boardMessageOf(board) ? board : { ...board, message: 'refused' };
    case 'buried':
      return board.abilities.view && board.abilities.send ? { ...board, isBuried: true } : board;
    case 'repostSkipped':
      return { ...board, isBuried: false };
    case 'outdated':
      return { ...board, shown: outdated(shown) };
    case 'showsNoTime':
      return { ...board, shown: { ...shown, hasTime: false } };
    case 'doubted':
      return { ...board, recheckAt: now + LATE_ARRIVAL_MS };
    case 'recheckDue':
      return { ...board, recheckAt: null, shown: outdated(shown) };
    case 'stalled':
      return backedOff(state.is === 'awaited' ? { ...board, state: BEHIND } : board, 0, now);
    case 'cooldownEnded':
      return { ...board, cooldown: { ...board.cooldown, until: 0 } };
    case 'gaveUp':
      return {
        ...board,
        // Nothing is written by the channel until a press says that it may be, and the board is then drawn again.
        abilities: state.is === 'cutOff' ? { ...board.abilities, view: false } : board.abilities,
        shown: { version: board.wantedVersion, hasTime: false },
        recheckAt: null,
        isBuried: false,
        state: { is: 'shown' },
      };
  }
}

/** Unless a board is being written or is cut off, its state follows from whether it needs a frame. */
function withState(board: Board): Board {
  const { is } = board.state;
  if (is === 'writing' || is === 'cutOff') return board;
  if (isBehind(board)) return is === 'behind' || is === 'awaited' ? board : { ...board, state: BEHIND };
  const name = board.recheckAt === null ? 'shown' : 'doubted';
  return is === name ? board : { ...board, state: { is: name } };
}

export function after(board: Board, event: BoardEvent, now: number): Board {
  return withState(apply(board, event, now));
}
