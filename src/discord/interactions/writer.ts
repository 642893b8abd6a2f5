// Writes a session's board or panel in answer to an interaction. A press gets its new frame in one request, and what
// changes while a message is being written is merged into one later frame.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Request } from '../../commands/request.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { hasSharedBoard, isLive, isPrivate, type Session } from '../../referee/session.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { isReplyPlanned, noteReplyEnded, noteReplyPlanned } from '../boards/replies.ts';
import type { BoardParts, BoardRunner } from '../boards/runner.ts';
import { type Board, boardMessageOf, isSuperseded, outdated, UNKNOWN_FRAME } from '../boards/state.ts';
import { isPrivateMessage, linkTo, type Payload, textPayload } from '../messages/payload.ts';
import { type Asked, sourceFor } from '../messages/view-source.ts';
import type { JobKind } from '../outbox/runner.ts';
import { liveToken, ORIGINAL, type PrivateAddress } from '../rest/api.ts';
import { failureOf, isInDoubt } from '../rest/errors.ts';
import type { Reply } from './reply.ts';
import { WaitingPanels } from './waiting-panels.ts';

interface LatestMessage extends PrivateAddress {
  /** Frames are numbered as they begin, since their answers may come in another order. */
  frame: number;
  /** Set while the panel shows presses that wait to be played. It is redrawn when one has been. */
  waitsOn?: { request: Asked['request']; panel: string; pendingUpdates: number };
}

/** For this long after a board has moved, its old message is about to be deleted. */
const JUST_MOVED_MS = 10_000;

/** A heat's pad needs one extra redraw, to show the scores once every heat is over. */
function pendingUpdatesIn({ store }: BoardParts, { request, session, panel = '' }: Asked): number {
  const own = (isLive(session) && session.game.panels?.[panel]?.pendingUpdates?.(session.state, request.user)) || 0;
  if (session.heat === 0 || panel !== session.game.crowd?.pad) return own;
  return own + Number(isLive(session) || store.sessions.heatsOf(session).some(({ endedAt }) => endedAt === null));
}

function needsNewMessage(reply: Reply, error: unknown): boolean {
  return reply.stage === 'unanswered' && ['messageGone', 'noAccess'].includes(failureOf(error));
}

export class Writer {
  readonly jobKind: JobKind;
  readonly #parts: BoardParts;
  readonly #boards: BoardRunner;
  /** By session, then by viewer and panel. A restart forgets all but the waiting ones, which can leave a spare message. */
  readonly #latest = new LRUCache<number, Map<string, LatestMessage>>({ max: 5000 });
  /** By the id of each private message being written, the newest redraw that waits for it. */
  readonly #nextRedraws = new Map<string, (() => Promise<void>) | null>();
  /** Private messages that a newer one has replaced. A press on one is answered on the newer. */
  readonly #replacedIds = new LRUCache<string, true>({ max: 1000 });
  readonly #waitingPanels: WaitingPanels;
  readonly #background = new UnderWay();
  #framesBegun = 0;

  constructor(parts: BoardParts, boards: BoardRunner) {
    this.#parts = parts;
    this.#boards = boards;
    this.#waitingPanels = new WaitingPanels(parts);
    this.jobKind = this.#waitingPanels.jobKind((address, asked) => this.#resume(address, asked));
    parts.referee.onChange((changed) => {
      const heats = changed.heat > 0 && !isLive(changed) && parts.store.sessions.heatsOf(changed);
      for (const session of heats ? heats.flatMap(({ id }) => parts.referee.get(id) ?? []) : [changed])
        for (const latest of this.#latest.peek(session.id)?.values() ?? []) this.#redrawIfPlayed(latest, session);
    });
  }

  /** Answers a press on a shared board with the new frame. A press that changed nothing is only acknowledged. */
  async redrawBoard(
    reply: Reply,
    request: Request,
    messageId: string,
    session: Session,
    isUnchanged: boolean,
  ): Promise<void> {
    const boards = this.#boards;
    const boardBeforePress = this.#noteInteraction(request, session);
    if (isSuperseded(boardBeforePress, messageId)) {
      if (this.#isOutOfReach(request, session)) return this.postBoard(reply, request, session);
      return this.#answerOnOldBoard(reply, session, boardMessageOf(boardBeforePress)?.id ?? messageId);
    }
    const board = this.#notePressed(session, messageId, isUnchanged);

    // The runner reposts a buried board. During a write, it sends one more frame for all the presses that came meanwhile.
    const isLeftToRunner = board.isBuried || board.state.is === 'writing';
    if (isUnchanged || isLeftToRunner) {
      await reply.acknowledge();
      // If Discord had an answer already, this token may lead to another message than the board.
      const token = reply.earlierAnswer ? null : reply.token;
      boards.note(session.id, { type: 'acknowledged', messageId, token, wantsFrame: !isUnchanged });
      return;
    }
    const send = (payload: Payload): Promise<void> => reply.update(payload);
    try {
      await boards.whileWriting(session.id, async () => {
        const { shown } = await boards.sendFrame(session, send, reply);
        if (!reply.earlierAnswer) boards.note(session.id, { type: 'edited', messageId, token: reply.token, shown });
      });
    } catch (error) {
      // The move counted, so it must be seen. A new message stands in for a deleted one, and reopens a thread.
      if (!needsNewMessage(reply, error)) throw error;
      await this.postBoard(reply, request, session);
    }
  }

  /** For use in a batch, so that `postBoard` needs no commit of its own before it sends. */
  planBoard(reply: Reply, request: Request, session: Session): void {
    if (reply.stage === 'unanswered')
      noteReplyPlanned(this.#parts, this.#boards.get(session.id), request.abilities, reply.token);
  }

  /** Makes the reply the session's shared board, in place of any older one. `first` sends what must come before it. */
  postBoard(reply: Reply, request: Request, session: Session, first?: () => Promise<unknown>): Promise<void> {
    const [boards, { store, now }, { id }] = [this.#boards, this.#parts, session];
    this.#noteInteraction(request, session);
    return boards.whilePosting(id, async () => {
      if (first) await first();
      if (reply.stage === 'unanswered' && !isReplyPlanned(store, id, reply.token)) {
        // A full disk must not keep a board from being seen.
        await store.write(() => this.planBoard(reply, request, session)).catch(() => {});
      }
      try {
        const { sent, shown } = await boards.sendFrame(session, (payload) => reply.publicly(payload), reply);
        const message = { id: sent.message.id, token: sent.path === ORIGINAL ? reply.token : null, tokenAt: now() };
        // Discord can force a reply private. The channel then still needs a board of its own.
        if (!isPrivateMessage(sent.message))
          boards.note(id, { type: 'found', message, shown: reply.earlierAnswer ? outdated(shown) : shown });
        noteReplyEnded(store, id, reply.token);
        const canPost = request.abilities.view && request.abilities.send;
        if (!boardMessageOf(boards.get(id)) && !canPost && !session.ownerId && isLive(session)) {
          boards.note(id, { type: 'firstPostRefused' });
          await reply.replace(sent, textPayload(wordsFor(request).common.forcedPrivate()));
        }
      } catch (error) {
        // Only an outright refusal shows that no copy of the reply got through.
        if (reply.stage === 'unanswered' && !isInDoubt(error)) noteReplyEnded(store, id, reply.token);
        if (session.version === 1) boards.note(id, { type: 'firstPostRefused' });
        throw error;
      }
    });
  }

  /** The shared board's message id, once any reply that is to become the board has had until `timeout` to arrive. */
  async messageIdOf({ id }: Session, timeout: Promise<unknown>): Promise<string | undefined> {
    await Promise.race([this.#boards.postsOf(id), timeout]);
    return boardMessageOf(this.#boards.get(id))?.id;
  }

  /** Sends a private message, or replaces the one with this id, and deletes the last that showed the same. */
  async postPrivately(reply: Reply, asked: Asked, replacedId?: string): Promise<void> {
    const spare = await this.#draw(asked, reply, async (payload) => {
      if (replacedId) return this.#update(reply, replacedId, payload);
      const posted = await reply.privately(payload);
      return posted && { id: posted.message.id, token: reply.token, tokenAt: this.#parts.now(), path: posted.path };
    });
    await this.#delete(spare);
  }

  /** Answers a press on a private board or a panel by redrawing it. */
  async redrawPanel(reply: Reply, messageId: string, asked: Asked & { request: Request }): Promise<void> {
    const { request, session } = asked;
    if (hasSharedBoard(session)) this.#noteInteraction(request, session);
    // A game that is played from panels would otherwise pause for want of a board. A press that is on no panel is on a
    // board that Discord forced to be private, as it would a new one.
    const needsBoard =
      asked.panel !== undefined &&
      session.status === 'running' &&
      hasSharedBoard(session) &&
      !session.game.duel?.isPlayedApart;
    if (needsBoard && reply.stage === 'unanswered' && this.#isOutOfReach(request, session)) {
      // The board is the answer itself, since only that gives it a token. The panel follows it.
      await this.postBoard(reply, request, session);
      return request.message?.isPrivate ? this.postPrivately(reply, asked) : undefined;
    }
    // Once a shared game is over, its panel must stay above the result or the next round.
    const mayMove = request.message?.isPrivate && (isLive(session) || isPrivate(session));
    // This is judged before any wait, during which the game may end.
    const isBuried = mayMove && this.#parts.chat.buriesPad(request.place.channelId, messageId);
    if (this.#nextRedraws.has(messageId) && reply.stage === 'unanswered') await reply.acknowledge();
    await this.#inOrder(messageId, async () => {
      const newest = reply.stage === 'unanswered' ? asked : this.#newest(asked);
      try {
        if (isBuried || this.#replacedIds.has(messageId)) await this.#repostPanel(reply, messageId, newest);
        else await this.#draw(newest, reply, (payload) => this.#update(reply, messageId, payload));
      } catch (error) {
        if (request.message?.isPrivate && needsNewMessage(reply, error)) return this.postPrivately(reply, newest);
        // The move counted though its answer was late or lost, and an earlier token can still show it.
        const earlier = this.#latestOf(session).get(keyOf(asked));
        if (earlier && ['tooLate', 'tryLater'].includes(failureOf(error))) await this.#editWaiting(earlier, asked);
        throw error;
      }
    });
  }

  drain(): Promise<void> {
    return this.#background.drain();
  }

  /** Whether only a new reply can show the shared board, as in a chat without the bot once its token has expired. */
  #isOutOfReach({ abilities }: Request, { id }: Session): boolean {
    const board = this.#boards.get(id);
    return !abilities.view && board.state.is !== 'writing' && !liveToken(boardMessageOf(board), this.#parts.now());
  }

  #hasJustMovedTo(messageId: string): boolean {
    return this.#parts.now() - SnowflakeUtil.timestampFrom(messageId) < JUST_MOVED_MS;
  }

  /** The move has counted, and the runner shows it on the new board. */
  async #answerOnOldBoard(reply: Reply, session: Session, newId: string): Promise<void> {
    // Others may be about to press the old message too, so it keeps its buttons.
    if (this.#hasJustMovedTo(newId)) return reply.acknowledge();
    const t = wordsFor(this.#parts.referee.viewContext(session));
    await reply.update(textPayload(t.common.boardMoved({ link: linkTo(session, newId) }))).catch((error: unknown) => {
      if (failureOf(error) !== 'messageGone') throw error;
      return reply.acknowledge();
    });
  }

  /** Answers a press on a buried or replaced private message with a new one, unless one has just been posted. */
  async #repostPanel(reply: Reply, buriedId: string, asked: Asked): Promise<void> {
    const messages = this.#latestOf(asked.session);
    const latest = messages.get(keyOf(asked));
    if (latest && this.#replacedIds.has(buriedId) && this.#hasJustMovedTo(latest.id)) {
      if (reply.stage === 'unanswered') await reply.acknowledge();
      return this.#inOrder(latest.id, () => this.#edit(latest, asked));
    }
    // It may have shown another panel, in which case posting this one does not delete it.
    const [otherKey = '', other] = [...messages].find(([, each]) => each.id === buriedId && each !== latest) ?? [];
    await this.postPrivately(reply, asked);
    this.#replacedIds.set(buriedId, true);
    messages.delete(otherKey);
    await this.#delete(other);
  }

  async #delete(spare: PrivateAddress | undefined): Promise<void> {
    const { api, log, now } = this.#parts;
    if (!spare || !liveToken(spare, now())) return;
    this.#replacedIds.set(spare.id, true);
    this.#waitingPanels.forget(spare.id);
    await api.deleteByToken(spare.token, spare.path).catch((error) => log.debug({ error }, 'A private message stays'));
  }

  #noteInteraction(request: Request, session: Session): Board {
    this.#resumeSeries(request, session);
    return this.#boards.note(session.id, { type: 'contacted', version: session.version, abilities: request.abilities });
  }

  /** A series that was shut out of its channel waits for a press, but its players press in its rounds. */
  #resumeSeries({ abilities, user }: Asked['request'], { roundOf }: Session): void {
    if (roundOf === null || !abilities.view || !abilities.send) return;
    const { view, send } = this.#boards.get(roundOf).abilities;
    if (view && send) return;
    const series = this.#parts.referee.visit(roundOf, user.id);
    if (series) this.#boards.note(roundOf, { type: 'contacted', version: series.version, abilities });
  }

  /** Records the pressed message as the board. After a move, one that chat has pushed up is marked to be posted again. */
  #notePressed(session: Session, id: string, isUnchanged: boolean): Board {
    const boards = this.#boards;
    if (id !== boardMessageOf(boards.get(session.id))?.id)
      boards.note(session.id, { type: 'found', message: { id, token: null, tokenAt: 0 }, shown: UNKNOWN_FRAME });
    if (!isUnchanged && isLive(session) && this.#parts.chat.buriesBoard(session.channelId, id))
      boards.note(session.id, { type: 'buried' });
    return boards.get(session.id);
  }

  #newest(asked: Asked): Asked {
    return { ...asked, session: this.#parts.referee.get(asked.session.id) ?? asked.session };
  }

  #latestOf({ id }: Session): Map<string, LatestMessage> {
    const messages = this.#latest.get(id) ?? new Map();
    this.#latest.set(id, messages);
    return messages;
  }

  async #update(reply: Reply, id: string, payload: Payload): Promise<PrivateAddress | undefined> {
    await reply.update(payload);
    return reply.earlierAnswer === 'foreign'
      ? undefined
      : { id, token: reply.token, tokenAt: this.#parts.now(), path: ORIGINAL };
  }

  /** An edit keeps the message's frame number, so that a new message which is on its way still replaces this one. */
  async #edit({ id, token, tokenAt, path, frame }: LatestMessage, asked: Asked): Promise<void> {
    const { api, now } = this.#parts;
    if (!liveToken({ token, tokenAt }, now())) return;
    async function send(payload: Payload): Promise<PrivateAddress> {
      await api.editByToken(token, path, payload);
      return { id, token, tokenAt, path };
    }
    await this.#draw(this.#newest(asked), undefined, send, frame);
  }

  /** Sends one frame. If two messages now show the same thing, it gives the one with the older frame. */
  async #draw(
    asked: Asked,
    awaitedBy: Reply | undefined,
    send: (payload: Payload) => Promise<PrivateAddress | undefined>,
    frame = ++this.#framesBegun,
  ): Promise<PrivateAddress | undefined> {
    const { referee, present } = this.#parts;
    const { request, session, panel } = asked;
    if (awaitedBy) this.#resumeSeries(request, session);
    const source = asked.source ?? sourceFor(referee, request, asked);
    const audience = { scope: session.scope, abilities: request.abilities, awaitedBy };
    const address = await (typeof source === 'string' ? send(textPayload(source)) : present(source, audience, send));
    if (!address) return undefined;
    const messages = this.#latestOf(session);
    // The message may have shown another panel until now.
    for (const [key, { id }] of messages) if (id === address.id && key !== keyOf(asked)) messages.delete(key);
    const other = messages.get(keyOf(asked));
    if (other && other.frame > frame) return other.id === address.id ? undefined : address;
    const pendingUpdates = pendingUpdatesIn(this.#parts, asked);
    const latest = {
      ...address,
      frame,
      waitsOn: panel && pendingUpdates > 0 ? { request, panel, pendingUpdates } : undefined,
    };
    messages.set(keyOf(asked), latest);
    this.#waitingPanels.noteDrawn(address, asked, latest.waitsOn !== undefined);
    if (latest.waitsOn) this.#redrawIfPlayed(latest, this.#newest(asked).session);
    return other?.id === address.id ? undefined : other;
  }

  #redrawIfPlayed(latest: LatestMessage, session: Session): void {
    const { waitsOn } = latest;
    if (!waitsOn || pendingUpdatesIn(this.#parts, { ...waitsOn, session }) >= waitsOn.pendingUpdates) return;
    latest.waitsOn = undefined;
    // If a press on this message made the change, its answer goes first and is the only frame needed.
    const redrawn = nextTurn().then(async () => {
      // A press that waits for this message draws the newest state anyway, and perhaps another panel.
      if (this.#nextRedraws.get(latest.id)) return;
      await this.#inOrder(latest.id, () => this.#editWaiting(latest, { ...waitsOn, session }));
    });
    this.#background.add(
      redrawn.catch((error: unknown) => this.#parts.log.debug({ error }, 'A panel stays as it was')),
    );
  }

  async #editWaiting(latest: LatestMessage, asked: Asked): Promise<void> {
    const messages = this.#latestOf(asked.session);
    // A frame that was sent meanwhile has a redraw of its own if it is out of date.
    if (messages.get(keyOf(asked)) !== latest) return;
    try {
      await this.#edit(latest, asked);
    } catch (error) {
      if (failureOf(error) !== 'tryLater' || messages.get(keyOf(asked)) !== latest) throw error;
      messages.delete(keyOf(asked));
      this.#waitingPanels.wake(latest.id);
    }
  }

  /** Redraws a panel that a restart or a failure left waiting, unless its player has pressed since. */
  async #resume(address: PrivateAddress, asked: Asked): Promise<void> {
    const messages = this.#latestOf(asked.session);
    const isDrawn = messages.has(keyOf(asked)) || [...messages.values()].some(({ id }) => id === address.id);
    if (!isDrawn && !this.#nextRedraws.has(address.id))
      await this.#inOrder(address.id, () => this.#edit({ ...address, frame: 0 }, asked));
  }

  /** One redraw of a message runs at a time. Of those that come meanwhile, only the last runs. */
  async #inOrder(messageId: string, redraw: () => Promise<void>): Promise<void> {
    if (this.#nextRedraws.has(messageId)) {
      this.#nextRedraws.set(messageId, redraw);
      return;
    }
    const errors: unknown[] = [];
    for (let next: typeof redraw | null | undefined = redraw; next; next = this.#nextRedraws.get(messageId)) {
      this.#nextRedraws.set(messageId, null);
      await next().catch((error: unknown) => errors.push(error));
    }
    this.#nextRedraws.delete(messageId);
    if (errors.length > 0) throw errors[0];
  }
}

function keyOf({ request, panel = '' }: Asked): string {
  return `${request.user.id} ${panel}`;
}
