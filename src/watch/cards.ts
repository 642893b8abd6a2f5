// The words that go with a session on the watch page. They come from its shared board, or from its game's `recording`.
import { sectionTexts } from '../discord/messages/payload.ts';
import { boardSource } from '../discord/messages/view-source.ts';
import type { View } from '../games/view.ts';
import { lines } from '../games/words.ts';
import { type Catalogue, translated, wordsFor } from '../language/catalogues.ts';
import type { Referee } from '../referee/referee.ts';
import { isLive, isLobby, type Session } from '../referee/session.ts';
import type { Card } from './wire.ts';

const CAPTION_LINES = 3;
const SECOND_MS = 1000;

export function boardOf(referee: Referee, session: Session): View<unknown> {
  return boardSource(session, referee.viewContext(session)).view(false);
}

/** Small print is for someone holding a phone, and a heading is too large for a caption. */
function captionFrom({ callout, text }: View<unknown>): string {
  const shown = (callout || text).split('\n').filter((line) => !line.startsWith('-#'));
  return lines(...shown.slice(0, CAPTION_LINES)).replace(/^#+ /gm, '');
}

function titleOf({ game, roundNumber: round, heat }: Session, t: Catalogue): string {
  const title = `${game.emoji} ${translated<{ title: string }>(round === null ? game : (game.crowd ?? game), t).title}`;
  return round === null ? title : t.common[heat > 0 ? 'heatTitle' : 'roundTitle']({ round, heat, game: title });
}

/** `hasSnapshot` is false in a lobby, for a game that records nothing, and for one that an older release played. */
export function cardOf(referee: Referee, session: Session, hasSnapshot: boolean): Card {
  const { game, state, version } = session;
  const { recording } = game;
  const context = referee.viewContext(session);
  const t = wordsFor(context);
  const isRunning = session.status === 'running';
  const deadline = isRunning ? recording?.deadlineOf?.(state) : undefined;
  const card = {
    gameId: game.id,
    title: titleOf(session, t),
    names: recording?.namesOf(state, t) ?? {},
    isOver: !isLive(session),
    countdownTo:
      typeof deadline === 'number' ? Math.round(context.toUnixMs(deadline) / SECOND_MS) * SECOND_MS : undefined,
  };
  const caption = isRunning && hasSnapshot ? recording?.captionOf?.(state, t) : undefined;
  if (caption !== undefined) return { ...card, caption };
  const view = boardOf(referee, session);
  if (hasSnapshot || isLobby(session)) return { ...card, caption: captionFrom(view) };
  const board = { text: lines(view.text, ...sectionTexts(view)), pictureVersion: view.picture && version };
  return { ...card, caption: view.callout ?? '', board };
}
