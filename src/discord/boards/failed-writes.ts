// What a failed write does to a board. Each permanent failure closes the way that it came by, so none is repeated.
import { SnowflakeUtil } from 'discord.js';
import type { Failure } from '../connection/failures.ts';
import { LONGEST_REST_MS } from './pacing.ts';
import type { Write } from './plan.ts';
import { type Board, messageOf } from './state.ts';

const FIRST_RETRY_MS = 1000;

export interface FailedWrite {
  write: Write;
  failure: Failure;
  retryAfterMs: number;
  /** Discord said that the token has no message. */
  isAbsent: boolean;
  /** For the post that the failure may call for. */
  spareNonce: string;
}

export function backedOff(board: Board, retryAfterMs: number, now: number): Board {
  const { failures } = board.rest;
  const waitMs = Math.min(Math.max(retryAfterMs, FIRST_RETRY_MS * 2 ** failures), LONGEST_REST_MS);
  return { ...board, rest: { until: now + waitMs, failures: failures + 1 } };
}

export function withoutReply(board: Board, token: string): Board {
  const replies = board.unconfirmed.replies.filter((reply) => reply.token !== token);
  return { ...board, unconfirmed: { ...board.unconfirmed, replies } };
}

/** If Discord will not say whether a reply made a message, a new post makes sure that the newest one is the board. */
function afterSearch(board: Board, sentAt: number, { isAbsent, spareNonce }: FailedWrite): Board {
  const message = messageOf(board);
  if (isAbsent || (message && SnowflakeUtil.timestampFrom(message.id) > sentAt)) return board;
  const unconfirmed = { ...board.unconfirmed, nonce: board.unconfirmed.nonce ?? spareNonce };
  return { ...board, unconfirmed, shown: { ...board.shown, version: 0 } };
}

export function afterFailure(board: Board, failed: FailedWrite, now: number): Board {
  const { write, failure } = failed;
  if (failure === 'passing') return backedOff(board, failed.retryAfterMs, now);
  if (write.do === 'search') return afterSearch(withoutReply(board, write.token), write.tokenAt, failed);
  if (failure === 'messageGone' && write.do !== 'post') return { ...board, message: 'none' };
  if (failure === 'tokenDead' && write.do === 'editByToken') {
    const message = messageOf(board);
    return message?.token === write.token ? { ...board, message: { ...message, token: null } } : board;
  }
  if (failure !== 'channelGone' && write.do === 'post') {
    return { ...board, abilities: { ...board.abilities, send: false } };
  }
  const by = failure === 'channelGone' ? failure : 'shutOut';
  return { ...board, state: { is: 'cutOff', by }, rest: { ...board.rest, until: 0 } };
}
