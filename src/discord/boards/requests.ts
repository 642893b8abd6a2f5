// The runner's requests to Discord, and their answers as events.

import { type APIMessage, RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { codeOf } from '../../runtime/plain-error.ts';
import { type Api, newNonce } from '../connection/api.ts';
import { classify, retryAfterMs } from '../connection/failures.ts';
import type { Payload } from '../messages/payload.ts';
import { isPrivateMessage } from '../messages/visibility.ts';
import type { Write } from './plan.ts';
import { type Board, liveToken, type Message, messageOf } from './state.ts';
import type { BoardEvent } from './transitions.ts';

/** As the metrics name them. */
export const WRITE_NAMES = { editByToken: 'token', editByChannel: 'channel', post: 'post', search: 'search' } as const;

export function sendWrite(api: Api, board: Board, write: Write, payload: Payload): Promise<APIMessage> {
  if ('token' in write) return api.editOriginal(write.token, payload);
  if (write.do === 'editByChannel') return api.edit(board.channelId, write.messageId, payload);
  return api.post(board.channelId, payload, board.unconfirmed.nonce ?? undefined);
}

/** `board` is as it was when the write was planned. */
export function eventsOfAnswer(board: Board, write: Write, message: APIMessage, shown: Board['shown']): BoardEvent[] {
  const { id } = message;
  if (write.do === 'post') {
    // Under a nonce that it has seen, Discord gives back the message that it made then, with that time's frame.
    const version = board.unconfirmed.nonce === null ? shown.version : 0;
    return [{ type: 'found', message: { id, token: null, tokenAt: 0 }, shown: { ...shown, version } }];
  }
  if (write.do !== 'search') return [{ type: 'edited', messageId: messageOf(board)?.id, shown }];
  const { token, tokenAt } = write;
  const confirmed: BoardEvent = { type: 'replyConfirmed', token };
  if (isPrivateMessage(message)) return [confirmed];
  return [confirmed, { type: 'found', message: { id, token, tokenAt }, shown }];
}

export function eventOfFailure(write: Write, error: unknown): BoardEvent {
  const failure = classify(error);
  const isAbsent = failure === 'messageGone' || codeOf(error) === RESTJSONErrorCodes.UnknownWebhook;
  return { type: 'failed', write, failure, isAbsent, retryAfterMs: retryAfterMs(error), spareNonce: newNonce() };
}

async function deleteSpare(api: Api, board: Board, spare: Message, now: number): Promise<void> {
  const token = liveToken(spare, now);
  try {
    if (token) await api.deleteOriginal(token);
    else if (board.abilities.view) await api.delete(board.channelId, spare.id);
  } catch (error) {
    const failure = classify(error);
    if (failure === 'tokenDead' && token) await deleteSpare(api, board, { ...spare, token: null }, now);
    else if (failure !== 'messageGone') throw error;
  }
}

export type DeleteSpare = (board: Board, spare: Message, now: number) => Promise<void>;

/** Every press on a replaced board finds it spare again, but only a passing failure is worth a second request. */
export function spareDeleter(api: Api): DeleteSpare {
  const triedIds = new LRUCache<string, true>({ max: 1000 });
  return async (board, spare, now) => {
    if (triedIds.has(spare.id)) return;
    triedIds.set(spare.id, true);
    try {
      await deleteSpare(api, board, spare, now);
    } catch (error) {
      if (classify(error) === 'passing') triedIds.delete(spare.id);
      throw error;
    }
  };
}
