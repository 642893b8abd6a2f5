// Answers commands and presses with a shared board. A press gets the new frame in one request; what changes while a
// write is under way is merged into one later frame, which the keeper draws from the newest state.

import type { Request } from '../../commands/request.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import { type Board, BoardBook, isBehind } from '../boards/board-book.ts';
import { BoardKeeper } from '../boards/board-keeper.ts';
import { type Adopt, createAdopt, isSuperseded, linkTo } from '../boards/board-messages.ts';
import { Background, type BoardParts } from '../boards/board-parts.ts';
import { classify } from '../connection/failures.ts';
import { textPayload } from '../messages/payload.ts';
import type { Reply } from './reply.ts';
import { isPrivateMessage } from './request.ts';

export class BoardWriter {
  readonly book: BoardBook;
  readonly keeper: BoardKeeper;
  readonly #referee: BoardParts['referee'];
  readonly #now: () => number;
  readonly #background: Background;
  readonly #adopt: Adopt;

  constructor(parts: BoardParts) {
    this.#referee = parts.referee;
    this.#now = parts.now;
    this.#background = new Background(parts.log);
    this.book = new BoardBook(parts.store, parts.now);
    this.#adopt = createAdopt(parts, this.book, this.#background);
    this.keeper = new BoardKeeper(parts, this.book, this.#adopt, this.#background);
    parts.referee.onChange((session) => isPrivate(session) || this.book.want(session.id, session.version));
  }

  /** Makes the reply the session's board, in place of any older one. */
  async post(reply: Reply, request: Request, session: Session): Promise<void> {
    const board = this.#open(request, session);
    const { unconfirmed } = board;
    const confirm = (): void => {
      unconfirmed.replies = unconfirmed.replies.filter(({ token }) => token !== reply.token);
      board.isUnsaved = true;
    };
    if (reply.stage === 'unanswered') {
      unconfirmed.replies.push({ token: reply.token, tokenAt: this.#now() });
      this.book.owed.add(board);
      this.book.saveAtOnce(board);
    }
    await this.keeper.write(board, session, (payload) => reply.publicly(payload), {
      sent: ({ message, token }) => {
        confirm();
        const version = reply.wasForestalled ? 0 : session.version;
        // Discord can force a reply private. The channel then still needs a board of its own.
        if (!isPrivateMessage(message)) this.#adopt(board, session, { messageId: message.id, token, version });
      },
      failed: (error) => {
        // Only an outright refusal shows that no copy of the reply got through.
        if (reply.stage === 'unanswered') confirm();
        board.isUnseen = session.version === 1;
        throw error;
      },
    });
  }

  /** Answers a press on a shared board with the new frame, or, with `isQuiet`, with nothing. */
  async pressed(reply: Reply, request: Request, messageId: string, session: Session, isQuiet = false): Promise<void> {
    const board = this.#open(request, session);
    if (isSuperseded(board, messageId)) {
      const t = wordsFor(this.#referee.viewContext(session));
      return reply.update(textPayload(t.common.boardMoved({ link: linkTo(session, board.messageId) })));
    }
    if (messageId !== board.messageId) this.#adopt(board, session, { messageId, token: null, version: 0 });

    if (isQuiet || board.writes.size > 0) {
      await reply.acknowledge();
      if (!reply.wasForestalled) this.book.renewToken(board, messageId, reply.token);
      board.isAwaited ||= !isQuiet && isBehind(board);
      return this.keeper.catchUp(board);
    }
    try {
      await this.keeper.write(board, session, (payload) => reply.update(payload), {
        sent: () => {
          // Nothing says what the earlier answer was, or which message its token leads to.
          if (reply.wasForestalled) return;
          this.book.renewToken(board, messageId, reply.token);
          this.book.noteShown(board, messageId, session.version);
        },
      });
    } catch (error) {
      // The move counted, so it must be seen. A new message stands in for a deleted one, and reopens a thread.
      const failure = classify(error);
      if (reply.stage !== 'unanswered' || (failure !== 'messageGone' && failure !== 'shutOut')) throw error;
      await this.post(reply, request, session);
    }
  }

  /** Notes that a message shows an earlier frame, as after a time when the bot was shut out. */
  outdated(request: Request, messageId: string, session: Session): void {
    const board = this.#open(request, session);
    if (messageId !== board.messageId) this.#adopt(board, session, { messageId, token: null, version: 0 });
    else if (!isBehind(board)) this.book.noteShown(board, messageId, 0);
  }

  /** The board's message id, once any first post has had a moment to land. */
  async messageIdOf(session: Session, patience: Promise<unknown>): Promise<string | null> {
    const board = this.book.open(session.id);
    if (board.messageId === null) await Promise.race([Promise.allSettled(board.writes), patience]);
    return board.messageId;
  }

  /** Waits for the writes that no interaction waits for, and for those that they lead to. */
  drain(): Promise<void> {
    return this.#background.drain();
  }

  #open(request: Request, session: Session): Board {
    const board = this.book.want(session.id, session.version);
    board.abilities = request.abilities;
    board.deadEnd = null;
    return board;
  }
}
