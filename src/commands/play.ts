// What every game's command does: start, act, show and leave.

import { costOfLeavingRound } from '../discord/messages/view-source.ts';
import type { Game, GameTypes } from '../games/game.ts';
import type { TableTypes } from '../games/table/house.ts';
import { seatOf } from '../games/table/seats.ts';
import { lengthOfTime, lines } from '../games/words.ts';
import { type Catalogue, translated, wordsFor } from '../language/catalogues.ts';
import type { Session } from '../referee/session.ts';
import { ACTIVE_WINDOW_MS, LIVE_GAME_LIMITS } from '../referee/starting.ts';
import type { ActVerdict, StartVerdict } from '../referee/verdicts.ts';
import type { Answer, Hall, Request } from './command.ts';
import { channelsGone, refusalIfLocked } from './pages.ts';

/** Someone may still be typing a move for this long after their game has ended. */
export const STILL_TYPING_MS = 30_000;

export function gameOver(request: Request): Answer {
  return { say: wordsFor(request).common.gameOver() };
}

export function explained<T extends GameTypes>(game: Game<T>, refusal: T['refusal'], t: Catalogue): Answer {
  return { say: game.explain(refusal, t) ?? t.common.notSoFast() };
}

export function refused<T extends GameTypes>(request: Request, session: Session<T>, refusal: T['refusal']): Answer {
  return { ...explained(session.game, refusal, wordsFor(request)), refusedBy: session };
}

/** Tells someone who is kept out by a deserted game how long that lasts. Its own players need only press. */
function noteIfDeserted(request: Request, hall: Hall, session: Session): string | undefined {
  const heldForMs = hall.referee.slotHeldForMs(session);
  if (heldForMs === undefined || session.game.keepsAwake?.(session.state, request.user.id)) return undefined;
  const t = wordsFor(request);
  return heldForMs > 0 ? t.common.heldFor({ wait: lengthOfTime(t, heldForMs) }) : t.common.freeToStart();
}

export function startGame<T extends GameTypes>(
  request: Request,
  hall: Hall,
  game: Game<T>,
  options: T['options'],
  firstAction?: T['action'],
  replacesId?: number,
): Answer {
  if (game.series && request.isUserInstall) return { say: wordsFor(request).common.needsBot() };
  // Its board would be refused, but only after it had taken another game's place.
  const locked = refusalIfLocked(request);
  if (locked) return locked;
  const { place, user: host, id: requestId, isOrganiser } = request;
  const verdict = hall.referee.start({ game, options, place, host, isOrganiser, firstAction, replacesId, requestId });
  return answerToStart(request, hall, game, verdict);
}

export function answerToStart<T extends GameTypes>(
  request: Request,
  hall: Hall,
  game: Game<T>,
  verdict: StartVerdict<T>,
): Answer {
  const t = wordsFor(request);
  // A server's settings outlast a kick, but a user install has no `/settings`.
  const bySetting = (why: string): Answer => ({
    say: lines(why, request.isUserInstall ? t.common.inviteToChange() : undefined),
  });
  switch (verdict.kind) {
    case 'played':
      return { board: verdict.session };
    case 'taken':
      // A person's own game simply comes back to them.
      if (verdict.session.ownerId) return showGame(request, hall, verdict.session);
      return { taken: verdict.session, note: noteIfDeserted(request, hall, verdict.session) };
    case 'refused':
      return explained(game, verdict.refusal, t);
    case 'gameOff':
      return bySetting(t.common.gameOff({ game: translated(game, t).title }));
    case 'tooMany': {
      const slots = { limit: LIVE_GAME_LIMITS[verdict.of], wait: lengthOfTime(t, ACTIVE_WINDOW_MS) };
      return {
        say: verdict.of === 'person' ? t.common.tooManyOwn(slots) : t.common.tooManyHere({ limit: slots.limit }),
      };
    }
    case 'wrongChannel':
      if (verdict.allowedChannelIds.length === 0) return bySetting(channelsGone(request));
      return bySetting(t.common.wrongChannel({ channels: t.list(verdict.allowedChannelIds.map((id) => `<#${id}>`)) }));
    case 'repeat':
      return { ignore: true };
  }
}

export function act<T extends GameTypes>(
  request: Request,
  hall: Hall,
  session: Session<T>,
  action: T['action'],
): ActVerdict<T> {
  return hall.referee.act<T>({ sessionId: session.id, player: request.user, action, requestId: request.id });
}

/** Plays the caller's action. Unless `answer` says otherwise, the reply becomes the board. */
export function playAction<T extends GameTypes>(
  request: Request,
  hall: Hall,
  session: Session<T>,
  action: T['action'],
  answer: (session: Session<T>) => Answer = (played) => ({ board: played }),
): Answer {
  const verdict = act(request, hall, session, action);
  switch (verdict.kind) {
    case 'played':
      if (verdict.notice !== undefined) return explained(session.game, verdict.notice, wordsFor(request));
      return answer(verdict.session);
    case 'refused':
      return refused(request, session, verdict.refusal);
    case 'over':
      return gameOver(request);
    case 'repeat':
      return { ignore: true };
  }
}

/** Notes that the caller opened a panel, and gives the session as it then is. */
export function openPanel(request: Request, hall: Hall, session: Session, panel: string): Session {
  const action = session.game.panels?.[panel]?.onOpen;
  const verdict = action === undefined ? undefined : act(request, hall, session, action);
  if (verdict && 'session' in verdict) return verdict.session;
  return (session.status === 'paused' && hall.referee.visit(session.id, request.user.id)) || session;
}

export function showGame(request: Request, hall: Hall, session: Session): Answer {
  const visited = hall.referee.visit(session.id, request.user.id);
  return visited
    ? { board: visited, isShownAgain: true, note: noteIfDeserted(request, hall, visited) }
    : gameOver(request);
}

/**
 * Answers a command to leave a game. Where the caller has a seat in another of the `live` ones too, it may not be the one
 * that they meant, so its `leave` panel asks first.
 */
export function leaveGame<T extends TableTypes>(
  request: Request,
  hall: Hall,
  session: Session<T>,
  live: readonly Session<T>[],
  farewell: (state: T['state']) => string,
): Answer {
  const isInAnother = live.some((other) => other !== session && seatOf(other.state, request.user.id));
  if (session.state.hasBegun && isInAnother) return { panel: 'leave', of: session };
  return playAction(request, hall, session, { do: 'leave' }, (left) => ({
    say: lines(farewell(left.state), costOfLeavingRound(hall.referee, left, request.user, wordsFor(request))),
  }));
}
