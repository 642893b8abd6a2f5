// Keeps a series (a game night) and its rounds consistent. Both change in one transaction, so no round is lost or begun
// twice.
import type { Store } from '../db/store.ts';
import type { Rounds } from '../games/crowd.ts';
import type { CloseReason, Context, Game } from '../games/game.ts';
import type { Random } from '../games/random.ts';
import { slotHeldForMs, type Uptime, wake } from './deadlines.ts';
import { insertSession, slotKey } from './new-session.ts';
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

/** `seriesId` is null until the series is first saved. Until then it can list the games, but not begin a round. */
export function roundsAt(dependencies: RoundDependencies, place: Place, seriesId: number | null): Rounds {
  const { store, games, uptime, sessions } = dependencies;
  const slotOf = (game: Game) => slotKey(game, 'channel', place, '');
  function holderOf(game: Game): Session | undefined {
    const row = store.sessions.liveIn(slotOf(game));
    return row && sessions.get(row.id);
  }

  return {
    offered() {
      const { gamesOff } = store.servers.settings(place.scope);
      return games
        .filter(({ id, crowd }) => crowd && !gamesOff.includes(id))
        .map((game) => {
          const holder = holderOf(game);
          return { gameId: game.id, isBusy: holder !== undefined && slotHeldForMs(holder, uptime.now()) !== 0 };
        });
    },
    begin(gameId, roundNumber, players) {
      const game = games.find(({ id }) => id === gameId);
      if (!game?.crowd || seriesId === null) throw new Error(`${gameId} cannot be begun as a round`);
      const holder = holderOf(game);
      if (holder) sessions.changeLive(holder.id, (deserted) => sessions.close(deserted, 'expired'));
      const random = dependencies.newRandom();
      const { turnTimeoutMs } = store.servers.settings(place.scope);
      const state = game.crowd.begin(players, { now: 0, random, turnTimeoutMs });
      const beginning = { game, state, random, startedAt: dependencies.now(), roundOf: seriesId, roundNumber };
      const round = insertSession(store, slotOf(game), uptime.now(), beginning);
      sessions.recordPlay(round, state, undefined);
      sessions.save(round);
      return round.id;
    },
  };
}

/** Tells a series that its round has ended. `orderOf` returns the finishing order, or null if there is none. */
export function reportRound(
  { sessions, uptime }: RoundDependencies,
  round: Pick<Session, 'id' | 'roundOf'>,
  orderOf: () => string[][] | null,
): void {
  if (round.roundOf === null) return;
  sessions.changeLive(round.roundOf, (session) => {
    const { series } = session.game;
    if (series?.liveRound(session.state) !== round.id) return;
    wake(session, uptime.now());
    series.endRound(session.state, orderOf(), sessions.contextOf(session));
    sessions.save(session);
  });
}

function stopStrayRounds({ store, sessions }: RoundDependencies, session: Session): void {
  const wantedId = isLive(session) ? session.game.series?.liveRound(session.state) : null;
  for (const id of store.sessions.liveRoundsOf(session.id)) {
    if (id !== wantedId) sessions.changeLive(id, (round) => sessions.close(round, 'stopped'));
  }
}

/** Call it after each save, once the row is written. */
export function keepRoundsInStep(dependencies: RoundDependencies, saved: Session): void {
  const { game, state, closeReason } = saved;
  if (game.series) stopStrayRounds(dependencies, saved);
  if (isLive(saved)) return;
  reportRound(dependencies, saved, () => (closeReason !== 'stopped' && game.crowd?.order(state)) || null);
}
