// Turn pings, for servers that want them. A mention added by an edit notifies nobody, so a ping is its own message.

import type { Store } from '../../db/store.ts';
import { translated, wordsFor } from '../../language/catalogues.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Session } from '../../referee/session.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Api } from '../connection/api.ts';
import type { BoardBook } from './board-book.ts';
import { isAhead } from './board-routes.ts';

/** Someone who is watching the board moves sooner than this, and is spared the ping. */
const GRACE_MS = 5000;

interface Ping {
  turn: string;
  playerId: string;
  session: Session;
  sendAt: number;
  sent?: Promise<string | undefined>;
}

export interface Pings {
  sendDue(): void;
  drain(): Promise<unknown>;
}

export function createPings(parts: {
  api: Api;
  store: Store;
  referee: Referee;
  book: BoardBook;
  log: Logger;
  now(): number;
}): Pings {
  const { api, store, referee, book, log, now } = parts;
  const pings = new Map<number, Ping>();
  const underWay = new Set<Promise<unknown>>();

  function track<Value>(work: Promise<Value>): Promise<Value | undefined> {
    const tracked = work
      .catch((error: unknown) => void log.debug({ error }, 'A turn ping failed'))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  }

  referee.onChange((session) => {
    const awaited = session.status === 'running' ? session.game.awaited?.(session.state) : null;
    const turn = awaited && `${awaited.playerId} ${awaited.turn}`;
    const old = pings.get(session.id);
    if (old && old.turn === turn) return;
    pings.delete(session.id);
    if (old?.sent) track(old.sent.then((id) => (id ? api.delete(session.channelId, id) : undefined)));
    if (awaited && turn && store.servers.settings(session.scope).turnPings) {
      pings.set(session.id, { turn, playerId: awaited.playerId, session, sendAt: now() + GRACE_MS });
    }
  });

  async function send({ session, playerId }: Ping): Promise<string | undefined> {
    const { view, send: maySend } = book.open(session.id).abilities;
    if (!view || !maySend) return undefined;
    const t = wordsFor(referee.viewContext(session));
    const content = t.common.yourTurn({ player: `<@${playerId}>`, game: translated(session.game, t).title });
    return (await api.post(session.channelId, { body: { content, allowed_mentions: { users: [playerId] } } })).id;
  }

  return {
    sendDue() {
      for (const ping of pings.values()) {
        if (!ping.sent && !isAhead(ping.sendAt, now())) ping.sent = track(send(ping));
      }
    },
    drain: () => Promise.all(underWay),
  };
}
