// Loading and saving sessions, and telling listeners once a change is safely on disk.
import { isStorageError } from '../db/open.ts';
import type { SessionRow } from '../db/sessions.ts';
import type { Store } from '../db/store.ts';
import type { Rounds } from '../games/crowd.ts';
import type { CloseReason, Context, Game } from '../games/game.ts';
import type { Random } from '../games/random.ts';
import type { Logger } from '../runtime/log.ts';
import { advanceClock, nextDueAt, pauseIfDeserted, type Uptime } from './deadlines.ts';
import { peopleIn } from './people.ts';
import { Recorder } from './recorder.ts';
import { recordResults } from './results.ts';
import { keepRoundsInStep, type RoundDependencies, reportRound, roundsAt } from './rounds.ts';
import { fromRow, isLive, type Place, type Session, toRow } from './session.ts';

export type ChangeListener = (session: Session, events: unknown[]) => void;

export interface SessionStoreOptions {
  store: Store;
  games: readonly Game[];
  /** Unix milliseconds. */
  now(): number;
  log: Logger;
  uptime: Uptime;
  newRandom(): Random;
}

/** A kick or a lock is unfair only to the round under way, so a series still counts by the rounds that were finished. */
function isInterrupted({ sessions }: Store, { id, game }: Session): boolean {
  const cause = sessions.interruptionOf(id);
  return game.series ? cause === 'restore' : cause !== undefined;
}

export class SessionStore {
  readonly #options: SessionStoreOptions;
  readonly #roundDependencies: RoundDependencies;
  readonly #recorder: Recorder;
  readonly #listeners = new Set<ChangeListener>();

  constructor(options: SessionStoreOptions) {
    this.#options = options;
    this.#recorder = new Recorder(options.store);
    this.#roundDependencies = { ...options, sessions: this };
  }

  onChange(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get(sessionId: number): Session | undefined {
    return this.read(this.#options.store.sessions.get(sessionId));
  }

  /** A game that throws here would throw again each time, so it is set aside. A failing disk is not the game's fault. */
  changeLive(sessionId: number, change: (session: Session) => void): Session | undefined {
    try {
      return this.#options.store.transaction(() => {
        const session = this.get(sessionId);
        if (session && isLive(session)) change(session);
        return session;
      });
    } catch (error) {
      if (isStorageError(error)) throw error;
      this.markBroken(sessionId, error);
      return undefined;
    }
  }

  /**
   * Records the people whom a move mentions, so that they can be erased later, and its request id, so that it is played
   * only once.
   */
  recordPlay(session: Session, mentions: unknown, requestId: string | undefined): void {
    const { store, now } = this.#options;
    for (const userId of peopleIn(mentions).keys()) store.sessions.touch(session.id, userId, now());
    if (requestId) store.sessions.notePlayed(requestId, now());
  }

  /** A session of a game that this process lacks is left as it is, for one that has the game. */
  read(row: SessionRow | undefined): Session | undefined {
    if (!row || row.status === 'broken') return undefined;
    if (!this.#options.games.some(({ id }) => id === row.gameId)) return undefined;
    try {
      return fromRow(row, this.#options.games);
    } catch (error) {
      this.markBroken(row.id, error);
      return undefined;
    }
  }

  /** Frees the session's channel and stops its timers. The row stays, for the operator to look at. */
  markBroken(sessionId: number, error: unknown): void {
    const { store, now, log } = this.#options;
    const game = store.transaction(() => {
      store.sessions.markBroken(sessionId, now());
      const row = store.sessions.get(sessionId);
      if (row) reportRound(this.#roundDependencies, row);
      return row?.gameId;
    });
    log.error({ sessionId, game, error }, 'A game could not be read or played, and was set aside');
  }

  contextOf(session: Session): Context {
    const { turnTimeoutMs } = this.#options.store.servers.settings(session.scope);
    const rounds = this.roundsFor(session.game, session, session.id);
    return { now: session.clockMs, random: session.random, turnTimeoutMs, paused: session.status === 'paused', rounds };
  }

  roundsFor(game: Game, place: Place, sessionId: number | null = null): Rounds | undefined {
    return game.series && roundsAt(this.#roundDependencies, place, sessionId);
  }

  close(session: Session, reason: CloseReason, uptimeMs: number = this.#options.uptime.now()): void {
    advanceClock(session, uptimeMs);
    session.closeReason = reason;
    session.game.close(session.state, reason, this.contextOf(session));
    this.save(session);
    if (isLive(session)) throw new Error('The game did not end when it was closed');
  }

  /** Saves a change, with the results if it ended the game. */
  save(session: Session, events: unknown[] = []): void {
    const { store, now, uptime } = this.#options;
    const wasLive = isLive(session);
    const outcome = wasLive ? session.game.outcome(session.state) : null;
    if (outcome && session.closeReason !== 'stopped' && isInterrupted(store, session)) {
      // Its players had no part in this ending, so it is stopped as it was before this change.
      this.close(Object.assign(session, this.get(session.id)), 'stopped');
      return;
    }
    if (outcome) {
      session.status = 'finished';
      session.endedAt = now();
      if (session.closeReason !== 'stopped')
        session.honours = recordResults(this.#options, session, outcome, session.endedAt);
    }
    pauseIfDeserted(session);
    session.version += 1;
    session.dueAt = isLive(session) ? nextDueAt(session) : null;
    store.sessions.update(toRow(session));
    if (wasLive) this.#recorder.record(session, uptime.now());
    store.afterCommit(() => this.#announce(session, events));
    keepRoundsInStep(this.#roundDependencies, session);
  }

  #announce(session: Session, events: unknown[]): void {
    for (const listener of this.#listeners) {
      try {
        listener(session, events);
      } catch (error) {
        this.#options.log.error({ sessionId: session.id, error }, 'A listener failed');
      }
    }
  }
}
