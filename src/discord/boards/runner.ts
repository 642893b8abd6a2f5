// Keeps each shared board up to date. Whatever happens to a board is told to `note`, and `runDue` sends the frames that
// no interaction's answer has carried.
import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { BOARD_REPLY } from '../../db/outbox.ts';
import type { Store } from '../../db/store.ts';
import type { Referee } from '../../referee/referee.ts';
import { hasSharedBoard, type Session } from '../../referee/session.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import type { Payload } from '../messages/payload.ts';
import type { Audience, Present } from '../messages/present.ts';
import { boardSource } from '../messages/view-source.ts';
import { deleteMessage } from '../outbox/messages.ts';
import { type Api, lostItsEmbed, newNonce, ORIGINAL } from '../rest/api.ts';
import { failureOf, isInDoubt, retryAfterMs } from '../rest/errors.ts';
import { REQUEST_TIMEOUT_MS } from '../rest/pipeline.ts';
import type { Chat } from './chat.ts';
import { BoardMemory } from './memory.ts';
import { Pacing } from './pacing.ts';
import { needsSendSlot, plan, type Write } from './plan.ts';
import { type Board, boardMessageOf, isTrying, type Message, outdated, spareMessage, UNKNOWN_FRAME } from './state.ts';
import { after, type BoardEvent } from './transitions.ts';

const MAX_EDITS_AT_ONCE = 64;
/** A board that was reposted below chat leaves its old message this long, for the presses that are on their way to it. */
const LINGER_MS = 3000;
/** The bot's clock matches Discord's only to a second or two. */
const CLOCK_SLACK_MS = 2500;
/** As the metrics name them. */
const WRITE_NAMES = { editByToken: 'token', editByChannel: 'channel', post: 'post' } as const;

export interface BoardParts {
  api: Api;
  store: Store;
  referee: Referee;
  present: Present;
  chat: Chat;
  metrics: Metrics;
  log: Logger;
  now(): number;
}

export class BoardRunner {
  /** By session id, on the uptime clock: since when frames have been sent to a board with none arriving. */
  readonly tryingSince: Map<number, number> = new Map();
  readonly #parts: BoardParts;
  readonly #memory: BoardMemory;
  readonly #pacing = new Pacing();
  /** Requests that no interaction waits for. */
  readonly #background = new UnderWay();
  /** By session id, the writes that make a new message. */
  readonly #posts = new Map<number, UnderWay>();
  /** A spare message that cannot be deleted turns up again at each press on it, and one try is enough. */
  readonly #deletedIds = new LRUCache<string, true>({ max: 1000 });
  #clockStops = 0;
  #isBotRouteSpent = false;

  constructor(parts: BoardParts) {
    this.#parts = parts;
    this.#memory = new BoardMemory(parts.store);
    parts.referee.onChange((session) => {
      const { id, version, roundOf } = session;
      if (!hasSharedBoard(session)) return;
      // A round starts without a press, so the bot's permissions are copied from its series' board.
      if (roundOf && version === 1)
        this.note(id, { type: 'contacted', version, abilities: this.get(roundOf).abilities });
      else this.note(id, { type: 'saved', version });
    });
  }

  get waitingCount(): number {
    return this.#memory.queue.size;
  }

  get(sessionId: number): Board {
    return this.#memory.get(sessionId);
  }

  /** Whether the bot can send a message of its own in the session's channel. */
  canPost(sessionId: number): boolean {
    const { sessions, servers } = this.#parts.store;
    const { view, send } = this.get(sessionId).abilities;
    return view && send && !servers.isRemoved(sessions.get(sessionId)?.scope ?? '');
  }

  note(sessionId: number, event: BoardEvent): Board {
    const now = this.#parts.now();
    const old = this.get(sessionId);
    const board = after(old, event, now);
    this.#memory.replace(old, board, now);
    if (!isTrying(board)) this.tryingSince.delete(sessionId);
    else if (!this.tryingSince.has(sessionId)) this.tryingSince.set(sessionId, this.#parts.referee.uptime.now());
    const spare = event.type === 'found' && spareMessage(old, event.message);
    if (spare) this.#background.add(this.#deleteSpare(old, spare).catch((error) => this.#warn(sessionId, error)));
    if (board.nonce !== old.nonce || (event.type === 'found' && board !== old)) this.#memory.saveSoon(sessionId);
    // Only `runDue` takes a rate-limit slot, so boards are served in order.
    if (board.state.is === 'cutOff' && event.type === 'writeEnded') this.#advance(sessionId, false);
    else if (board.state.is === 'awaited' && old.state.is !== 'awaited') this.#advance(sessionId, false);
    return board;
  }

  /** Notes that the games' clocks have stood still, so that any time in a frame still on its way is wrong. */
  noteClockStop(): void {
    this.#clockStops += 1;
  }

  /** Starts no other frame of this board until `work` has ended. Every `sendFrame` is called within it. */
  whileWriting(sessionId: number, work: () => Promise<void>): Promise<void> {
    this.note(sessionId, { type: 'writeBegan' });
    return work().finally(() => {
      if (this.note(sessionId, { type: 'writeEnded' }).state.is !== 'writing') this.#posts.delete(sessionId);
    });
  }

  /** `whileWriting`, for work that makes a new message. */
  whilePosting(sessionId: number, work: () => Promise<void>): Promise<void> {
    const writing = this.whileWriting(sessionId, work);
    const posts = this.#posts.get(sessionId) ?? new UnderWay();
    this.#posts.set(sessionId, posts);
    posts.add(Promise.allSettled([writing]));
    return writing;
  }

  /** Draws the session and sends it. The caller notes which message now shows that frame. */
  async sendFrame<Sent>(
    session: Session,
    send: (payload: Payload) => Promise<Sent>,
    awaitedBy?: Audience['awaitedBy'],
  ): Promise<{ sent: Sent; shown: Board['shown'] }> {
    const { present, referee } = this.#parts;
    const { id, scope } = session;
    const { abilities } = this.get(id);
    const startedAt = performance.now();
    const clockStopsBefore = this.#clockStops;
    // `present` narrows this copy if Discord refuses a picture or an embed.
    const audience = { scope, abilities: { ...abilities }, awaitedBy };
    const context = referee.viewContext(session);
    // A view that asks for a time shows a countdown, which goes wrong if the games' clocks stop.
    let hasTime = false;
    const toUnixMs = (sessionMs: number): number => {
      hasTime = session.status === 'running';
      return context.toUnixMs(sessionMs);
    };
    // `present` gets the game's view of the board from this.
    const source = boardSource(session, { ...context, toUnixMs });
    try {
      const sent = await present(source, audience, send);
      const isReduced = audience.abilities.attach !== abilities.attach || audience.abilities.embed !== abilities.embed;
      if (isReduced && this.get(id).abilities === abilities)
        this.note(id, { type: 'abilitiesReduced', abilities: audience.abilities });
      const hasWrongTime = hasTime && clockStopsBefore !== this.#clockStops;
      return { sent, shown: { version: hasWrongTime ? UNKNOWN_FRAME.version : session.version, hasTime } };
    } catch (error) {
      // A write that got no answer may still arrive, on top of a newer frame.
      if (isInDoubt(error)) this.note(id, { type: 'doubted' });
      throw error;
    } finally {
      // The request was sent twice, and its first copy may still arrive.
      if (performance.now() - startedAt >= REQUEST_TIMEOUT_MS) this.note(id, { type: 'doubted' });
    }
  }

  /** Resolves once a new message or nonce that has been noted is on disk. */
  whenSaved(sessionId: number): Promise<void> {
    return this.#memory.whenSaved(sessionId);
  }

  async postsOf(sessionId: number): Promise<void> {
    await this.#posts.get(sessionId)?.drain();
  }

  /** Starts whatever is due, for the board that has waited longest first. */
  runDue(): void {
    this.#isBotRouteSpent = false;
    for (const sessionId of this.#memory.queue.walk(() => this.#isBotRouteFree())) this.#advance(sessionId, true);
  }

  /** For when the reason to wait has gone, as at the end of an outage. */
  endCooldowns(): void {
    for (const sessionId of this.#memory.heldIds()) this.note(sessionId, { type: 'cooldownEnded' });
  }

  save(): void {
    this.#memory.saveAll(this.#parts.now());
  }

  drain(): Promise<void> {
    return this.#background.drain();
  }

  /** Once false, it stays so until the next `runDue`: a slot that came free meanwhile would go to a later board. */
  #isBotRouteFree(): boolean {
    const { api, now } = this.#parts;
    this.#isBotRouteSpent ||=
      this.#background.size >= MAX_EDITS_AT_ONCE ||
      !this.#pacing.isBotRouteFree(now()) ||
      !api.rest.globalLimit.hasRoom();
    return !this.#isBotRouteSpent;
  }

  #hasSendSlot({ sessionId, channelId }: Board, isByToken: boolean, mayTakeSendSlot: boolean): boolean {
    const hasRoom = isByToken ? this.#background.size < MAX_EDITS_AT_ONCE : this.#isBotRouteFree();
    const hasSendSlot = mayTakeSendSlot && hasRoom && this.#pacing.hasSendSlot(channelId, isByToken, this.#parts.now());
    if (!hasSendSlot && !isByToken) this.#memory.queue.setParked(sessionId, true);
    return hasSendSlot;
  }

  /** A round's place in its channel: its board's id, or for heats an id from when they began or ended. */
  #positionOf(roundIds: readonly number[]): string | undefined {
    const rounds = roundIds.flatMap((id) => this.#parts.store.sessions.get(id) ?? []);
    const [first] = rounds;
    if (!first?.heat) return first && boardMessageOf(this.get(first.id))?.id;
    const isOver = rounds.every(({ endedAt }) => endedAt !== null);
    const at = isOver ? Math.max(...rounds.map(({ endedAt }) => endedAt ?? 0)) : first.startedAt;
    return String(SnowflakeUtil.generate({ timestamp: at - CLOCK_SLACK_MS, increment: 0n }));
  }

  /** Never throws, so that one board holds up neither the others nor a press. */
  #advance(sessionId: number, mayTakeSendSlot: boolean): void {
    const { referee, store } = this.#parts;
    const [board, now] = [this.get(sessionId), this.#parts.now()];
    let session: Session | undefined;
    try {
      const step = plan(board, now, {
        hasSendSlot: (isByToken) => this.#hasSendSlot(board, isByToken, mayTakeSendSlot),
        hasUnconfirmedReply: () => store.outbox.about(BOARD_REPLY, String(sessionId)).length > 0,
        game: () => (session ??= referee.get(sessionId)),
        isServerRemoved: () => session !== undefined && store.servers.isRemoved(session.scope),
        followedId: () => this.#positionOf(session?.game.series?.follows(session.state) ?? []),
      });
      switch (step.do) {
        case 'wait':
          return;
        case 'recheck':
          this.note(sessionId, { type: 'recheckDue' });
          this.#advance(sessionId, mayTakeSendSlot);
          return;
        case 'keep': {
          const shown = { ...board.shown, version: board.wantedVersion };
          this.note(sessionId, { type: 'edited', messageId: boardMessageOf(board)?.id, shown });
          return;
        }
        case 'pause':
        case 'close':
        case 'leave':
          if (step.do === 'pause') referee.pause(sessionId);
          if (step.do === 'close') referee.close(sessionId, 'stopped');
          this.note(sessionId, { type: 'gaveUp' });
          return;
        default: {
          if (needsSendSlot(board, 'token' in step)) this.#pacing.takeSendSlot(board.channelId, 'token' in step, now);
          const drawn = session;
          const during = step.do === 'post' ? 'whilePosting' : 'whileWriting';
          if (drawn) this.#background.add(this[during](sessionId, () => this.#redraw(board, drawn, step)));
        }
      }
    } catch (error) {
      this.#warn(sessionId, error);
      this.note(sessionId, { type: 'stalled' });
    }
  }

  /** `board` is as it was when the write was planned. */
  async #redraw(board: Board, session: Session, write: Write): Promise<void> {
    const { api, metrics, log } = this.#parts;
    const { sessionId, channelId } = board;
    try {
      if (write.do === 'post') {
        await this.#post(board, session);
      } else {
        if (board.isBuried) this.note(sessionId, { type: 'repostSkipped' });
        const { shown } = await this.sendFrame(session, (payload) =>
          'token' in write
            ? api.editByToken(write.token, ORIGINAL, payload)
            : api.edit(channelId, write.messageId, payload),
        );
        this.note(sessionId, { type: 'edited', messageId: boardMessageOf(board)?.id, shown });
      }
      metrics.boardEdits.inc({ outcome: WRITE_NAMES[write.do] });
    } catch (error) {
      const failure = failureOf(error);
      metrics.boardEdits.inc({ outcome: 'failed' });
      log[failure === 'bug' ? 'error' : 'debug']({ sessionId, failure, error }, 'A board was not written');
      // Each press brings its own abilities. After one, or with a new message, the failure no longer applies.
      const latest = this.get(sessionId);
      if (boardMessageOf(latest)?.id !== boardMessageOf(board)?.id || latest.abilities !== board.abilities) return;
      this.note(sessionId, { type: 'failed', write, failure, retryAfterMs: retryAfterMs(error) });
    }
  }

  async #post({ sessionId, channelId, nonce: usedNonce }: Board, session: Session): Promise<void> {
    const nonce = usedNonce ?? newNonce();
    const { sent, shown } = await this.sendFrame(session, async (payload) => {
      this.note(sessionId, { type: 'postSent', nonce });
      await this.whenSaved(sessionId);
      const message = await this.#parts.api.post(channelId, payload, nonce);
      // Under a nonce that it has seen, Discord gives back the message that it made then, with that time's frame.
      return { id: message.id, showsFrame: usedNonce === null && !lostItsEmbed(payload, message) };
    });
    const message = { id: sent.id, token: null, tokenAt: 0 };
    this.note(sessionId, { type: 'found', message, shown: sent.showsFrame ? shown : outdated(shown) });
  }

  /** It is tried at once, so that a channel shows one board. The outbox takes over if Discord cannot be reached. */
  async #deleteSpare({ channelId, abilities, isBuried }: Board, { id, token, tokenAt }: Message): Promise<void> {
    const { api, store, now } = this.#parts;
    if (this.#deletedIds.has(id)) return;
    this.#deletedIds.set(id, true);
    const address = { channelId, messageId: abilities.view ? id : null, token, tokenAt };
    if (isBuried) return store.write(() => store.outbox.addDeletion(address, now() + LINGER_MS));
    try {
      await deleteMessage(api, address, now());
    } catch (error) {
      if (failureOf(error) !== 'tryLater') throw error;
      await store.write(() => store.outbox.addDeletion(address));
    }
  }

  #warn(sessionId: number, error: unknown): void {
    this.#parts.log.warn({ sessionId, error }, 'A board could not be kept up');
  }
}
