// Carries each kind of `Answer` to Discord.
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Answer } from '../../commands/command.ts';
import type { Request } from '../../commands/request.ts';
import { lines } from '../../games/words.ts';
import { translated, wordsFor } from '../../language/catalogues.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import type { BoardParts } from '../boards/runner.ts';
import { filePayload, isPrivateMessage, linkTo, type Payload, textPayload, withPings } from '../messages/payload.ts';
import type { Audience } from '../messages/present.ts';
import { pageSource, type Subject, sourceFor } from '../messages/view-source.ts';
import { failureOf } from '../rest/errors.ts';
import { type ClipParts, postClip } from './clips.ts';
import type { Notices } from './notices.ts';
import type { Posted, Reply } from './reply.ts';
import type { Writer } from './writer.ts';

/** How long the second of two simultaneous starters waits for the first one's board to link to. */
const LINK_WAIT_MS = 1500;
/** How long after a shared board was shown again another call to show it gets only a link. */
const SHOW_COOLDOWN_MS = 15_000;

function audienceOf(reply: Reply, { place, abilities }: Request): Audience {
  return { scope: place.scope, abilities, awaitedBy: reply };
}

function isOnSharedMessage({ message }: Request): boolean {
  return message?.isPrivate === false;
}

/** A heat has no shared board, so whatever would show that shows the caller's pad. */
function withPadForHeat(answer: Answer): Answer {
  const session = 'board' in answer ? answer.board : 'taken' in answer ? answer.taken : undefined;
  return session?.heat ? { panel: session.game.crowd?.pad ?? '', of: session } : answer;
}

type AnswerParts = BoardParts & ClipParts & { writer: Writer; notices: Notices };

export class Answers {
  readonly #parts: AnswerParts;
  readonly #keysUnderWay = new Set<string>();
  /** By session id. */
  readonly #shownAt = new LRUCache<number, number>({ max: 5000 });

  constructor(parts: AnswerParts) {
    this.#parts = parts;
  }

  /** Works out an answer, and delivers it once that is on disk. Where its board goes is saved in the same commit. */
  async decide(reply: Reply, request: Request, work: () => Answer): Promise<void> {
    const decided = await this.#parts.store.batch(() => {
      const answer = this.#withCooldown(withPadForHeat(work()));
      if ('settled' in answer) this.rememberPrivateBoard(request, answer.leadsTo, request.id);
      if ('board' in answer) {
        this.rememberPrivateBoard(request, answer.board, request.id);
        if (!isPrivate(answer.board) && !answer.note) this.#parts.writer.planBoard(reply, request, answer.board);
      }
      return answer;
    });
    await this.deliver(reply, request, decided);
  }

  /** For use in a batch, so that showing a private board needs no commit of its own. */
  rememberPrivateBoard(request: Request, session: Session, postId: string): void {
    if (isPrivate(session)) this.#parts.sharing.rememberPrivateBoard(request, session, postId);
  }

  async deliver(reply: Reply, request: Request, answer: Answer): Promise<void> {
    const offer = this.#offerToLatecomer(request, answer);
    if (offer) await this.deliver(reply, request, offer);
    else if ('say' in answer) await this.#say(reply, request, answer);
    else if ('board' in answer) await this.#showBoard(reply, request, answer.board, answer.note);
    else if ('becomes' in answer) await this.redraw(reply, request, { session: answer.becomes });
    else if ('settled' in answer) await this.#settle(reply, request, answer.settled, answer.leadsTo);
    else if ('taken' in answer) await this.#pointTo(reply, request, answer);
    else if ('panel' in answer) await this.#showPanel(reply, request, answer.of, answer.panel);
    else if ('page' in answer) await this.#showPage(reply, request, answer);
    else if ('later' in answer) await this.#answerLater(reply, request, answer);
  }

  /** Answers a press by redrawing the message that it was on: a shared board, a private one, or a panel. */
  async redraw(reply: Reply, request: Request, subject: Subject, { isUnchanged = false } = {}): Promise<void> {
    const { session, panel, page } = subject;
    const { message } = request;
    if (!message) return this.decide(reply, request, () => (panel ? { panel, of: session } : { board: session }));
    const isShared = !message.isPrivate;
    if (isShared && !panel) return this.#parts.writer.redrawBoard(reply, request, message.id, session, isUnchanged);
    // What only one person may see never replaces a message that the channel sees.
    if (isShared && panel && !session.game.panels?.[panel]?.isPublic)
      return this.#showPanel(reply, request, session, panel, page);
    return this.#parts.writer.redrawPanel(reply, message.id, { ...subject, request });
  }

  /** For the press on a private panel that ends a game, whose shared board may be far up or out of reach by then. */
  redrawAndPostBoard(reply: Reply, request: Request, subject: Subject): Promise<void> {
    return this.#parts.writer.postBoard(reply, request, subject.session, () => this.redraw(reply, request, subject));
  }

  async postClip(reply: Reply, request: Request, session: Session): Promise<void> {
    const whyNot = await postClip(this.#parts, reply, request, session);
    if (whyNot) await this.#parts.notices.post(reply, request, whyNot);
  }

  #withCooldown(answer: Answer): Answer {
    if (!('board' in answer) || !answer.isShownAgain || isPrivate(answer.board)) return answer;
    const [{ id }, now] = [answer.board, this.#parts.referee.now()];
    const isTooSoon = Math.abs(now - (this.#shownAt.get(id) ?? -Infinity)) < SHOW_COOLDOWN_MS;
    if (isTooSoon) return { taken: answer.board, note: answer.note, wasJustShown: true };
    this.#shownAt.set(id, now);
    return answer;
  }

  async #say(
    reply: Reply,
    request: Request,
    { say, file, refusedBy }: Extract<Answer, { say: string }>,
  ): Promise<void> {
    if (!file && (refusedBy || isOnSharedMessage(request))) return this.#parts.notices.post(reply, request, say);
    try {
      await reply.privately(file ? filePayload(say, file) : textPayload(say));
    } catch (error) {
      if (!file?.ifRefused || !['noPermission', 'uploadRefused'].includes(failureOf(error))) throw error;
      await reply.privately(textPayload(file.ifRefused));
    }
  }

  async #showPage(
    reply: Reply,
    request: Request,
    { page, nameless, to, pings = [], ifUnseen }: Extract<Answer, { to: unknown }>,
  ): Promise<void> {
    const way = ({ caller: 'privately', channel: 'publicly', inPlace: 'update' } as const)[to];
    async function send(payload: Payload): Promise<Posted | undefined> {
      try {
        return (await reply[way](withPings(payload, pings))) ?? undefined;
      } catch (error) {
        // No message can be edited in an archived thread, but what the press did must still be told.
        if (to === 'inPlace' && failureOf(error) === 'noAccess') return reply.privately(payload);
        throw error;
      }
    }
    const source = pageSource(page, request.language, nameless);
    const posted = await this.#parts.present(source, audienceOf(reply, request), send).catch(async (error: unknown) => {
      // If every try went unanswered the page may be there all the same, but that is the less likely case.
      if (ifUnseen && !reply.earlierAnswer) await this.#parts.store.batch(ifUnseen);
      throw error;
    });
    if (ifUnseen && posted && isPrivateMessage(posted.message))
      await reply.replace(posted, textPayload(await this.#parts.store.batch(ifUnseen)));
  }

  async #answerLater(reply: Reply, request: Request, answer: Extract<Answer, { later: unknown }>): Promise<void> {
    const { once } = answer;
    if (once && this.#keysUnderWay.has(once.key)) return this.deliver(reply, request, once.meanwhile);
    if (once) this.#keysUnderWay.add(once.key);
    try {
      // From a control, the result replaces the message that was pressed, so a confirmation cannot be given twice.
      await (request.message?.isPrivate && !answer.isNewMessage ? reply.acknowledge() : reply.deferPrivately());
      const late = await answer.later();
      // A shared board skips `decide`: while it waited for the commit, the runner would post the board itself.
      const isPrivateBoard = 'board' in late && isPrivate(late.board);
      await (isPrivateBoard ? this.decide(reply, request, () => late) : this.deliver(reply, request, late));
    } finally {
      if (once) this.#keysUnderWay.delete(once.key);
    }
  }

  /** If a round refused someone who is not in it, this gives its series' panel, which says when they can play. */
  #offerToLatecomer({ user }: Request, answer: Answer): Answer | undefined {
    const round = 'taken' in answer && !answer.wasJustShown ? answer.taken : 'refusedBy' in answer && answer.refusedBy;
    const session = round ? this.#parts.referee.seriesOpenTo(round, user.id) : undefined;
    return session?.game.series && { panel: session.game.series.latecomerPanel, of: session };
  }

  async #showBoard(reply: Reply, request: Request, session: Session, note?: string): Promise<void> {
    const sendNote = note ? (): Promise<unknown> => reply.privately(textPayload(note)) : undefined;
    if (!isPrivate(session)) return this.#parts.writer.postBoard(reply, request, session, sendNote);
    if (sendNote) await sendNote();
    return this.#parts.writer.postPrivately(reply, { request, session });
  }

  /** A private board replaces the question that was answered. For a shared one, `words` do, and the board is posted. */
  #settle(reply: Reply, request: Request, words: string, session: Session): Promise<void> {
    if (!isPrivate(session))
      return this.#parts.writer.postBoard(reply, request, session, () => reply.update(textPayload(words)));
    return this.#parts.writer.postPrivately(
      reply,
      { request, session },
      request.message?.isPrivate ? request.message.id : undefined,
    );
  }

  async #showPanel(reply: Reply, request: Request, session: Session, panel: string, page?: number): Promise<void> {
    const source = sourceFor(this.#parts.referee, request, { session, panel, page });
    if (typeof source === 'string') return this.deliver(reply, request, { say: source, refusedBy: session });
    const { isPublic, isPostedOnce } = session.game.panels?.[panel] ?? {};
    if (!isPublic) return this.#parts.writer.postPrivately(reply, { request, session, panel, source });
    const post = (): Promise<Posted> =>
      this.#parts.present(source, audienceOf(reply, request), (payload) => reply.publicly(payload));
    await (isPostedOnce ? this.#parts.sharing.postOnce(reply, request, { session, panel }, post) : post());
  }

  async #pointTo(reply: Reply, request: Request, answer: Extract<Answer, { taken: unknown }>): Promise<void> {
    const { taken: session, note, wasJustShown } = answer;
    const messageId = await this.#parts.writer.messageIdOf(session, sleep(LINK_WAIT_MS, undefined, { ref: false }));
    if (messageId === undefined) {
      const visited = (): Session => this.#parts.referee.visit(session.id, request.user.id) ?? session;
      return this.decide(reply, request, () => ({ board: visited(), note }));
    }
    const t = wordsFor(request);
    const { game } = session;
    const slots = { game: translated(game, t).title, link: linkTo(session, messageId), command: game.showCommand };
    await this.#say(reply, request, { say: lines(t.common[wasJustShown ? 'justShown' : 'alreadyOn'](slots), note) });
  }
}
