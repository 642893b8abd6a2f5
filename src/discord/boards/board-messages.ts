// Which message is a session's board. Of two the newer is, whichever request finished first, and the other is deleted.
import type { Session } from '../../referee/session.ts';
import { classify } from '../connection/failures.ts';
import type { Board, BoardBook } from './board-book.ts';
import type { Background, BoardParts } from './board-parts.ts';
import { liveToken } from './board-routes.ts';

export interface Candidate {
  messageId: string;
  /** A token whose original message this is, if there is one. */
  token: string | null;
  tokenAt?: number;
  /** The version that it shows, or 0 if that is unknown. */
  version: number;
}

export function isSuperseded(board: Board, messageId: string): boolean {
  return board.messageId !== null && BigInt(messageId) < BigInt(board.messageId);
}

export function linkTo({ scope, channelId }: Session, messageId: string | null): string {
  const path = [/^\d+$/.test(scope) ? scope : '@me', channelId, messageId].filter(Boolean).join('/');
  return `https://discord.com/channels/${path}`;
}

export type Adopt = (board: Board, session: Session, candidate: Candidate) => void;

export function createAdopt({ api, now }: BoardParts, book: BoardBook, background: Background): Adopt {
  async function remove(board: Board, session: Session, messageId: string, token: string | null): Promise<void> {
    try {
      if (token) await api.deleteOriginal(token);
      else if (board.abilities.view) await api.delete(session.channelId, messageId);
    } catch (error) {
      const failure = classify(error);
      if (failure === 'tokenDead' && token) await remove(board, session, messageId, null);
      else if (failure !== 'messageGone') throw error;
    }
  }

  return (board, session, { messageId, token, tokenAt, version }) => {
    if (isSuperseded(board, messageId)) {
      background.add(remove(board, session, messageId, token), session.id);
      return;
    }
    if (board.messageId !== null && board.messageId !== messageId) {
      background.add(remove(board, session, board.messageId, liveToken(board, now())), session.id);
    }
    board.messageId = messageId;
    board.isUnseen = false;
    board.unconfirmed.nonce = null;
    book.renewToken(board, messageId, token, tokenAt);
    book.noteShown(board, messageId, version);
    book.saveAtOnce(board);
  };
}
