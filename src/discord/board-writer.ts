// Each board's one writer. A press is answered with the new board in one request; what changes while a write is
// under way, or by a timer, is merged into one later frame, drawn from the newest state.
import type { Store } from '../db/store.ts';
import type { Logger } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Referee } from '../referee/referee.ts';
import { isLive, isPrivate, type Session } from '../referee/session.ts';
import type { Api } from './api.ts';
import { type Board, BoardBook, isBehind } from './board-book.ts';
import { chooseRoute, isAhead, LONGEST_REST_MS, liveToken, Pace, type Route } from './board-routes.ts';
import { classify, retryAfterMs } from './failures.ts';
import { type Payload, textPayload } from './payload.ts';
import type { Present } from './presenter.ts';
import type { Posted, Reply } from './reply.ts';
import { isPrivateMessage, type Request } from './request.ts';
import { boardScene } from './scenes.ts';

/** After a frame, timers hold off this long, since the next press may bring the next frame for nothing. */
const REST_AFTER_FRAME_MS = 1200;
const FIRST_RETRY_MS = 1000;
const MAX_EDITS_AT_ONCE = 64;
const SWEEP_BATCH = 500;

export interface WriterParts {
  api: Api;
  store: Store;
  referee: Referee;
  present: Present;
  metrics: Metrics;
  log: Logger;
  now(): number;
}

const isOlder = (messageId: string, than: string | null): boolean => than !== null && BigInt(messageId) < BigInt(than);

export class BoardWriter {
  readonly book: BoardBook;
  readonly #parts: WriterParts;
  readonly #pace = new Pace();
  readonly #behind = new Set<Board>();
  readonly #background = new Set<Promise<unknown>>();
  #sweptUpTo = 0;

  constructor(parts: WriterParts) {
    this.#parts = parts;
    this.book = new BoardBook(parts.store, parts.now);
    parts.referee.onChange((session) => isPrivate(session) || this.#want(session.id, session.version));
  }

  /** Makes the reply the session's board, in place of any older one. */
  async post(reply: Reply, request: Request, session: Session): Promise<void> {
    const board = this.#want(session.id, session.version);
    board.abilities = request.abilities;
    await this.#writing(board, async () => {
      try {
        const posted = await this.#draw(board, session, (payload) => reply.publicly(payload));
        // Discord can force a reply private. The channel then still needs a board of its own.
        if (!isPrivateMessage(posted.message)) this.#adopt(board, session, posted, session.version);
      } catch (error) {
        board.isUnseen = session.version === 1 && classify(error) !== 'passing';
        throw error;
      }
    });
  }

  /** Answers a press on a shared board with the new frame, or, with `isQuiet`, with nothing. */
  async pressed(reply: Reply, request: Request, messageId: string, session: Session, isQuiet = false): Promise<void> {
    const board = this.#want(session.id, session.version);
    board.abilities = request.abilities;
    if (isOlder(messageId, board.messageId)) {
      return reply.update(textPayload(`This board has moved: ${linkTo(session, board.messageId)}`));
    }
    if (messageId !== board.messageId) this.#adopt(board, session, { message: { id: messageId }, token: null }, 0);

    if (isQuiet || board.writes.size > 0) {
      await reply.acknowledge();
      this.#renewToken(board, messageId, reply.token);
      board.isAwaited ||= !isQuiet && isBehind(board);
      return this.#catchUp(board);
    }
    await this.#writing(board, async () => {
      await this.#draw(board, session, (payload) => reply.update(payload));
      this.#renewToken(board, messageId, reply.token);
      this.#shown(board, messageId, session.version);
    });
  }

  /** The board's message id, once any first post has had a moment to land. */
  async messageIdOf(session: Session, patience: Promise<unknown>): Promise<string | null> {
    const board = this.book.open(session.id);
    if (board.messageId === null) await Promise.race([Promise.allSettled(board.writes), patience]);
    return board.messageId;
  }

  /** Starts whatever frames are due. */
  catchUpAll(): void {
    for (const board of this.#behind) this.#catchUp(board);
  }

  /** Finds boards left behind by a crash, or by another process such as `goldhall forget`. */
  sweep(): void {
    if (this.#behind.size > 4 * SWEEP_BATCH) return;
    const unshown = this.#parts.store.boards.unshown(this.#sweptUpTo, SWEEP_BATCH);
    for (const { sessionId, version } of unshown) this.#want(sessionId, version);
    this.#sweptUpTo = unshown.length === SWEEP_BATCH ? (unshown.at(-1)?.sessionId ?? 0) : 0;
  }

  /** Waits for the writes under way, and for those that they lead to. */
  async drain(): Promise<void> {
    while (this.#background.size > 0) await Promise.allSettled(this.#background);
  }

  #want(sessionId: number, version: number): Board {
    const board = this.book.open(sessionId);
    board.wantedVersion = Math.max(board.wantedVersion, version);
    if (isBehind(board)) this.#behind.add(board);
    return board;
  }

  #draw<Sent>(board: Board, session: Session, send: (payload: Payload) => Promise<Sent>): Promise<Sent> {
    const { present, referee } = this.#parts;
    const audience = { scope: session.scope, abilities: board.abilities };
    return present(boardScene(session, referee.viewContext(session)), audience, send);
  }

  async #writing(board: Board, write: () => Promise<void>): Promise<void> {
    board.isAwaited = false;
    const writing = write();
    board.writes.add(writing);
    try {
      await writing;
    } finally {
      board.writes.delete(writing);
      if (board.isAwaited) this.#catchUp(board);
    }
  }

  #inBackground(work: Promise<unknown>, sessionId: number): void {
    const tracked = work
      .catch((error) => this.#parts.log.warn({ sessionId, error }, 'A board could not be kept up'))
      .finally(() => this.#background.delete(tracked));
    this.#background.add(tracked);
  }

  #catchUp(board: Board): void {
    if (!isBehind(board)) {
      this.#behind.delete(board);
      return;
    }
    const { referee, store } = this.#parts;
    const now = this.#parts.now();
    if (board.writes.size > 0) return;
    if (!board.isAwaited && (isAhead(board.restUntil, now) || this.#background.size >= MAX_EDITS_AT_ONCE)) return;

    const session = referee.get(board.sessionId);
    const route = session && !store.servers.isRemoved(session.scope) ? chooseRoute(board, session, now) : undefined;
    if (!session || !route) {
      this.#giveUp(board, session);
      return;
    }
    if (!board.isAwaited || route.by !== 'token') {
      board.isAwaited = false;
      board.restUntil = this.#pace.claim(session.channelId, route, now);
      if (board.restUntil !== 0) return;
    }
    this.#inBackground(
      this.#writing(board, () => this.#redraw(board, session, route)),
      session.id,
    );
  }

  async #redraw(board: Board, session: Session, route: Route): Promise<void> {
    const { api, metrics } = this.#parts;
    const { messageId } = board;
    try {
      const message = await this.#draw(board, session, (payload) => {
        if (route.by === 'token') return api.editOriginal(route.token, payload);
        if (route.by === 'channel') return api.edit(session.channelId, route.messageId, payload);
        return api.post(session.channelId, payload);
      });
      if (route.by === 'post') this.#adopt(board, session, { message, token: null }, session.version);
      else this.#shown(board, messageId, session.version);
      metrics.boardEdits.inc({ outcome: route.by });
    } catch (error) {
      metrics.boardEdits.inc({ outcome: 'failed' });
      // If the board moved meanwhile, the failure was the old message's.
      if (board.messageId === messageId) this.#recover(board, session, route, error);
    }
  }

  /** Each permanent failure closes the way that it came by, so none is ever repeated. */
  #recover(board: Board, session: Session, route: Route, error: unknown): void {
    const { referee, log, now } = this.#parts;
    const failure = classify(error);
    log[failure === 'bug' ? 'error' : 'debug']({ sessionId: session.id, failure, error }, 'A board was not written');
    board.isUnsaved = true;
    if (failure === 'passing') {
      const waitMs = Math.max(retryAfterMs(error), FIRST_RETRY_MS * 2 ** board.failures++);
      board.restUntil = now() + Math.min(waitMs, LONGEST_REST_MS);
    } else if (failure === 'channelGone') {
      this.#giveUp(board, referee.close(session.id, 'stopped'));
    } else if (failure === 'messageGone' && route.by !== 'post') {
      board.messageId = null;
      board.token = null;
    } else if (failure === 'tokenDead' && route.by === 'token') {
      if (board.token === route.token) board.token = null;
    } else if (route.by === 'post') {
      board.abilities.send = false;
    } else {
      this.#giveUp(board, session);
    }
  }

  /** With no way left to write, the game waits for the press that brings a new token. */
  #giveUp(board: Board, session: Session | undefined): void {
    const { referee } = this.#parts;
    if (session && isLive(session)) {
      if (board.isUnseen && board.messageId === null) referee.close(session.id, 'stopped');
      else if (session.status === 'running') referee.pause(session.id);
    }
    board.shownVersion = board.wantedVersion;
    board.isUnsaved = true;
  }

  #shown(board: Board, messageId: string | null, version: number): void {
    if (board.messageId !== messageId) return;
    board.shownVersion = version;
    board.wantedVersion = Math.max(board.wantedVersion, version);
    if (isBehind(board)) this.#behind.add(board);
    board.restUntil = this.#parts.now() + REST_AFTER_FRAME_MS;
    board.failures = 0;
    board.isUnsaved = true;
  }

  #renewToken(board: Board, messageId: string, token: string | null): void {
    if (board.messageId !== messageId) return;
    board.token = token;
    board.tokenAt = this.#parts.now();
    board.isUnsaved = true;
  }

  /** Of two messages for one session the newer is the board, whichever request finished first. */
  #adopt(
    board: Board,
    session: Session,
    posted: { message: { id: string } } & Pick<Posted, 'token'>,
    version: number,
  ): void {
    const { id } = posted.message;
    if (isOlder(id, board.messageId)) {
      this.#inBackground(this.#remove(board, session, id, posted.token), session.id);
      return;
    }
    if (board.messageId !== null && board.messageId !== id) {
      const oldToken = liveToken(board, this.#parts.now());
      this.#inBackground(this.#remove(board, session, board.messageId, oldToken), session.id);
    }
    board.messageId = id;
    board.isUnseen = false;
    this.#renewToken(board, id, posted.token);
    this.#shown(board, id, version);
    this.book.saveAtOnce(board);
  }

  async #remove(board: Board, session: Session, messageId: string, token: string | null): Promise<void> {
    const { api } = this.#parts;
    try {
      if (token) await api.deleteOriginal(token);
      else if (board.abilities.view) await api.delete(session.channelId, messageId);
    } catch (error) {
      const failure = classify(error);
      if (failure === 'tokenDead' && token) await this.#remove(board, session, messageId, null);
      else if (failure !== 'messageGone') throw error;
    }
  }
}

export function linkTo({ scope, channelId }: Session, messageId: string | null): string {
  const path = [/^\d+$/.test(scope) ? scope : '@me', channelId, messageId].filter(Boolean).join('/');
  return `https://discord.com/channels/${path}`;
}
