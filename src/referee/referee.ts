// The referee is the only way to change a session. Each call is one transaction with no await in it, so calls never
// interleave.
import { isStorageError } from '../db/open.ts';
import type { Store } from '../db/store.ts';
import { type CloseReason, type Game, type GameTypes, isRefused, type Slot, type ViewContext } from '../games/game.ts';
import { ERASED_PREFIX, isPerson } from '../games/player.ts';
import type { Random } from '../games/random.ts';
import { PlainError } from '../runtime/plain-error.ts';
import {
  advanceClock,
  createUptime,
  deadlinesOf,
  holdClock,
  sessionClockMs,
  slotHeldForMs,
  type Uptime,
  wakeForPlayer,
} from './deadlines.ts';
import { slotKey } from './new-session.ts';
import { peopleIn, withoutPerson } from './people.ts';
import { type Honour, hasSharedBoard, isLive, isPrivate, type Place, type Session } from './session.ts';
import { type ChangeListener, SessionStore, type SessionStoreOptions } from './session-store.ts';
import { freshRandom, type StartDependencies, startSession } from './starting.ts';
import type { ActRequest, ActVerdict, StartRequest, StartVerdict } from './verdicts.ts';

/** Due sessions are played in one commit for at most this long, so that presses hardly wait. */
const SLICE_MS = 10;
/** Only limits the query for due sessions. */
const MAX_PER_SLICE = 200;

export interface RefereeOptions extends Omit<SessionStoreOptions, 'newRandom' | 'uptime'> {
  /** Makes the random generator of each new session. */
  newRandom?: () => Random;
  /** The time source for the games' clocks. It defaults to `now`. */
  awakeMs?: () => number;
}

function pauseSession(sessions: SessionStore, session: Session, uptimeMs: number): void {
  advanceClock(session, uptimeMs);
  session.status = 'paused';
  sessions.save(session);
}

function tick(sessions: SessionStore, session: Session, uptimeMs: number): void {
  const { pauseAt, expireAt } = deadlinesOf(session);
  if (expireAt <= uptimeMs) {
    sessions.close(session, 'expired', uptimeMs);
  } else if (pauseAt <= uptimeMs) {
    pauseSession(sessions, session, pauseAt);
  } else {
    advanceClock(session, uptimeMs);
    const isDue = session.status === 'running' && (session.game.dueAt(session.state) ?? Infinity) <= session.clockMs;
    sessions.save(session, isDue ? session.game.tick(session.state, sessions.contextOf(session)) : []);
  }
}

function playWhatIsDue(sessions: SessionStore, store: Store, uptime: Uptime): boolean {
  const dueIds = store.sessions.dueIds(uptime.now(), MAX_PER_SLICE);
  if (dueIds.length === 0) return false;
  return store.transaction(() => {
    const until = performance.now() + SLICE_MS;
    for (const [index, id] of dueIds.entries()) {
      if (index > 0 && performance.now() >= until) return true;
      sessions.changeLive(id, (session) => tick(sessions, session, uptime.now()));
    }
    return dueIds.length === MAX_PER_SLICE;
  });
}

function anonymised(
  version: number,
  state: unknown,
  honours: Honour[],
  userId: string,
): Pick<Session, 'state' | 'honours'> {
  return {
    state: withoutPerson(state, userId, `${ERASED_PREFIX}${version}`),
    honours: honours.filter(({ playerId }) => playerId !== userId),
  };
}

/** A shared session is kept, with the person anonymised. Their own session is deleted, with its board if it is live. */
function eraseFrom(store: Store, sessions: SessionStore, sessionId: number, userId: string): void {
  const session = sessions.get(sessionId);
  if (session && session.ownerId !== userId) {
    sessions.save({ ...session, ...anonymised(session.version, session.state, session.honours, userId) });
    return;
  }
  const row = store.sessions.get(sessionId);
  if (row && row.status !== 'broken' && row.ownerId !== userId) {
    // This process lacks its game, but the others can still play or watch it through one that has it.
    const { state, honours } = anonymised(row.version, JSON.parse(row.state), JSON.parse(row.honours), userId);
    store.sessions.update({
      ...row,
      version: row.version + 1,
      state: JSON.stringify(state),
      honours: JSON.stringify(honours),
    });
    return;
  }
  if (session && isLive(session) && hasSharedBoard(session)) {
    const board = store.boards.get(sessionId);
    if (board.messageId) store.outbox.addDeletion(board);
  }
  store.sessions.remove(sessionId);
}

export class Referee {
  readonly uptime: Uptime;
  /** Unix milliseconds. */
  readonly now: () => number;
  readonly #store: Store;
  readonly #sessions: SessionStore;
  readonly games: readonly Game[];
  readonly #dependencies: StartDependencies;

  constructor(options: RefereeOptions) {
    this.#store = options.store;
    this.games = options.games;
    this.now = options.now;
    this.uptime = createUptime(options.store, options.awakeMs ?? options.now);
    const { store, now, newRandom = freshRandom } = options;
    this.#sessions = new SessionStore({ ...options, newRandom, uptime: this.uptime });
    this.#dependencies = { store, now, newRandom, sessions: this.#sessions, uptime: this.uptime };
  }

  /** Calls the listener after each saved change, and gives the function that stops that. */
  onChange(listener: ChangeListener): () => void {
    return this.#sessions.onChange(listener);
  }

  get<T extends GameTypes = GameTypes>(sessionId: number): Session<T> | undefined {
    return this.#sessions.get(sessionId) as Session<T> | undefined;
  }

  /**
   * The live sessions in a slot, of which there are several where a round or a duel runs beside its own. The player most
   * likely means the first: one in which they have a seat, with company rather than alone, and that they played last.
   */
  findAll<T extends GameTypes>(game: Game<T>, slot: Slot, place: Place, playerId: string): Session<T>[] {
    const rows = this.#store.sessions.liveIn(slotKey(game, slot, place, playerId), playerId);
    const live = rows.flatMap((row) => this.#sessions.read(row) ?? []) as Session<T>[];
    function rankOf({ state, status }: Session<T>): number {
      if (!game.hasSeat?.(state, playerId)) return 0;
      return status === 'running' && peopleIn(state).size > 1 ? 2 : 1;
    }
    return live.sort((a, b) => rankOf(b) - rankOf(a));
  }

  find<T extends GameTypes>(game: Game<T>, slot: Slot, place: Place, playerId: string): Session<T> | undefined {
    return this.findAll(game, slot, place, playerId)[0];
  }

  /** The newest session in a slot, live or not. */
  latestIn<T extends GameTypes>(game: Game<T>, slot: Slot, place: Place, playerId: string): Session<T> | undefined {
    const row = this.#store.sessions.latestIn(slotKey(game, slot, place, playerId));
    return this.#sessions.read(row) as Session<T> | undefined;
  }

  latestOf<T extends GameTypes>(game: Game<T>, scope: string, ownerId: string): Session<T> | undefined {
    return this.#sessions.read(this.#store.sessions.latestOf(scope, game.id, ownerId)) as Session<T> | undefined;
  }

  /** The channel's games that the person was in and that have ended since that Unix time, the last to end first. */
  endedSince<T extends GameTypes>(game: Game<T>, place: Place, playerId: string, since: number): Session<T>[] {
    const rows = this.#store.sessions.endedIn(slotKey(game, 'channel', place, playerId), playerId, since);
    return rows.flatMap((row) => this.#sessions.read(row) ?? []) as Session<T>[];
  }

  seriesOf({ roundOf }: Session): Session | undefined {
    return roundOf === null ? undefined : this.get(roundOf);
  }

  /** The live series that a round belongs to, for someone who has a seat neither in that round nor in the current one. */
  seriesOpenTo(round: Session, playerId: string): Session | undefined {
    const isOutside = (each: Session | undefined): boolean => each?.game.hasSeat?.(each.state, playerId) === false;
    const series = isOutside(round) ? this.seriesOf(round) : undefined;
    if (!series || !isLive(series)) return undefined;
    const otherIds = series.game.series?.liveRound(series.state).filter((id) => id !== round.id);
    return otherIds?.every((id) => isOutside(this.get(id))) ? series : undefined;
  }

  slotHeldForMs(session: Session): number | undefined {
    return slotHeldForMs(session, this.uptime.now());
  }

  /** A shared board is in its server's language. */
  viewContext(
    session: Session,
    language: string | undefined = this.#store.servers.language(session.scope),
  ): ViewContext {
    const now = sessionClockMs(session, this.uptime.now());
    const unixMs = this.now();
    return {
      now,
      language,
      paused: session.status === 'paused',
      isPrivate: isPrivate(session),
      toUnixMs: (sessionMs) => unixMs + sessionMs - now,
      calendar: () => this.#store.servers.calendar(session.scope),
      games: this.games,
    };
  }

  start<T extends GameTypes>(request: StartRequest<T>): StartVerdict<T> {
    const { id } = request.game;
    if (!this.games.some((game) => game.id === id)) throw new Error(`The game "${id}" is not among the bot's games`);
    return this.#store.transaction(() => startSession(this.#dependencies, request));
  }

  /** An action that throws changes nothing. If saving an accepted one throws, the game is marked as broken. */
  act<T extends GameTypes>({ sessionId, loaded, player, action, requestId }: ActRequest<T>): ActVerdict<T> {
    let isAccepted = false;
    const play = (): ActVerdict<T> => {
      if (requestId && this.#store.sessions.wasPlayed(requestId)) return { kind: 'repeat' };
      // The caller's copy is used unless another change came first. The game then changes its state in place.
      const isNewest = loaded && this.#store.sessions.isLiveAt(sessionId, loaded.version);
      const session = isNewest ? loaded : this.get<T>(sessionId);
      if (!session || !isLive(session)) return { kind: 'over' };
      const uptimeMs = this.uptime.now();
      advanceClock(session, uptimeMs);
      const step = session.game.act(session.state, player, action, this.#sessions.contextOf(session));
      const woke = wakeForPlayer(session, uptimeMs, player.id, action);
      if (isRefused(step)) {
        // Even a player's refused press wakes a game, or one paused on a CPU's turn could never go on.
        if (woke) this.#sessions.save(session);
        return { kind: 'refused', session, refusal: step.refusal, woke };
      }
      isAccepted = true;
      const { players } = this.#store;
      // A person's name is first stored when they make a move, and is kept up to date from then on.
      if (isPerson(player.id) && players.name(session.scope, player.id) === undefined)
        players.remember(session.scope, player);
      this.#store.sessions.noteResumed(session, player.id);
      this.#sessions.recordPlay(session, [player, action], requestId);
      this.#sessions.save(session, step.events);
      return { kind: 'played', session, notice: step.notice };
    };
    try {
      return this.#store.transaction(play);
    } catch (error) {
      if (!isAccepted || isStorageError(error)) throw error;
      this.#sessions.markBroken(sessionId, error);
      return { kind: 'over' };
    }
  }

  /** Notes that someone asked to see a live session, which wakes a paused one that they play in, unless it is deserted. */
  visit(sessionId: number, visitorId: string): Session | undefined {
    return this.#sessions.changeLive(sessionId, (session) => {
      if (this.#store.sessions.touchedAt(sessionId, visitorId) !== undefined) {
        this.#store.sessions.touch(sessionId, visitorId, this.now());
      }
      if (session.status === 'paused' && wakeForPlayer(session, this.uptime.now(), visitorId))
        this.#sessions.save(session);
    });
  }

  pause(sessionId: number): Session | undefined {
    return this.#sessions.changeLive(sessionId, (session) => pauseSession(this.#sessions, session, this.uptime.now()));
  }

  /** Stops a running session's clock for `forMs` from now, or with 0 releases it. */
  hold(sessionId: number, forMs: number): void {
    holdClock(this.#store, this.get(sessionId), this.uptime.now(), forMs);
  }

  close(sessionId: number, reason: CloseReason): Session | undefined {
    return this.#sessions.changeLive(sessionId, (session) => this.#sessions.close(session, reason));
  }

  /** For the bot's start. Ends the live sessions of games that have been taken out, which could never be played on. */
  endMissingGames(): void {
    this.#store.transaction(() => {
      for (const sessionId of this.#store.sessions.liveIdsOutside(this.games))
        this.#sessions.markBroken(sessionId, new PlainError('Its game has been taken out of the bot'));
    });
  }

  /** Plays one batch of whatever is due, and says whether more is waiting. */
  tickDue(): boolean {
    return playWhatIsDue(this.#sessions, this.#store, this.uptime);
  }

  /** Takes a person out of a shared session, as if they had left it. It is safe to repeat. */
  dismiss(sessionId: number, userId: string): void {
    this.#sessions.changeLive(sessionId, (session) => {
      if (session.ownerId) return;
      advanceClock(session, this.uptime.now());
      const before = JSON.stringify(session.state);
      session.game.dismiss(session.state, userId, this.#sessions.contextOf(session));
      // A save would redraw the board, and post an old one anew.
      if (JSON.stringify(session.state) !== before) this.#sessions.save(session);
    });
  }

  /** Takes a person out of these sessions, and their id and name out of the states. */
  erase(sessionIds: readonly number[], userId: string): void {
    this.#store.transaction(() => {
      // Dismiss from every session before erasing any: a round that ends here copies its players' ids to its series.
      for (const sessionId of sessionIds) this.dismiss(sessionId, userId);
      for (const sessionId of sessionIds) eraseFrom(this.#store, this.#sessions, sessionId, userId);
    });
  }
}
