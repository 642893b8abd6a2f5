// What a press on a game's control does.

import type { Answer, Hall } from '../../commands/command.ts';
import { unknownControl } from '../../commands/pages.ts';
import { explained, gameOver, openPanel, refused, startGame } from '../../commands/play.ts';
import type { Request } from '../../commands/request.ts';
import { isRefused } from '../../games/game.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isLive, isPrivate, type Session } from '../../referee/session.ts';
import { modalOf } from '../messages/controls.ts';
import type { Press } from '../messages/custom-id.ts';
import { textPayload } from '../messages/payload.ts';
import type { Answers } from './answers.ts';
import type { Reply } from './reply.ts';

export interface GamePress {
  press: Exclude<Press, { kind: 'command' | 'dismiss' }>;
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

function readAction(session: Session, json: string | undefined, fields: GamePress['fields']): unknown {
  try {
    const action: unknown = JSON.parse(json ?? '');
    return session.game.schemas.action.parse(fields ? Object.assign({}, action, fields) : action);
  } catch {
    return undefined;
  }
}

export async function answerGamePress(hall: Hall, answers: Answers, gamePress: GamePress): Promise<void> {
  const { press, request, reply } = gamePress;
  const { batch } = hall.store;
  const t = wordsFor(request);
  const deliver = (answer: Answer): Promise<void> => answers.deliver(reply, request, answer);
  const session = sessionAt(hall, press.sessionId, request);

  if (press.kind === 'rematch') {
    const game = hall.games.find(({ id }) => id === press.gameId);
    if (!game) return deliver(unknownControl(request));
    const options = session?.game === game ? game.rematch(session.state) : game.defaultOptions;
    return answers.decide(reply, request, () => startGame(request, hall, game, options));
  }
  if (press.kind === 'clip') {
    return session && !isLive(session)
      ? answers.postClip(reply, request, session)
      : deliver({ say: t.watch.clip.none() });
  }
  const isOnPrivatePanel = press.kind !== 'panel' && press.panel !== undefined && request.message?.isPrivate === true;
  /** A press on a game that is over turns the message into its result. */
  const showResult = (): Promise<void> => {
    const ended = sessionAt(hall, press.sessionId, request);
    if (!ended) return isOnPrivatePanel ? reply.update(textPayload(t.common.gameOver())) : deliver(gameOver(request));
    const panel = isOnPrivatePanel && press.panel === ended.game.crowd?.pad ? press.panel : undefined;
    return answers.redraw(reply, request, { session: ended, panel });
  };
  if (!session) return showResult();
  const { game } = session;

  if (press.kind === 'panel') {
    const staysInPlace = press.fromPanel !== undefined && !game.panels?.[press.panel]?.isPublic;
    const awake = await batch(() => openPanel(request, hall, session, press.panel));
    if (staysInPlace) return answers.redraw(reply, request, { session: awake, panel: press.panel, page: press.page });
    const isOnBoard = press.fromPanel === undefined && request.message?.isPrivate === false;
    // With no channel route, a game may have paused or ended after its board's token died. Only an answer mends that.
    const mayBeStale = isOnBoard && !request.abilities.view && session.status !== 'running';
    if (mayBeStale && !game.panels?.[press.panel]?.isPublic) await answers.redraw(reply, request, { session: awake });
    return deliver({ panel: press.panel, of: awake });
  }
  if (!isLive(session)) return showResult();

  if (press.kind === 'form') {
    const form = game.form?.(session.state, request.user, t);
    if (!form) return deliver(unknownControl(request));
    if (isRefused(form)) return deliver(refused(request, session, form.refusal));
    return reply.openModal(modalOf(form, { sessionId: session.id, gameId: game.id, panel: press.panel }));
  }

  const action = readAction(session, press.action ?? gamePress.chosen, gamePress.fields);
  if (action === undefined) return deliver(unknownControl(request));
  const panel = press.panel === undefined ? undefined : game.panels?.[press.panel];
  if (panel?.admits?.(session.state, request.user, action, hall.referee.viewContext(session)) === false) {
    return answers.redraw(reply, request, { session, panel: press.panel });
  }
  const move = { sessionId: session.id, loaded: session, player: request.user, action, requestId: request.id };
  const verdict = await batch(() => {
    const judged = hall.referee.act(move);
    if ('session' in judged && request.message && press.panel === undefined) {
      answers.rememberPrivateBoard(request, judged.session, request.message.id);
    }
    return judged;
  });
  if (verdict.kind === 'repeat') return;
  if (verdict.kind === 'over') return showResult();
  const subject = { session: verdict.session, panel: press.panel };
  if (verdict.kind === 'played') {
    if (isOnPrivatePanel && game.duel?.isPlayedApart && !isLive(verdict.session))
      return answers.redrawAndPostBoard(reply, request, subject);
    // A private panel shows the effect itself.
    const notice = isOnPrivatePanel ? undefined : verdict.notice;
    return notice === undefined ? answers.redraw(reply, request, subject) : deliver(explained(game, notice, t));
  }

  const words = game.isHarmless?.(verdict.refusal) ? null : game.explain(verdict.refusal, t);
  // If the press woke the game, its token may be the only way to edit the board, so even a refused move redraws it.
  if (verdict.woke || words === null) await answers.redraw(reply, request, subject, !verdict.woke);
  if (words !== null) await deliver({ say: words, refusedBy: verdict.session });
}
