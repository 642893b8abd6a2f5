// The only code that changes a board: it does what the plan says, and takes what happened back in.
import type { Store } from '../../db/store.ts';
import type { Referee } from '../../referee/referee.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { type Api, newNonce, REQUEST_TIMEOUT_MS } from '../connection/api.ts';
import { classify, isInDoubt } from '../connection/failures.ts';
import type { Gate } from '../connection/gate.ts';
import type { Audience, Present } from '../messages/fallbacks.ts';
import type { Payload } from '../messages/payload.ts';
import { boardSource } from '../messages/view-source.ts';
import { BoardMemory } from './memory.ts';
import { Pacing } from './pacing.ts';
import { needsTurn, plan, type Write } from './plan.ts';
import { type DeleteSpare, eventOfFailure, eventsOfAnswer, sendWrite, spareDeleter, WRITE_NAMES } from './requests.ts';
import { type Board, isTrying, messageOf, spareMessage } from './state.ts';
import { after, type BoardEvent } from './transitions.ts';

const MAX_EDITS_AT_ONCE = 64;

export interface BoardParts {
  api: Api;
  gate: Gate;
  store: Store;
  referee: Referee;
  present: Present;
  metrics: Metrics;
  log: Logger;
  now(): number;
  /** For pacing, which a step of the wall clock must not upset. */
  wakingNow(): number;
}

/** One way to send a frame, and what its success or failure means for the board. */
export interface Delivery<Sent> {
  awaitedBy?: Audience['awaitedBy'];
  send(payload: Payload): Promise<Sent>;
  sent(result: Sent, shown: Board['shown']): BoardEvent[];
  failed?(error: unknown): BoardEvent[];
}

export class BoardRunner {
  /** By session id, on the uptime clock: since when frames have been sent to a board with none arriving. */
  readonly tryingSince: Map<number, number> = new Map();
  readonly #parts: BoardParts;
  readonly #memory: BoardMemory;
  readonly #pacing = new Pacing();
  /** Requests that no interaction waits for. */
  readonly #background = new UnderWay();
  /** By session id, the writes of boards that have no message yet. */
  readonly #firstPosts = new Map<number, UnderWay>();
  readonly #deleteSpare: DeleteSpare;
  #stoppages = 0;
  #isBotRouteSpent = false;

  constructor(parts: BoardParts) {
    this.#parts = parts;
    this.#deleteSpare = spareDeleter(parts.api);
    this.#memory = new BoardMemory(parts.store);
    parts.referee.onChange((session) => {
      const { id, version, roundOf } = session;
      // No interaction begins a round, so its series says what the bot may do there.
      if (roundOf && version === 1)
        this.note(id, { type: 'contacted', version, abilities: this.get(roundOf).abilities });
      else if (!isPrivate(session)) this.note(id, { type: 'saved', version });
    });
  }

  get waitingCount(): number {
    return this.#memory.line.size;
  }

  get(sessionId: number): Board {
    return this.#memory.get(sessionId);
  }

  note(sessionId: number, event: BoardEvent): Board {
    const now = this.#parts.now();
    const old = this.get(sessionId);
    const board = after(old, event, now);
    this.#memory.replace(old, board, now);
    if (!isTrying(board)) this.tryingSince.delete(sessionId);
    else if (!this.tryingSince.has(sessionId)) this.tryingSince.set(sessionId, this.#parts.referee.uptime.now());
    const spare = event.type === 'found' && spareMessage(old, event.message);
    if (spare) this.#background.add(this.#deleteSpare(old, spare, now).catch((error) => this.#warn(sessionId, error)));
    const isNewReply = event.type === 'replySent' && !this.#memory.hasStoredReply(sessionId, event.token);
    const isPost = (event.type === 'postSent' || event.type === 'found') && board !== old;
    if (isNewReply || isPost) this.#memory.saveSoon(sessionId);
    // A turn is had only in `runDue`, so that nobody passes the line.
    if (board.state.is === 'cutOff' && event.type === 'writeEnded') this.#advance(sessionId, false);
    else if (board.state.is === 'awaited' && old.state.is !== 'awaited') this.#advance(sessionId, false);
    return board;
  }

  /** Notes that the games' clocks have stood still, so that any time in a frame still on its way is wrong. */
  noteStoppage(): void {
    this.#stoppages += 1;
  }

  /** Draws and sends one frame, and throws if that fails. */
  write<Sent>(session: Session, delivery: Delivery<Sent>): Promise<void> {
    const board = this.note(session.id, { type: 'writeBegan' });
    const writing = this.#deliver(board, session, delivery);
    if (!messageOf(board)) {
      const posts = this.#firstPosts.get(session.id) ?? new UnderWay();
      this.#firstPosts.set(session.id, posts);
      posts.add(Promise.allSettled([writing]));
    }
    return writing;
  }

  /** Starts no frame during work that must come before a reply's own, which would otherwise be a second message. */
  async holdDuring(sessionId: number, work: () => Promise<void>): Promise<void> {
    this.note(sessionId, { type: 'writeBegan' });
    await work().finally(() => this.note(sessionId, { type: 'writeEnded' }));
  }

  /** A post must wait for this, so that its note is on disk first. */
  whenSaved(sessionId: number): Promise<void> {
    return this.#memory.whenSaved(sessionId);
  }

  async firstPostOf(sessionId: number): Promise<void> {
    await this.#firstPosts.get(sessionId)?.drain();
  }

  /** Starts whatever is due, for the board that has waited longest first. */
  runDue(): void {
    this.#isBotRouteSpent = false;
    for (const sessionId of this.#memory.line.walk(() => this.#isBotRouteFree())) this.#advance(sessionId, true);
  }

  /** For when the reason to hold off has gone, as at the end of an outage. */
  endRests(): void {
    for (const sessionId of this.#memory.heldIds()) this.note(sessionId, { type: 'restEnded' });
  }

  save(): void {
    this.#memory.saveAll(this.#parts.now());
  }

  drain(): Promise<void> {
    return this.#background.drain();
  }

  async #deliver<Sent>({ abilities }: Board, session: Session, delivery: Delivery<Sent>): Promise<void> {
    const { present, referee } = this.#parts;
    const { id, scope } = session;
    const [startedAt, stoppages] = [performance.now(), this.#stoppages];
    const audience = { scope, abilities: { ...abilities }, awaitedBy: delivery.awaitedBy };
    const events: BoardEvent[] = [];
    let hasTime = false;
    try {
      const context = referee.viewContext(session);
      const toUnixMs = (sessionMs: number): number => {
        hasTime = session.status === 'running';
        return context.toUnixMs(sessionMs);
      };
      const sent = await present(boardSource(session, { ...context, toUnixMs }), audience, delivery.send);
      const version = hasTime && stoppages !== this.#stoppages ? 0 : session.version;
      events.push(...delivery.sent(sent, { version, hasTime }));
    } catch (error) {
      if (isInDoubt(error)) events.push({ type: 'doubted' });
      events.push(...(delivery.failed?.(error) ?? []));
      throw error;
    } finally {
      const isNarrowed = audience.abilities.attach !== abilities.attach || audience.abilities.embed !== abilities.embed;
      if (isNarrowed && this.get(id).abilities === abilities) events.unshift({ type: 'narrowed', ...audience });
      if (performance.now() - startedAt >= REQUEST_TIMEOUT_MS) events.push({ type: 'doubted' });
      for (const event of events) this.note(id, event);
      if (this.note(id, { type: 'writeEnded' }).state.is !== 'writing') this.#firstPosts.delete(id);
    }
  }

  /** Once refused, it stays so for the beat: a turn that came later in the walk would go to a board further back. */
  #isBotRouteFree(): boolean {
    const { gate, wakingNow } = this.#parts;
    this.#isBotRouteSpent ||=
      this.#background.size >= MAX_EDITS_AT_ONCE || !this.#pacing.isBotRouteFree(wakingNow()) || !gate.hasRoom();
    return !this.#isBotRouteSpent;
  }

  #hasTurn({ sessionId, channelId }: Board, isByToken: boolean, mayTakeTurn: boolean): boolean {
    const hasRoom = isByToken ? this.#background.size < MAX_EDITS_AT_ONCE : this.#isBotRouteFree();
    const hasTurn = mayTakeTurn && hasRoom && this.#pacing.hasTurn(channelId, isByToken, this.#parts.wakingNow());
    if (!hasTurn && !isByToken) this.#memory.line.setParked(sessionId, true);
    return hasTurn;
  }

  /** Never throws, so that one board holds up neither the others nor a press. */
  #advance(sessionId: number, mayTakeTurn: boolean): void {
    const { referee, store, wakingNow } = this.#parts;
    const [board, now] = [this.get(sessionId), this.#parts.now()];
    let session: Session | undefined;
    try {
      const step = plan(board, now, {
        hasTurn: (isByToken) => this.#hasTurn(board, isByToken, mayTakeTurn),
        game: () => (session ??= referee.get(sessionId)),
        isServerRemoved: () => session !== undefined && store.servers.isRemoved(session.scope),
        followedId: () => {
          const roundId = session?.game.series?.follows(session.state);
          return roundId ? messageOf(this.get(roundId))?.id : undefined;
        },
      });
      switch (step.do) {
        case 'wait':
          return;
        case 'recheck':
          this.note(sessionId, { type: 'recheckDue' });
          this.#advance(sessionId, mayTakeTurn);
          return;
        case 'pause':
        case 'close':
        case 'leave':
          if (step.do === 'pause') referee.pause(sessionId);
          if (step.do === 'close') referee.close(sessionId, 'stopped');
          this.note(sessionId, { type: 'gaveUp' });
          return;
        default:
          if (needsTurn(board, 'token' in step)) this.#pacing.takeTurn(board.channelId, 'token' in step, wakingNow());
          if (session) this.#background.add(this.#redraw(board, session, step));
      }
    } catch (error) {
      this.#warn(sessionId, error);
      this.note(sessionId, { type: 'stalled' });
    }
  }

  #redraw(board: Board, session: Session, write: Write): Promise<void> {
    const { api, metrics, log } = this.#parts;
    const { sessionId } = board;
    const nonce = write.do === 'post' && (board.unconfirmed.nonce ?? newNonce());
    return this.write(session, {
      send: async (payload) => {
        const noted = nonce ? this.note(sessionId, { type: 'postSent', nonce }) : board;
        if (nonce) await this.whenSaved(sessionId);
        return sendWrite(api, noted, write, payload);
      },
      sent: (message, shown) => eventsOfAnswer(board, write, message, shown),
      failed: (error) => {
        // Each press brings its own abilities. After one, or after a move, the failure is old news.
        const latest = this.get(sessionId);
        const isNews = messageOf(latest)?.id === messageOf(board)?.id && latest.abilities === board.abilities;
        return isNews ? [eventOfFailure(write, error)] : [];
      },
    }).then(
      () => metrics.boardEdits.inc({ outcome: WRITE_NAMES[write.do] }),
      (error: unknown) => {
        const failure = classify(error);
        metrics.boardEdits.inc({ outcome: 'failed' });
        log[failure === 'bug' ? 'error' : 'debug']({ sessionId, failure, error }, 'A board was not written');
      },
    );
  }

  #warn(sessionId: number, error: unknown): void {
    this.#parts.log.warn({ sessionId, error }, 'A board could not be kept up');
  }
}
