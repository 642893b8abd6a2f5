// Answers commands and presses with a shared board. A press gets the new frame in one request; what changes while a
// write is under way is merged into one later frame, which the runner draws from the newest state.
import type { Request } from '../../commands/request.ts';
import { isStorageError } from '../../db/open.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Session } from '../../referee/session.ts';
import type { BoardParts, BoardRunner } from '../boards/run.ts';
import { type Board, isSuperseded, messageOf, toRow } from '../boards/state.ts';
import { after, type BoardEvent } from '../boards/transitions.ts';
import { classify } from '../connection/failures.ts';
import { linkTo } from '../messages/link.ts';
import { textPayload } from '../messages/payload.ts';
import { isPrivateMessage } from '../messages/visibility.ts';
import type { Reply } from './reply.ts';

export class BoardWriter {
  readonly #parts: BoardParts;
  readonly #boards: BoardRunner;

  constructor(parts: BoardParts, boards: BoardRunner) {
    this.#parts = parts;
    this.#boards = boards;
  }

  /** Stores the note that `post` needs on disk before it sends, in the commit under way. It changes no memory. */
  foresee({ stage, token }: Reply, { abilities }: Request, { id, version }: Session): void {
    if (stage !== 'unanswered') return;
    const { store, now } = this.#parts;
    const contacted = after(this.#boards.get(id), { type: 'contacted', version, abilities }, now());
    const row = toRow(after(contacted, { type: 'replySent', token }, now()));
    try {
      store.transaction(() => store.boards.save(row));
    } catch (error) {
      // `post` tries again, and shows the board either way.
      if (!isStorageError(error)) throw error;
    }
  }

  /** Makes the reply the session's board, in place of any older one. `first` sends what must come before it. */
  async post(reply: Reply, request: Request, session: Session, first?: () => Promise<void>): Promise<void> {
    this.#contact(request, session);
    if (first) await this.#boards.holdDuring(session.id, first);
    if (reply.stage === 'unanswered') this.#boards.note(session.id, { type: 'replySent', token: reply.token });
    const confirmed: BoardEvent = { type: 'replyConfirmed', token: reply.token };
    await this.#boards.write(session, {
      awaitedBy: reply,
      send: (payload) => this.#boards.whenSaved(session.id).then(() => reply.publicly(payload)),
      sent: ({ message, token }, frame) => {
        // Discord can force a reply private. The channel then still needs a board of its own.
        if (isPrivateMessage(message)) return [confirmed];
        const shown = reply.wasForestalled ? { ...frame, version: 0 } : frame;
        return [confirmed, { type: 'found', message: { id: message.id, token, tokenAt: this.#parts.now() }, shown }];
      },
      failed: () => {
        // Only an outright refusal shows that no copy of the reply got through.
        const events: BoardEvent[] = reply.stage === 'unanswered' ? [confirmed] : [];
        return session.version === 1 ? [...events, { type: 'firstPostRefused' }] : events;
      },
    });
  }

  /** Answers a press on a shared board with the new frame, or, with `isQuiet`, with nothing. */
  async pressed(reply: Reply, request: Request, messageId: string, session: Session, isQuiet = false): Promise<void> {
    const board = this.#contact(request, session);
    if (isSuperseded(board, messageId)) {
      const t = wordsFor(this.#parts.referee.viewContext(session));
      return reply.update(textPayload(t.common.boardMoved({ link: linkTo(session, messageOf(board)?.id) })));
    }
    if (messageId !== messageOf(board)?.id) this.#noteFound(session, messageId);

    if (isQuiet || board.state.is === 'writing') {
      await reply.acknowledge();
      const token = reply.wasForestalled ? null : reply.token;
      this.#boards.note(session.id, { type: 'acknowledged', messageId, token, wantsFrame: !isQuiet });
      return;
    }
    try {
      await this.#boards.write(session, {
        awaitedBy: reply,
        send: (payload) => reply.update(payload),
        // Nothing says what an earlier answer was, or which message its token leads to.
        sent: (_, shown) => (reply.wasForestalled ? [] : [{ type: 'edited', messageId, token: reply.token, shown }]),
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
    const board = this.#contact(request, session);
    if (messageId !== messageOf(board)?.id) this.#noteFound(session, messageId);
    else this.#boards.note(session.id, { type: 'outdated' });
  }

  /** The board's message id, once any first post has had a moment to land. */
  async messageIdOf({ id }: Session, patience: Promise<unknown>): Promise<string | undefined> {
    if (!messageOf(this.#boards.get(id))) await Promise.race([this.#boards.firstPostOf(id), patience]);
    return messageOf(this.#boards.get(id))?.id;
  }

  #contact({ abilities }: Request, { id, version }: Session): Board {
    return this.#boards.note(id, { type: 'contacted', version, abilities });
  }

  #noteFound(session: Session, id: string): void {
    const shown = { version: 0, hasTime: false };
    this.#boards.note(session.id, { type: 'found', message: { id, token: null, tokenAt: 0 }, shown });
  }
}
