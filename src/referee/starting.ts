// Whether a game may start where it is asked for, and its first save.
import type { SlotKey } from '../db/sessions.ts';
import type { Store } from '../db/store.ts';
import { type GameTypes, isRefused } from '../games/game.ts';
import type { Random } from '../games/random.ts';
import { slotHeldForMs } from './deadlines.ts';
import { dailyRandom } from './dice.ts';
import { insertSession, slotKey } from './new-session.ts';
import type { Session } from './session.ts';
import type { SessionStore } from './session-store.ts';
import { closeSession } from './timers.ts';
import type { Uptime } from './uptime.ts';
import type { StartRequest, StartVerdict } from './verdicts.ts';

export interface StartParts {
  store: Store;
  sessions: SessionStore;
  uptime: Uptime;
  now(): number;
  newRandom(): Random;
}

function begin<T extends GameTypes>(parts: StartParts, request: StartRequest<T>, slot: SlotKey): StartVerdict<T> {
  const { game, options, place, host, firstAction } = request;
  const { servers, players } = parts.store;
  const startedAt = parts.now();
  const day = servers.calendar(place.scope).dayAt(startedAt);
  const context = { now: 0, random: parts.newRandom(), turnTimeoutMs: servers.settings(place.scope).turnTimeoutMs };
  const begun = game.start(options, host, {
    ...context,
    day,
    career: players.career(place.scope, host.id, game.id),
    dailyRandom: () => dailyRandom(players.remember(place.scope, host), game.id, day),
  });
  if (isRefused(begun)) return { kind: 'refused', refusal: begun.refusal };
  const step = firstAction === undefined ? { events: [] } : game.act(begun.state, host, firstAction, context);
  if (isRefused(step)) return { kind: 'refused', refusal: step.refusal };

  const beginning = { game, state: begun.state, random: context.random, startedAt };
  const session = insertSession(parts.store, slot, parts.uptime.now(), beginning);
  parts.sessions.notePlay(session, [host, session.state], request.requestId);
  parts.sessions.save(session, step.events);
  return { kind: 'played', session, events: step.events };
}

/** To be called in a transaction. A game that has lain deserted for long enough makes way. */
export function startSession<T extends GameTypes>(parts: StartParts, request: StartRequest<T>): StartVerdict<T> {
  const { store, sessions, uptime } = parts;
  const { game, options, place, host, requestId } = request;
  if (requestId && store.sessions.wasPlayed(requestId)) return { kind: 'repeat' };
  const slot = slotKey(game, game.slot(options), place, host.id);
  const holder = sessions.read(store.sessions.liveIn(slot)) as Session<T> | undefined;
  if (holder && slotHeldForMs(holder, uptime.now()) !== 0) return { kind: 'taken', session: holder };
  const { gamesOff, channelIds } = store.servers.settings(place.scope);
  if (gamesOff.includes(game.id)) return { kind: 'gameOff' };
  const isAllowed = channelIds.some((id) => id === place.channelId || id === place.parentChannelId);
  if (channelIds.length > 0 && !isAllowed) return { kind: 'wrongChannel', allowedChannelIds: channelIds };
  if (holder) sessions.changeLive(holder.id, (deserted) => closeSession(sessions, deserted, 'expired', uptime.now()));
  return begin(parts, request, slot);
}
