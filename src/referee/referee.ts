// The only code that changes a session. Each call is one transaction with no await in it, so calls never interleave.

import { isStorageError } from '../db/open.ts';
import type { SlotKey } from '../db/sessions.ts';
import type { Store } from '../db/store.ts';
import { dayOf } from '../games/calendar.ts';
import { type CloseReason, type Game, type GameTypes, isRefused, type Slot, type ViewContext } from '../games/game.ts';
import { ERASED_PREFIX } from '../games/player.ts';
import type { Random } from '../games/random.ts';
import { attend, deadlinesOf, sessionClockMs, slotHeldForMs, windClock } from './deadlines.ts';
import { dailyRandom, freshRandom } from './dice.ts';
import { peopleIn, withoutPerson } from './people.ts';
import { isLive, type Place, type Session, toRow } from './session.ts';
import { type ChangeListener, SessionStore, type SessionStoreOptions } from './session-store.ts';
import { createUptime, type Uptime } from './uptime.ts';
import type { ActRequest, ActVerdict, StartRequest, StartVerdict } from './verdicts.ts';

/** Due sessions share a transaction, and so one write to disk, in batches that keep presses waiting only briefly. */
const TICK_BATCH = 25;

export interface RefereeOptions extends SessionStoreOptions {
  /** Dice for each new session. */
  newRandom?: () => Random;
}

function slotKey(game: Game, slot: Slot, place: Place, playerId: string): SlotKey {
  return {
    scope: place.scope,
    gameId: game.id,
    channelId: slot === 'private' ? '' : place.channelId,
    ownerId: slot === 'channel' ? '' : playerId,
  };
}

export class Referee {
  readonly uptime: Uptime;
  readonly #store: Store;
  readonly #sessions: SessionStore;
  readonly #now: () => number;
  readonly #newRandom: () => Random;

  constructor(options: RefereeOptions) {
    this.#store = options.store;
    this.#sessions = new SessionStore(options);
    this.#now = options.now;
    this.#newRandom = options.newRandom ?? freshRandom;
    this.uptime = createUptime(options.store, options.now);
  }

  /** Calls the listener after each saved change, and gives the function that stops that. */
  onChange(listener: ChangeListener): () => void {
    return this.#sessions.onChange(listener);
  }

  get<T extends GameTypes = GameTypes>(sessionId: number): Session<T> | undefined {
    return this.#sessions.read(this.#store.sessions.get(sessionId)) as Session<T> | undefined;
  }

  /** The live session in a slot. */
  find<T extends GameTypes>(game: Game<T>, slot: Slot, place: Place, playerId: string): Session<T> | undefined {
    const row = this.#store.sessions.liveIn(slotKey(game, slot, place, playerId));
    return this.#sessions.read(row) as Session<T> | undefined;
  }

  latestOf<T extends GameTypes>(game: Game<T>, scope: string, ownerId: string): Session<T> | undefined {
    return this.#sessions.read(this.#store.sessions.latestOf(scope, game.id, ownerId)) as Session<T> | undefined;
  }

  /** The person's newest session of any kind, if it is of this game and in this channel. */
  lastPlayedHere<T extends GameTypes>(game: Game<T>, place: Place, playerId: string): Session<T> | undefined {
    const latestId = this.#store.sessions.idsSeating(playerId).at(-1);
    const latest = latestId === undefined ? undefined : this.get<T>(latestId);
    return latest?.game.id === game.id && latest.channelId === place.channelId ? latest : undefined;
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
    const unixMs = this.#now();
    return { now, language, paused: session.status === 'paused', toUnixMs: (sessionMs) => unixMs + sessionMs - now };
  }

  start<T extends GameTypes>(request: StartRequest<T>): StartVerdict<T> {
    return this.#sessions.transaction(() => {
      const { game, options, place, host, requestId } = request;
      if (requestId && this.#store.sessions.wasPlayed(requestId)) return { kind: 'repeat' };
      const running = this.find(game, game.slot(options), place, host.id);
      if (running && this.slotHeldForMs(running) !== 0) return { kind: 'taken', session: running };
      const { gamesOff, channelIds } = this.#store.servers.settings(place.scope);
      if (gamesOff.includes(game.id)) return { kind: 'gameOff' };
      const isAllowed = channelIds.some((id) => id === place.channelId || id === place.parentChannelId);
      if (channelIds.length > 0 && !isAllowed) return { kind: 'wrongChannel', allowedChannelIds: channelIds };
      if (running) this.close(running.id, 'expired');
      return this.#begin(request);
    });
  }

  /** An action that throws changes nothing. A game that cannot be saved after one, as when it cannot end, is set aside. */
  act<T extends GameTypes>({ sessionId, player, action, requestId }: ActRequest<T>): ActVerdict<T> {
    let isAccepted = false;
    const play = (): ActVerdict<T> => {
      if (requestId && this.#store.sessions.wasPlayed(requestId)) return { kind: 'repeat' };
      const session = this.get<T>(sessionId);
      if (!session || !isLive(session)) return { kind: 'over' };
      const uptimeMs = this.uptime.now();
      windClock(session, uptimeMs);
      const step = session.game.act(session.state, player, action, this.#sessions.contextOf(session));
      const woke = attend(session, uptimeMs, player.id, action);
      if (isRefused(step)) {
        // Even a player's refused press wakes a game, or one paused on a CPU's turn could never go on.
        if (woke) this.#sessions.save(session);
        return { kind: 'refused', session, refusal: step.refusal, woke };
      }
      isAccepted = true;
      this.#notePlay(session, [player, action], requestId);
      this.#sessions.save(session, step.events);
      return { kind: 'played', session, events: step.events };
    };
    try {
      return this.#sessions.transaction(play);
    } catch (error) {
      if (!isAccepted || isStorageError(error)) throw error;
      this.#sessions.setAside(sessionId, error);
      return { kind: 'over' };
    }
  }

  /** Notes that someone asked to see a live session, which wakes it if it was paused and they play in it. */
  visit(sessionId: number, visitorId: string): Session | undefined {
    return this.#changeLive(sessionId, (session) => {
      if (this.#store.sessions.touchedAt(sessionId, visitorId) !== undefined) {
        this.#store.sessions.touch(sessionId, visitorId, this.#now());
      }
      if (session.status === 'paused' && attend(session, this.uptime.now(), visitorId)) this.#sessions.save(session);
    });
  }

  pause(sessionId: number): Session | undefined {
    return this.#changeLive(sessionId, (session) => this.#pause(session, this.uptime.now()));
  }

  close(sessionId: number, reason: CloseReason): Session | undefined {
    return this.#changeLive(sessionId, (session) => this.#close(session, reason));
  }

  /** Plays one batch of whatever is due, and says whether more is waiting. */
  tickDue(): boolean {
    const dueIds = this.#store.sessions.dueIds(this.uptime.now(), TICK_BATCH);
    if (dueIds.length === 0) return false;
    this.#sessions.transaction(() => {
      for (const id of dueIds) this.#changeLive(id, (session) => this.#tick(session));
    });
    return dueIds.length === TICK_BATCH;
  }

  /** Takes a person out of a session, and their id and name out of its state. One of their own is deleted whole. */
  erase(sessionId: number, userId: string): void {
    this.#sessions.transaction(() => {
      if (!this.get(sessionId)?.ownerId) {
        this.#changeLive(sessionId, (session) => {
          windClock(session, this.uptime.now());
          session.game.dismiss(session.state, userId, this.#sessions.contextOf(session));
          this.#sessions.save(session);
        });
      }
      const session = this.get(sessionId);
      if (!session || session.ownerId === userId) return this.#store.sessions.remove(sessionId);
      session.state = withoutPerson(session.state, userId, `${ERASED_PREFIX}${session.version}`);
      session.honours = session.honours.filter(({ playerId }) => playerId !== userId);
      this.#sessions.save(session);
    });
  }

  /** Makes several calls all or nothing. */
  together<Value>(work: () => Value): Value {
    return this.#sessions.transaction(work);
  }

  #begin<T extends GameTypes>(request: StartRequest<T>): StartVerdict<T> {
    const { game, options, place, host, firstAction } = request;
    const { sessions, servers, players } = this.#store;
    const startedAt = this.#now();
    const day = dayOf(startedAt);
    const context = { now: 0, random: this.#newRandom(), turnTimeoutMs: servers.settings(place.scope).turnTimeoutMs };
    const begun = game.start(options, host, {
      ...context,
      day,
      career: players.career(place.scope, host.id, game.id),
      dailyRandom: () => dailyRandom(players.remember(place.scope, host), game.id, day),
    });
    if (isRefused(begun)) return { kind: 'refused', refusal: begun.refusal };
    const step = firstAction === undefined ? { events: [] } : game.act(begun.state, host, firstAction, context);
    if (isRefused(step)) return { kind: 'refused', refusal: step.refusal };

    const uptimeMs = this.uptime.now();
    const session: Session<T> = {
      ...slotKey(game, game.slot(options), place, host.id),
      ...{ id: 0, game, state: begun.state, random: context.random, status: 'running', version: 0, honours: [] },
      ...{ clockMs: 0, savedAt: uptimeMs, actedAt: uptimeMs, dueAt: null, startedAt, endedAt: null, closeReason: null },
    };
    servers.register(place.scope);
    session.id = sessions.insert(toRow(session));
    this.#notePlay(session, [host, session.state], request.requestId);
    this.#sessions.save(session, step.events);
    return { kind: 'played', session, events: step.events };
  }

  #notePlay(session: Session, mentions: unknown, requestId: string | undefined): void {
    const { sessions } = this.#store;
    for (const userId of peopleIn(mentions).keys()) sessions.touch(session.id, userId, this.#now());
    if (requestId) sessions.notePlayed(requestId, this.#now());
  }

  #tick(session: Session): void {
    const uptimeMs = this.uptime.now();
    const { pauseAt, expireAt } = deadlinesOf(session);
    if (expireAt <= uptimeMs) {
      this.#close(session, 'expired');
    } else if (pauseAt <= uptimeMs) {
      this.#pause(session, pauseAt);
    } else {
      windClock(session, uptimeMs);
      const isDue = session.status === 'running' && (session.game.dueAt(session.state) ?? Infinity) <= session.clockMs;
      this.#sessions.save(session, isDue ? session.game.tick(session.state, this.#sessions.contextOf(session)) : []);
    }
  }

  #pause(session: Session, uptimeMs: number): void {
    windClock(session, uptimeMs);
    session.status = 'paused';
    this.#sessions.save(session);
  }

  #close(session: Session, reason: CloseReason): void {
    windClock(session, this.uptime.now());
    session.closeReason = reason;
    session.game.close(session.state, reason, this.#sessions.contextOf(session));
    this.#sessions.save(session);
    if (isLive(session)) throw new Error('The game did not end when it was closed');
  }

  /** A game that throws here would throw again each time, so it is set aside. A failing disk is not the game's fault. */
  #changeLive(sessionId: number, change: (session: Session) => void): Session | undefined {
    try {
      return this.#sessions.transaction(() => {
        const session = this.get(sessionId);
        if (session && isLive(session)) change(session);
        return session;
      });
    } catch (error) {
      if (isStorageError(error)) throw error;
      this.#sessions.setAside(sessionId, error);
      return undefined;
    }
  }
}
