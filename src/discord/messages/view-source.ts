// A session's board or panel, with the notes that every game shares.

import type { Abilities } from '../../db/boards.ts';
import { newBadgesLine } from '../../features/badges/views.ts';
import { isRecorded } from '../../games/animations.ts';
import { isRefused, type ViewContext } from '../../games/game.ts';
import type { Player } from '../../games/player.ts';
import { type Button, MAX_ROWS, type View } from '../../games/view.ts';
import { lines, nameIn } from '../../games/words.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import { withoutNames } from '../../referee/people.ts';
import type { Referee } from '../../referee/referee.ts';
import { isLive, isLobby, type Session } from '../../referee/session.ts';
import type { Origin } from './custom-id.ts';
import { honourNotes } from './honours.ts';
import type { HintedView } from './payload.ts';

export interface ViewSource {
  origin?: Origin;
  language: string | undefined;
  /** `isNameless` is for a second try, after AutoMod has refused someone's name. */
  view(isNameless: boolean): HintedView;
}

/** A round offers no rematch, since its series goes on to the next. */
function asRound(view: View<unknown>, { roundNumber: round, heat }: Session, t: Catalogue): View<unknown> {
  if (round === null) return view;
  const rows = view.rows.map((row) => (Array.isArray(row) ? row.filter(({ intent }) => !('rematch' in intent)) : row));
  const slots = { round, heat, game: view.title };
  return { ...view, title: heat > 0 ? t.common.heatTitle(slots) : t.common.roundTitle(slots), rows };
}

/** A duel's rematch is a new challenge. */
function asDuel(view: View<unknown>, { id, challengeId }: Session): View<unknown> {
  if (challengeId === null) return view;
  const again = (button: Button<unknown>): Button<unknown> =>
    'rematch' in button.intent ? { ...button, intent: { command: 'duel', args: ['again', String(id)] } } : button;
  return { ...view, rows: view.rows.map((row) => (Array.isArray(row) ? row.map(again) : row)) };
}

/** So many buttons fit a phone's width. */
const BUTTONS_PER_ROW = 3;

/** It goes at the top, since the lower rows are where a player may still be tapping. A night is too long for a clip. */
function withClipButton(view: View<unknown>, session: Session, t: Catalogue): View<unknown> {
  const { game, closeReason } = session;
  if (isLive(session) || closeReason || game.series || !isRecorded(game) || isLobby(session)) return view;
  const clip: Button = { label: t.watch.clip.button(), intent: { clip: true } };
  const [first, ...rest] = view.rows;
  const hasRoom = Array.isArray(first) && first.length < BUTTONS_PER_ROW;
  if (hasRoom) return { ...view, rows: [[...first, clip], ...rest] };
  // Empty rows are not sent.
  const sentRows = view.rows.filter((row) => !Array.isArray(row) || row.length > 0);
  return sentRows.length < MAX_ROWS ? { ...view, rows: [[clip], ...view.rows] } : view;
}

/** Adds lines where a phone still shows them. */
function withNotes(view: View<unknown>, notes: (string | undefined)[]): View<unknown> {
  if (view.callout === undefined) return { ...view, text: lines(view.text, ...notes) };
  return { ...view, callout: lines(view.callout, ...notes) };
}

export function boardSource(session: Session, context: ViewContext): ViewSource {
  const t = wordsFor(context);
  return {
    origin: { sessionId: session.id, gameId: session.game.id },
    language: context.language,
    view(isNameless) {
      const state = isNameless ? withoutNames(session.state, t.common.someone()) : session.state;
      const view = withClipButton(asDuel(asRound(session.game.view(state, context), session, t), session), session, t);
      const notes = session.status === 'paused' ? [t.common.paused()] : honourNotes({ ...session, state }, t);
      return { ...withNotes(view, notes), isOver: !isLive(session) };
    },
  };
}

/** Gives the words of a refusal where the viewer may not open the panel. */
function panelSource(session: Session, name: string, viewer: Player, context: ViewContext): ViewSource | string {
  const { game } = session;
  const t = wordsFor(context);
  const panel = game.panels && Object.hasOwn(game.panels, name) ? game.panels[name] : undefined;
  const shown = panel?.view(session.state, viewer, context);
  if (!panel || !shown) return t.common.unknownControl();
  if (isRefused(shown)) return game.explain(shown.refusal, t) ?? t.common.nothingToSee();
  return {
    origin: { sessionId: session.id, gameId: game.id, panel: name },
    language: context.language,
    view(isNameless) {
      if (!isNameless) return shown;
      const [state, someone] = withoutNames([session.state, viewer] as const, t.common.someone());
      const nameless = panel.view(state, someone, context);
      return isRefused(nameless) ? shown : nameless;
    },
  };
}

/** Undefined for a game that is not a round. */
export function costOfLeavingRound(referee: Referee, round: Session, viewer: Player, t: Catalogue): string | undefined {
  const series = referee.seriesOf(round);
  return series?.game.series?.costOfLeavingRound(series.state, viewer.id, t);
}

/**
 * The panel that a player plays a round from. It also says what leaving has cost them, or once the round is over, where
 * they stand in the series. A heat has no shared board, so its pad announces their new badges too.
 */
function asPad(referee: Referee, source: ViewSource, round: Session, viewer: Player): ViewSource {
  const t = wordsFor(source);
  const series = isLive(round) ? undefined : referee.seriesOf(round);
  const standing = (isNameless: boolean): string | undefined =>
    series?.game.series?.standingOf(
      isNameless ? withoutNames(series.state, t.common.someone()) : series.state,
      viewer.id,
      t,
      round.id,
    );
  const hasLeft = isLive(round)
    ? round.game.hasSeat?.(round.state, viewer.id) === false
    : series?.game.series?.liveRound(series.state).includes(round.id) &&
      !round.game.crowd?.order(round.state).flat().includes(viewer.id);
  const cost = hasLeft ? costOfLeavingRound(referee, round, viewer, t) : undefined;
  const earnings = round.honours
    .filter((honour) => honour.kind === 'badge')
    .filter(({ playerId }) => playerId === viewer.id);
  const badges = (isNameless: boolean): string | undefined =>
    round.heat > 0
      ? newBadgesLine(t, earnings, () => (isNameless ? t.common.someone() : nameIn(t, viewer)))
      : undefined;
  return {
    ...source,
    view: (isNameless) => ({
      ...withNotes(asRound(source.view(isNameless), round, t), [cost, standing(isNameless), badges(isNameless)]),
      isOver: !isLive(round),
    }),
  };
}

/** The question before leaving a round also says what that costs in its series. */
function withCostInSeries(referee: Referee, source: ViewSource, session: Session, viewer: Player): ViewSource {
  const cost = costOfLeavingRound(referee, session, viewer, wordsFor(source));
  return {
    ...source,
    view(isNameless) {
      const view = source.view(isNameless);
      // Once it has been answered, the panel has no buttons.
      return view.rows.length > 0 ? withNotes(view, [cost]) : view;
    },
  };
}

/** A session's board, or one of its panels. */
export interface Subject {
  session: Session;
  panel?: string;
  page?: number;
}

/** A private board or a panel, as one person asked for it. */
export interface Asked extends Subject {
  request: { user: Player; language?: string; abilities: Abilities };
  /** Where the caller has worked out the view already. */
  source?: ViewSource;
}

/** It is in its viewer's language, unless the whole channel sees it. */
export function sourceFor(
  referee: Referee,
  { user, language }: { user: Player; language?: string },
  { session, panel, page }: Subject,
): ViewSource | string {
  const isShared = panel !== undefined && session.game.panels?.[panel]?.isPublic;
  const context = { ...referee.viewContext(session, isShared ? undefined : language), page };
  if (!panel) return boardSource(session, context);
  const source = panelSource(session, panel, user, context);
  if (typeof source === 'string') return source;
  if (panel === session.game.crowd?.pad) return asPad(referee, source, session, user);
  return panel === 'leave' ? withCostInSeries(referee, source, session, user) : source;
}

export function pageSource(page: View, language: string | undefined, nameless?: () => View): ViewSource {
  return { language, view: (isNameless) => (isNameless && nameless ? nameless() : page) };
}
