// What a press on a game's control does.

import type { Answer, Hall } from '../../commands/command.ts';
import { refusalIfBarred, unknownControl } from '../../commands/pages.ts';
import { explained, gameOver, openPanel, refused, startGame } from '../../commands/play.ts';
import type { Request } from '../../commands/request.ts';
import { isRefused } from '../../games/game.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { hasSharedBoard, isLive, isPrivate, type Session } from '../../referee/session.ts';
import type { ActVerdict } from '../../referee/verdicts.ts';
import { modalOf } from '../messages/controls.ts';
import type { Press } from '../messages/custom-id.ts';
import { textPayload } from '../messages/payload.ts';
import type { Answers } from './answers.ts';
import type { Reply } from './reply.ts';

export interface GamePress<Pressed = Exclude<Press, { kind: 'command' | 'dismiss' }>> {
  press: Pressed;
  request: Request;
  reply: Reply;
  /** A menu's choice. */
  chosen: string | undefined;
  /** A form's fields. */
  fields: Record<string, string> | undefined;
}

/** After a backup is restored, an old button's number may belong to another game, so the place must match too. */
function sessionAt(hall: Hall, sessionId: number, { place, user }: Request): Session | undefined {
  const session = hall.referee.get(sessionId);
  if (session?.scope !== place.scope) return undefined;
  return (isPrivate(session) ? session.ownerId === user.id : session.channelId === place.channelId)
    ? session
    : undefined;
}

/** The panel that a move or a form was pressed on, if that is a private message. */
function privatePanelOf(press: GamePress['press'], { message }: Request): string | undefined {
  return message?.isPrivate && press.kind !== 'panel' && 'panel' in press ? press.panel : undefined;
}

function readAction(session: Session, json: string | undefined, fields: GamePress['fields']): unknown {
  try {
    const action: unknown = JSON.parse(json ?? '');
    return session.game.schemas.action.parse(fields ? Object.assign({}, action, fields) : action);
  } catch {
    return undefined;
  }
}

/** A press on a game that is over turns the message into its result. */
function showResult(hall: Hall, answers: Answers, { press, request, reply }: GamePress): Promise<void> {
  const ended = sessionAt(hall, press.sessionId, request);
  const pressedPanel = privatePanelOf(press, request);
  if (!ended && pressedPanel) return reply.update(textPayload(wordsFor(request).common.gameOver()));
  if (!ended) return answers.deliver(reply, request, gameOver(request));
  const panel = pressedPanel === ended.game.crowd?.pad ? pressedPanel : undefined;
  return answers.redraw(reply, request, { session: ended, panel });
}

async function answerPanelPress(
  hall: Hall,
  answers: Answers,
  { press, request, reply }: GamePress<Extract<Press, { kind: 'panel' }>>,
  session: Session,
): Promise<void> {
  const isPublic = session.game.panels?.[press.panel]?.isPublic;
  const awake = await hall.store.batch(() => openPanel(request, hall, session, press.panel));
  if (press.fromPanel !== undefined && !isPublic)
    return answers.redraw(reply, request, { session: awake, panel: press.panel, page: press.page });
  const isOnBoard = press.fromPanel === undefined && request.message?.isPrivate === false;
  // A game may have paused or ended while the bot had no way to its board. Only an answer to a press then updates it.
  const wasShutOut = (): boolean => !hall.store.boards.get(session.id).abilities.view;
  const mayBeStale = isOnBoard && session.status !== 'running' && (!request.abilities.view || wasShutOut());
  if (mayBeStale && !isPublic) await answers.redraw(reply, request, { session: awake });
  return answers.deliver(reply, request, { panel: press.panel, of: awake });
}

type MovePress = GamePress<Extract<Press, { kind: 'act' }>>;

async function answerMove(hall: Hall, answers: Answers, gamePress: MovePress, session: Session): Promise<void> {
  const { press, request, reply } = gamePress;
  const { referee, store } = hall;
  const action = readAction(session, press.action ?? gamePress.chosen, gamePress.fields);
  if (action === undefined) return answers.deliver(reply, request, unknownControl(request));
  const panel = press.panel === undefined ? undefined : session.game.panels?.[press.panel];
  if (panel?.admits?.(session.state, request.user, action, referee.viewContext(session)) === false) {
    return answers.redraw(reply, request, { session, panel: press.panel });
  }
  const move = { sessionId: session.id, loaded: session, player: request.user, action, requestId: request.id };
  // This resolves once the move is on disk.
  const verdict = await store.batch(() => {
    // A bar may be ahead of this move in the same commit.
    const judged = refusalIfBarred(hall, request) ?? referee.act(move);
    if ('session' in judged && request.message && press.panel === undefined) {
      // Saves where a private board is in the move's own commit. It does nothing for a shared board.
      answers.rememberPrivateBoard(request, judged.session, request.message.id);
    }
    return judged;
  });
  if ('say' in verdict) return answers.deliver(reply, request, verdict);
  switch (verdict.kind) {
    case 'played':
      return showPlayed(answers, gamePress, verdict);
    case 'refused':
      return showRefused(answers, gamePress, verdict);
    case 'over':
      return showResult(hall, answers, gamePress);
    case 'repeat':
      return;
  }
}

async function showPlayed(
  answers: Answers,
  { press, request, reply }: MovePress,
  { session, notice }: Extract<ActVerdict, { kind: 'played' }>,
): Promise<void> {
  const subject = { session, panel: press.panel };
  const isOnPrivatePanel = privatePanelOf(press, request) !== undefined;
  const endsDuel = isOnPrivatePanel && session.game.duel?.isPlayedApart && !isLive(session);
  if (endsDuel) return answers.redrawAndPostBoard(reply, request, subject);
  // A private panel shows the effect itself.
  if (notice === undefined || isOnPrivatePanel) return answers.redraw(reply, request, subject);
  // A shared board follows by itself, and a private one only as the answer to a press.
  if (!hasSharedBoard(session)) await answers.redraw(reply, request, subject);
  return answers.deliver(reply, request, explained(session.game, notice, wordsFor(request)));
}

async function showRefused(
  answers: Answers,
  { press, request, reply }: MovePress,
  { session, refusal, woke }: Extract<ActVerdict, { kind: 'refused' }>,
): Promise<void> {
  const { game } = session;
  const subject = { session, panel: press.panel };
  const words = game.isHarmless?.(refusal) ? null : game.explain(refusal, wordsFor(request));
  // If the press woke the game, its token may be the only way to edit the board, so even a refused move redraws it.
  if (woke) await answers.redraw(reply, request, subject);
  else if (words === null) await answers.redraw(reply, request, subject, { isUnchanged: true });
  if (words !== null) await answers.deliver(reply, request, { say: words, refusedBy: session });
}

export async function answerGamePress(hall: Hall, answers: Answers, gamePress: GamePress): Promise<void> {
  const { press, request, reply } = gamePress;
  const t = wordsFor(request);
  const deliver = (answer: Answer): Promise<void> => answers.deliver(reply, request, answer);
  const session = sessionAt(hall, press.sessionId, request);

  if (press.kind === 'rematch') {
    const game = hall.games.find(({ id }) => id === press.gameId);
    if (!game) return deliver(unknownControl(request));
    const options = session?.game === game ? game.rematch(session.state) : game.defaultOptions;
    return answers.decide(
      reply,
      request,
      () => refusalIfBarred(hall, request) ?? startGame(request, hall, game, options),
    );
  }
  if (press.kind === 'clip') {
    return session && !isLive(session)
      ? answers.postClip(reply, request, session)
      : deliver({ say: t.watch.clip.none() });
  }
  if (!session) return showResult(hall, answers, gamePress);
  if (press.kind === 'panel') return answerPanelPress(hall, answers, { ...gamePress, press }, session);
  if (!isLive(session)) return showResult(hall, answers, gamePress);
  if (press.kind === 'act') return answerMove(hall, answers, { ...gamePress, press }, session);

  const form = session.game.form?.(session.state, request.user, t);
  if (!form) return deliver(unknownControl(request));
  if (isRefused(form)) return deliver(refused(request, session, form.refusal));
  return reply.openModal(modalOf(form, { sessionId: session.id, gameId: session.game.id, panel: press.panel }));
}
