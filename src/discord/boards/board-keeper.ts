// Brings boards up to date when no press is there to answer with the frame: after a timer, a burst, a failure or a crash.
import { type APIMessage, RESTJSONErrorCodes, SnowflakeUtil } from 'discord.js';
import { isLive, type Session } from '../../referee/session.ts';
import { codeOf } from '../../runtime/plain-error.ts';
import { newNonce, REQUEST_TIMEOUT_MS } from '../connection/api.ts';
import { classify, isInDoubt, retryAfterMs } from '../connection/failures.ts';
import { isPrivateMessage } from '../interactions/request.ts';
import type { Payload } from '../messages/payload.ts';
import { boardSource } from '../messages/view-source.ts';
import { type Board, type BoardBook, isBehind, isDoubtful } from './board-book.ts';
import type { Adopt } from './board-messages.ts';
import type { Background, BoardParts } from './board-parts.ts';
import { chooseRoute, isAhead, LONGEST_REST_MS, Pace, type Route } from './board-routes.ts';

const FIRST_RETRY_MS = 1000;
const MAX_EDITS_AT_ONCE = 64;
const SWEEP_BATCH = 500;
/** Discord takes a reply for this long, so until then one that has made no message still may. */
const REPLY_DEADLINE_MS = 3000;

export class BoardKeeper {
  readonly #parts: BoardParts;
  readonly #book: BoardBook;
  readonly #adopt: Adopt;
  readonly #background: Background;
  readonly #pace = new Pace();
  #sweptUpTo = 0;

  constructor(parts: BoardParts, book: BoardBook, adopt: Adopt, background: Background) {
    this.#parts = parts;
    this.#book = book;
    this.#adopt = adopt;
    this.#background = background;
  }

  /** Draws and sends one frame. No other starts meanwhile, unless it is a new message; `after` notes how it went. */
  async write<Sent>(
    board: Board,
    session: Session,
    send: (payload: Payload) => Promise<Sent>,
    after: { sent(result: Sent): void; failed?(error: unknown): void },
  ): Promise<void> {
    const { present, referee } = this.#parts;
    const audience = { scope: session.scope, abilities: board.abilities };
    const startedAt = performance.now();
    board.isAwaited = false;
    const writing = present(boardSource(session, referee.viewContext(session)), audience, send).then(
      after.sent,
      (error: unknown) => {
        if (isInDoubt(error)) this.#book.doubt(board);
        if (!after.failed) throw error;
        after.failed(error);
      },
    );
    board.writes.add(writing);
    try {
      await writing;
    } finally {
      board.writes.delete(writing);
      if (performance.now() - startedAt >= REQUEST_TIMEOUT_MS) this.#book.doubt(board);
      if (board.isAwaited) this.catchUp(board);
    }
  }

  /** Starts whatever frames are due. */
  catchUpAll(): void {
    for (const board of this.#book.owed) this.catchUp(board);
  }

  /** Never throws, so that one board holds up neither the others nor a press. */
  catchUp(board: Board): void {
    try {
      this.#startFrame(board);
    } catch (error) {
      this.#parts.log.warn({ sessionId: board.sessionId, error }, 'A board could not be kept up');
      board.isAwaited = false;
      this.#backOff(board, error);
    }
  }

  /** Finds boards left behind by a crash, or by another process such as `goldhall forget`. */
  sweep(): void {
    if (this.#book.owed.size > 4 * SWEEP_BATCH) return;
    const unshown = this.#parts.store.boards.unshown(this.#sweptUpTo, SWEEP_BATCH);
    for (const { sessionId, version } of unshown) {
      if (this.#book.open(sessionId).wantedVersion >= version) continue;
      // The last process may have died with a write on its way.
      this.#book.doubt(this.#book.want(sessionId, version));
    }
    this.#sweptUpTo = unshown.length === SWEEP_BATCH ? (unshown.at(-1)?.sessionId ?? 0) : 0;
  }

  #startFrame(board: Board): void {
    const { referee, store } = this.#parts;
    const now = this.#parts.now();
    if (board.writes.size > 0) return;
    if (board.recheckAt !== null && !isAhead(board.recheckAt, now)) {
      board.recheckAt = null;
      board.shownVersion = 0;
    }
    const [reply] = board.unconfirmed.replies;
    if (!reply && !isBehind(board)) {
      if (!isDoubtful(board)) this.#book.owed.delete(board);
      return;
    }
    if (reply && isAhead(reply.tokenAt + REPLY_DEADLINE_MS, now)) return;
    if (!board.isAwaited && (isAhead(board.restUntil, now) || this.#background.size >= MAX_EDITS_AT_ONCE)) return;

    const session = referee.get(board.sessionId);
    const isOpen = session && board.deadEnd === null && !store.servers.isRemoved(session.scope);
    const route = isOpen ? chooseRoute(board, session, now) : undefined;
    if (!session || !route) {
      this.#giveUp(board, session);
      return;
    }
    if (!board.isAwaited || !('token' in route)) {
      board.isAwaited = false;
      board.restUntil = this.#pace.claim(session.channelId, route, now);
      if (board.restUntil !== 0) return;
    }
    this.#background.add(this.#redraw(board, session, route), session.id);
  }

  #redraw(board: Board, session: Session, route: Route): Promise<void> {
    const { api, metrics } = this.#parts;
    const { messageId, abilities, unconfirmed } = board;
    // Under a nonce that it has seen, Discord gives back the message that it made then, with that time's frame.
    const version = route.by === 'post' && unconfirmed.nonce !== null ? 0 : session.version;
    const send = (payload: Payload): Promise<APIMessage> => {
      if ('token' in route) return api.editOriginal(route.token, payload);
      if (route.by === 'channel') return api.edit(session.channelId, route.messageId, payload);
      unconfirmed.nonce ??= newNonce();
      this.#book.saveAtOnce(board);
      return api.post(session.channelId, payload, unconfirmed.nonce);
    };
    return this.write(board, session, send, {
      sent: (message) => {
        metrics.boardEdits.inc({ outcome: route.by });
        if (route.by === 'post') {
          this.#adopt(board, session, { messageId: message.id, token: null, version });
        } else if (route.by === 'search') {
          const found = { messageId: message.id, token: route.token, ...unconfirmed.replies.shift(), version };
          board.isUnsaved = true;
          if (!isPrivateMessage(message)) this.#adopt(board, session, found);
        } else {
          this.#book.noteShown(board, messageId, version);
        }
      },
      failed: (error) => {
        metrics.boardEdits.inc({ outcome: 'failed' });
        // Each press brings its own abilities. After one, or after a move, the failure is old news.
        if (board.messageId === messageId && board.abilities === abilities) this.#recover(board, session, route, error);
      },
    });
  }

  /** Each permanent failure closes the way that it came by, so none is ever repeated. */
  #recover(board: Board, session: Session, route: Route, error: unknown): void {
    const failure = classify(error);
    const level = failure === 'bug' ? 'error' : 'debug';
    this.#parts.log[level]({ sessionId: session.id, failure, error }, 'A board was not written');
    board.isUnsaved = true;
    if (failure === 'passing') {
      this.#backOff(board, error);
    } else if (route.by === 'search') {
      this.#endSearch(board, error);
    } else if (failure === 'messageGone' && route.by !== 'post') {
      board.messageId = null;
      board.token = null;
    } else if (failure === 'tokenDead' && route.by === 'token') {
      if (board.token === route.token) board.token = null;
    } else if (failure !== 'channelGone' && route.by === 'post') {
      board.abilities.send = false;
    } else {
      // Noted first: if the disk fails below, only the giving up is tried again.
      board.deadEnd = failure === 'channelGone' ? failure : 'shut';
      this.#giveUp(board, this.#parts.referee.get(session.id));
    }
  }

  /** If Discord will not say whether a reply made a message, a new post makes sure that the newest one is the board. */
  #endSearch(board: Board, error: unknown): void {
    const { messageId, unconfirmed } = board;
    const sentAt = unconfirmed.replies.shift()?.tokenAt ?? 0;
    const isAbsent = codeOf(error) === RESTJSONErrorCodes.UnknownWebhook || classify(error) === 'messageGone';
    if (isAbsent || (messageId !== null && SnowflakeUtil.timestampFrom(messageId) > sentAt)) return;
    unconfirmed.nonce ??= newNonce();
    board.shownVersion = 0;
  }

  #backOff(board: Board, error: unknown): void {
    const waitMs = Math.max(retryAfterMs(error), FIRST_RETRY_MS * 2 ** board.failures++);
    board.restUntil = this.#parts.now() + Math.min(waitMs, LONGEST_REST_MS);
  }

  /** With no way left to write, the game waits for the press that brings a new token. */
  #giveUp(board: Board, session: Session | undefined): void {
    const { referee } = this.#parts;
    if (session && isLive(session)) {
      const isGhost = board.deadEnd === 'channelGone' || (board.isUnseen && board.messageId === null);
      if (isGhost) referee.close(session.id, 'stopped');
      else if (session.status === 'running') referee.pause(session.id);
    }
    board.shownVersion = board.wantedVersion;
    board.unconfirmed.replies = [];
    board.recheckAt = null;
    board.deadEnd = null;
    board.isAwaited = false;
    board.isUnsaved = true;
  }
}
