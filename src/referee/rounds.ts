// Keeps a series (a game night) and its rounds consistent. Both change in one transaction, so no round is lost or begun
// twice.
import { deletedAt } from '../db/deletions.ts';
import type { Settings } from '../db/servers.ts';
import type { Store } from '../db/store.ts';
import { pointsPerGame } from '../features/rankings/standings.ts';
import { HEAT_SEATS, type Heat, type Rounds } from '../games/crowd.ts';
import type { CloseReason, Context, Game } from '../games/game.ts';
import type { Player } from '../games/player.ts';
import type { Random } from '../games/random.ts';
import { type Uptime, wake } from './deadlines.ts';
import { insertSession, slotKey } from './new-session.ts';
import { peopleIn } from './people.ts';
import { isLive, type Place, type Session } from './session.ts';

export interface RoundDependencies {
  store: Store;
  games: readonly Game[];
  uptime: Uptime;
  now(): number;
  newRandom(): Random;
  sessions: {
    get(sessionId: number): Session | undefined;
    changeLive(sessionId: number, change: (session: Session) => void): unknown;
    contextOf(session: Session): Context;
    recordPlay(session: Session, mentions: unknown, requestId: undefined): void;
    save(session: Session): void;
    close(session: Session, reason: CloseReason): void;
  };
}

/** As few heats as will do, drawn by lot, whose sizes differ by one at most. */
function drawHeats(players: readonly Player[], seats: number, newRandom: () => Random): Player[][] {
  const count = Math.ceil(players.length / seats);
  const drawn = count > 1 ? newRandom().shuffled(players) : players;
  return Array.from({ length: count }, (_, heat) => drawn.filter((_player, index) => index % count === heat));
}

/** A session that cannot be read counts as stopped. */
function heatOf(session: Session | undefined): Heat {
  const crowd = session?.game.crowd;
  if (!crowd || session.closeReason === 'stopped')
    return { isOver: true, hasFinisher: false, playerIds: [], order: null };
  const { state } = session;
  return {
    isOver: !isLive(session),
    hasFinisher: crowd.hasFinisher?.(state) ?? false,
    playerIds: [...peopleIn(state).keys()],
    order: crowd.order(state),
    dropoutIds: crowd.dropouts?.(state),
    lead: crowd.lead?.(state),
  };
}

export function roundGameIds(games: readonly Game[], { gamesOff }: Settings): string[] {
  return games.filter(({ id, crowd }) => crowd && !gamesOff.includes(id)).map(({ id }) => id);
}

/** `seriesId` is null until the series is first saved. Until then it can list the games, but not begin a round. */
export function roundsAt(dependencies: RoundDependencies, place: Place, seriesId: number | null): Rounds {
  const { store, games, uptime, sessions, newRandom } = dependencies;
  return {
    offered: () => roundGameIds(games, store.servers.settings(place.scope)),
    begin(gameId, roundNumber, players) {
      const game = games.find(({ id }) => id === gameId);
      const crowd = game?.crowd;
      if (!crowd || seriesId === null) throw new Error(`${gameId} cannot be begun as a round`);
      const { turnTimeoutMs } = store.servers.settings(place.scope);
      const heats = drawHeats(players, crowd.seats ?? HEAT_SEATS, newRandom);
      return heats.flatMap(([first, ...rest], index) => {
        if (!first) return [];
        const random = newRandom();
        const state = crowd.begin([first, ...rest], { now: 0, random, turnTimeoutMs });
        const round = insertSession(store, slotKey(game, 'channel', place, ''), uptime.now(), {
          ...{ game, state, random, startedAt: dependencies.now() },
          ...{ roundOf: seriesId, roundNumber, heat: heats.length > 1 ? index + 1 : 0 },
        });
        // Being dealt into a round is not playing it, so typed commands stay with a game that someone is busy with.
        for (const userId of peopleIn(state).keys()) store.sessions.touch(round.id, userId, 0);
        sessions.save(round);
        return round.id;
      });
    },
    heats: (sessionIds) => sessionIds.map((id) => heatOf(sessions.get(id))),
    strengthOf: (playerId) => pointsPerGame(store, place.scope, playerId),
    hasDeletedData(playerId) {
      const series = seriesId === null ? undefined : sessions.get(seriesId);
      return series !== undefined && deletedAt(store.db, playerId, series.startedAt) !== undefined;
    },
  };
}

/** Tells a series that a session of its round has ended. */
export function reportRound({ sessions, uptime }: RoundDependencies, round: Pick<Session, 'id' | 'roundOf'>): void {
  if (round.roundOf === null) return;
  sessions.changeLive(round.roundOf, (session) => {
    const { series } = session.game;
    if (!series?.liveRound(session.state).includes(round.id)) return;
    wake(session, uptime.now());
    series.noteHeatOver(session.state, sessions.contextOf(session));
    sessions.save(session);
  });
}

function stopStrayRounds({ store, sessions }: RoundDependencies, session: Session): void {
  const wantedIds = isLive(session) ? session.game.series?.liveRound(session.state) : [];
  for (const id of store.sessions.liveRoundsOf(session.id)) {
    if (!wantedIds?.includes(id)) sessions.changeLive(id, (round) => sessions.close(round, 'stopped'));
  }
}

/** Call it after each save, once the row is written. */
export function keepRoundsInStep(dependencies: RoundDependencies, saved: Session): void {
  if (saved.game.series) stopStrayRounds(dependencies, saved);
  if (!isLive(saved)) reportRound(dependencies, saved);
}
