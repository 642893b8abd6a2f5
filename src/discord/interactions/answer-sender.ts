// Carries an Answer to Discord.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../../commands/command.ts';
import type { Request } from '../../commands/request.ts';
import { lines } from '../../games/words.ts';
import { translated, wordsFor } from '../../language/catalogues.ts';
import type { Referee } from '../../referee/referee.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import { classify } from '../connection/failures.ts';
import type { Audience, Present } from '../messages/fallbacks.ts';
import { linkTo } from '../messages/link.ts';
import { filePayload, type Payload, textPayload } from '../messages/payload.ts';
import { boardSource, pageSource, panelSource, type ViewSource } from '../messages/view-source.ts';
import type { BoardWriter } from './board-writer.ts';
import type { PanelFollower } from './panel-follower.ts';
import type { PrivateWriter } from './private-writer.ts';
import type { Posted, Reply } from './reply.ts';
import type { Showings } from './showings.ts';

/** How long the second of two simultaneous starters waits for the first one's board to link to. */
const LINK_PATIENCE_MS = 1500;

function subjectOf({ user }: Request, session: Session, panel?: string): string {
  return `${user.id} ${session.id} ${panel ?? ''}`;
}

function audienceOf(reply: Reply, { place, abilities }: Request): Audience {
  return { scope: place.scope, abilities, awaitedBy: reply };
}

export class AnswerSender {
  readonly #referee: Referee;
  readonly #present: Present;
  readonly #boards: BoardWriter;
  readonly #privateMessages: PrivateWriter;
  readonly #showings: Showings;
  readonly #panels: PanelFollower;
  readonly #keysUnderWay = new Set<string>();

  constructor(
    referee: Referee,
    present: Present,
    boards: BoardWriter,
    privateMessages: PrivateWriter,
    showings: Showings,
    panels: PanelFollower,
  ) {
    this.#showings = showings;
    this.#panels = panels;
    this.#privateMessages = privateMessages;
    this.#referee = referee;
    this.#present = present;
    this.#boards = boards;
  }

  /** Works out an answer, and delivers it once that is on disk. The note of where its board goes shares the commit. */
  async decide(reply: Reply, request: Request, work: () => Answer): Promise<void> {
    const decided = await this.#referee.batch(() => {
      const answer = work();
      if ('settled' in answer) this.noteShowing(request, answer.leadsTo, request.id);
      if ('board' in answer) {
        this.noteShowing(request, answer.board, request.id);
        if (!isPrivate(answer.board) && !answer.note) this.#boards.foresee(reply, request, answer.board);
      }
      return answer;
    });
    await this.deliver(reply, request, decided);
  }

  /** For use in a batch, so that showing a private board needs no commit of its own. */
  noteShowing(request: Request, session: Session, postId: string): void {
    if (isPrivate(session)) this.#showings.notePrivateBoard(request, session, postId);
  }

  async deliver(reply: Reply, request: Request, answer: Answer): Promise<void> {
    const privately = (payload: Payload): Promise<void> => reply.privately(payload);
    const publicly = (payload: Payload): Promise<unknown> => reply.publicly(payload);

    const offer = this.#offerToLatecomer(request, answer);
    if (offer) {
      await this.deliver(reply, request, offer);
    } else if ('say' in answer) {
      await this.#say(reply, answer);
    } else if ('board' in answer) {
      await this.#showBoard(reply, request, answer.board, answer.note);
    } else if ('settled' in answer) {
      await this.#settle(reply, request, answer.settled, answer.leadsTo);
    } else if ('taken' in answer) {
      await this.#pointTo(reply, request, answer.taken, answer.note);
    } else if ('panel' in answer) {
      await this.#showPanel(reply, request, answer.of, answer.panel);
    } else if ('page' in answer) {
      const ways = { caller: privately, channel: publicly, inPlace: (payload: Payload) => reply.update(payload) };
      await this.#send(reply, pageSource(answer.page, request.language, answer.nameless), request, ways[answer.to]);
    } else if ('later' in answer) {
      await this.#answerLater(reply, request, answer);
    }
  }

  /** Answers a press by redrawing the message that it was on: a shared board, a private one, or a panel. */
  async redraw(reply: Reply, request: Request, session: Session, panel?: string, isQuiet = false): Promise<void> {
    const { message } = request;
    if (!message) return this.decide(reply, request, () => ({ board: session }));
    if (!message.isPrivate && !panel) return this.#boards.pressed(reply, request, message.id, session, isQuiet);
    return this.#privateMessages.pressed(reply, message.id, subjectOf(request, session, panel), (send) => {
      const newest = reply.stage === 'unanswered' ? session : (this.#referee.get(session.id) ?? session);
      if (panel) this.#panels.noteShown(newest, panel, request.user, () => this.redraw(reply, request, newest, panel));
      return this.#send(reply, this.#sourceOf(request, newest, panel), request, send);
    });
  }

  /** For a press on a shared board that still offers moves, though its game is over. */
  noteOutdated(request: Request, session: Session): void {
    if (request.message && !request.message.isPrivate) this.#boards.outdated(request, request.message.id, session);
  }

  async #say(reply: Reply, { say, file }: Extract<Answer, { say: string }>): Promise<void> {
    try {
      await reply.privately(file ? filePayload(say, file) : textPayload(say));
    } catch (error) {
      if (!file?.ifRefused || !['forbidden', 'uploadRefused'].includes(classify(error))) throw error;
      await reply.privately(textPayload(file.ifRefused));
    }
  }

  async #answerLater(reply: Reply, request: Request, answer: Extract<Answer, { later: unknown }>): Promise<void> {
    const { once } = answer;
    if (once && this.#keysUnderWay.has(once.key)) return this.deliver(reply, request, once.meanwhile);
    if (once) this.#keysUnderWay.add(once.key);
    try {
      // From a control, the result replaces the message that was pressed, so a confirmation cannot be given twice.
      await (request.message?.isPrivate && !answer.isNewMessage ? reply.acknowledge() : reply.deferPrivately());
      const late = await answer.later();
      // A shared board must not wait here, or the runner would post it first.
      const isPrivateBoard = 'board' in late && isPrivate(late.board);
      await (isPrivateBoard ? this.decide(reply, request, () => late) : this.deliver(reply, request, late));
    } finally {
      if (once) this.#keysUnderWay.delete(once.key);
    }
  }

  /** For someone whom a round turns away because they are not in it, the series' word on when they can play. */
  #offerToLatecomer({ user }: Request, answer: Answer): Answer | undefined {
    const round = 'taken' in answer ? answer.taken : 'refusedBy' in answer && answer.refusedBy;
    const session = round ? this.#referee.seriesOpenTo(round, user.id) : undefined;
    return session?.game.series && { panel: session.game.series.latecomerPanel, of: session };
  }

  async #showBoard(reply: Reply, request: Request, session: Session, note?: string): Promise<void> {
    const sendNote = note ? (): Promise<void> => reply.privately(textPayload(note)) : undefined;
    if (!isPrivate(session)) return this.#boards.post(reply, request, session, sendNote);
    if (sendNote) await sendNote();
    return this.#showPrivately(reply, request, subjectOf(request, session), this.#sourceOf(request, session));
  }

  async #settle(reply: Reply, request: Request, words: string, session: Session): Promise<void> {
    const inPlace = (payload: Payload): Promise<void> => reply.update(payload);
    if (!isPrivate(session)) return this.#boards.post(reply, request, session, () => inPlace(textPayload(words)));
    const draw = (): Promise<void> => this.#send(reply, this.#sourceOf(request, session), request, inPlace);
    return this.#privateMessages.post(reply, subjectOf(request, session), draw);
  }

  async #showPanel(reply: Reply, request: Request, session: Session, panel: string): Promise<void> {
    const source = this.#sourceOf(request, session, panel);
    if (typeof source === 'string') return this.deliver(reply, request, { say: source, refusedBy: session });
    const { isPublic, isPostedOnce, keptPresses } = session.game.panels?.[panel] ?? {};
    if (!isPublic) {
      // Only a first reply can be edited by its token.
      const isFollowed = keptPresses !== undefined && reply.stage !== 'answered';
      await this.#showPrivately(reply, request, subjectOf(request, session, panel), source);
      if (isFollowed) this.#follow(reply, request, session, panel);
      return;
    }
    const audience = audienceOf(reply, request);
    const post = (): Promise<Posted> => this.#present(source, audience, (payload) => reply.publicly(payload));
    await (isPostedOnce ? this.#showings.postOnce(reply, request, { session, panel }, post) : post());
  }

  /** For a panel that was opened and not yet pressed. One that has been dismissed is tried only once. */
  #follow(reply: Reply, request: Request, shown: Session, panel: string): void {
    this.#panels.noteShown(shown, panel, request.user, async () => {
      const newest = this.#referee.get(shown.id) ?? shown;
      await this.#send(reply, this.#sourceOf(request, newest, panel), request, (payload) => reply.update(payload));
      if (!this.#panels.isFollowing(shown, request.user)) this.#follow(reply, request, newest, panel);
    });
  }

  #showPrivately(reply: Reply, request: Request, subject: string, source: ViewSource | string): Promise<void> {
    return this.#privateMessages.post(reply, subject, (send) => this.#send(reply, source, request, send));
  }

  #sourceOf(request: Request, session: Session, panel?: string): ViewSource | string {
    const isShared = panel !== undefined && session.game.panels?.[panel]?.isPublic;
    const context = this.#referee.viewContext(session, isShared ? undefined : request.language);
    return panel ? panelSource(session, panel, request.user, context) : boardSource(session, context);
  }

  async #send(
    reply: Reply,
    source: ViewSource | string,
    request: Request,
    send: (payload: Payload) => Promise<unknown>,
  ): Promise<void> {
    if (typeof source === 'string') await send(textPayload(source));
    else await this.#present(source, audienceOf(reply, request), send);
  }

  async #pointTo(reply: Reply, request: Request, session: Session, note?: string): Promise<void> {
    const messageId = await this.#boards.messageIdOf(session, sleep(LINK_PATIENCE_MS, undefined, { ref: false }));
    if (messageId === undefined) {
      const visited = (): Session => this.#referee.visit(session.id, request.user.id) ?? session;
      return this.decide(reply, request, () => ({ board: visited(), note }));
    }
    const t = wordsFor(request);
    const { game } = session;
    const slots = { game: translated(game, t).title, link: linkTo(session, messageId), command: game.showCommand };
    await reply.privately(textPayload(lines(t.common.alreadyOn(slots), note)));
  }
}
