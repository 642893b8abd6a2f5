// Checks whether a game may start where it is asked for, and starts it.
import { createHmac, randomBytes } from 'node:crypto';
import type { Settings } from '../db/servers.ts';
import type { SlotKey } from '../db/sessions.ts';
import type { Store } from '../db/store.ts';
import { type GameTypes, isRefused, type Slot } from '../games/game.ts';
import { type Random, restoreRandom } from '../games/random.ts';
import { isAllowedIn, remainingChannelIds } from './allowed-channels.ts';
import { slotHeldForMs, type Uptime } from './deadlines.ts';
import { insertSession, slotKey } from './new-session.ts';
import { careerOn } from './results.ts';
import type { Place, Session } from './session.ts';
import type { SessionStore } from './session-store.ts';
import type { Forbidden, LimitOf, StartRequest, StartVerdict } from './verdicts.ts';

export const LIVE_GAME_LIMITS = { person: 25, server: 1000 } as const;
/** Only games played within this time count towards the limits, so that abandoned games lock nobody out. */
export const ACTIVE_WINDOW_MS = 60 * 60_000;

export interface StartDependencies {
  store: Store;
  sessions: SessionStore;
  uptime: Uptime;
  now(): number;
  newRandom(): Random;
}

function randomFrom(bytes: Buffer): Random {
  return restoreRandom([0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset)));
}

export function freshRandom(): Random {
  return randomFrom(randomBytes(16));
}

function dailyRandom(secret: Buffer, gameId: string, day: number): Random {
  return randomFrom(createHmac('sha256', secret).update(`${gameId} ${day}`).digest());
}

/** The limit that one more game would exceed. Running games are never ended to make room. */
function limitReached({ sessions }: Store, { scope }: Place, hostId: string, uptimeMs: number): LimitOf | undefined {
  const playedAfter = uptimeMs - ACTIVE_WINDOW_MS;
  if (sessions.countHostedBy(hostId, playedAfter) >= LIVE_GAME_LIMITS.person) return 'person';
  return sessions.countPlayedIn(scope, playedAfter) >= LIVE_GAME_LIMITS.server ? 'server' : undefined;
}

function begin<T extends GameTypes>(
  dependencies: StartDependencies,
  request: StartRequest<T>,
  slot: SlotKey,
  holder: Session | undefined,
): StartVerdict<T> {
  const { game, options, place, host, firstAction, isOrganiser, duel } = request;
  const { servers, players, dailyMarks } = dependencies.store;
  const startedAt = dependencies.now();
  const calendar = servers.calendar(place.scope);
  const day = calendar.dayAt(startedAt);
  const { turnTimeoutMs } = servers.settings(place.scope);
  const context = {
    now: 0,
    random: dependencies.newRandom(),
    turnTimeoutMs,
    rounds: dependencies.sessions.roundsFor(game, place),
  };
  const duelState = duel && game.duel?.begin([duel.challenger, host], context);
  const begun = duelState
    ? { state: duelState }
    : game.start(options, host, {
        ...context,
        day,
        calendar,
        isOrganiser,
        hasPlayedToday: game.ranking.isDaily && dailyMarks.has({ scope: place.scope, gameId: game.id, day }, host.id),
        career: careerOn(dependencies.store, game, place.scope, host.id, day),
        dailyRandom: () => dailyRandom(players.remember(place.scope, host), game.id, day),
      });
  if (isRefused(begun)) return { kind: 'refused', refusal: begun.refusal };
  const step = firstAction === undefined ? { events: [] } : game.act(begun.state, host, firstAction, context);
  if (isRefused(step)) return { kind: 'refused', refusal: step.refusal };

  if (holder) {
    const { sessions } = dependencies;
    sessions.changeLive(holder.id, (old) => sessions.close(old, old.id === request.replacesId ? 'stopped' : 'expired'));
  }
  const beginning = {
    game,
    state: begun.state,
    random: context.random,
    startedAt,
    challengeId: duel?.challengeId ?? null,
  };
  const session = insertSession(dependencies.store, slot, dependencies.uptime.now(), beginning);
  dependencies.sessions.recordPlay(session, [host, session.state], request.requestId);
  dependencies.store.sessions.markHost(session.id, host.id);
  dependencies.sessions.save(session, step.events);
  return { kind: 'played', session };
}

/** The slots in which such a game may be running already. The server's setting may have changed since it began. */
function slotsOf<T extends GameTypes>({ game, options, duel }: StartRequest<T>): Slot[] {
  if (duel) return [];
  const slot = game.slot(options);
  return slot === 'player' && game.mayBePrivate ? [slot, 'private'] : [slot];
}

/** Why the server's settings keep a game from starting here. */
export function whyForbidden(settings: Settings, gameId: string, slot: Slot, place: Place): Forbidden | undefined {
  if (settings.gamesOff.includes(gameId)) return { kind: 'gameOff' };
  // A private game disturbs nobody.
  if (slot === 'private' || isAllowedIn(settings, place)) return undefined;
  return { kind: 'wrongChannel', allowedChannelIds: remainingChannelIds(settings) };
}

/** Call it in a transaction. A deserted game that no longer holds the slot is closed, if the new one starts. */
export function startSession<T extends GameTypes>(
  dependencies: StartDependencies,
  request: StartRequest<T>,
): StartVerdict<T> {
  const { store, sessions, uptime } = dependencies;
  const { game, options, place, host, requestId } = request;
  if (requestId && store.sessions.wasPlayed(requestId)) return { kind: 'repeat' };
  const slots = slotsOf(request);
  const keyOf = (slot: Slot): SlotKey => slotKey(game, slot, place, host.id);
  // A duel holds no slot.
  const held = slots.flatMap((slot) => store.sessions.liveIn(keyOf(slot), host.id)).find((row) => !row.challengeId);
  const holder = sessions.read(held) as Session<T> | undefined;
  if (holder && holder.id !== request.replacesId && slotHeldForMs(holder, uptime.now()) !== 0)
    return { kind: 'taken', session: holder };
  const settings = store.servers.settings(place.scope);
  const slot = settings.privateSolo && slots.includes('private') ? 'private' : game.slot(options);
  const forbidden = whyForbidden(settings, game.id, slot, place);
  if (forbidden) return forbidden;
  const limit = limitReached(store, place, host.id, uptime.now());
  if (limit) return { kind: 'tooMany', of: limit };
  return begin(dependencies, request, keyOf(slot), holder);
}
