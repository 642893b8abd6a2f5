// Turn pings, for servers that want them. A mention added by an edit notifies nobody, so a ping is its own message.
import type { PingRow } from '../../db/pings.ts';
import { translated, wordsFor } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { NONCE_LIFE_MS, newNonce } from '../connection/api.ts';
import { classify } from '../connection/failures.ts';
import type { Payload } from '../messages/payload.ts';
import { isAhead } from './pacing.ts';
import type { BoardParts, BoardRunner } from './run.ts';

/** Someone who is watching the board moves sooner than this, and is spared the ping. */
const GRACE_MS = 5000;
const RETRY_MS = 30_000;
/** Posted under a lost ping's nonce only to learn its id. */
const PROBE: Payload = { body: { content: '…', allowed_mentions: { parse: [] } } };

interface Turn {
  session: Session;
  playerId: string;
  name: string;
}

export interface Pings {
  runDue(): void;
  save(): void;
  drain(): Promise<void>;
}

function turnOf(session: Session | undefined): Turn | undefined {
  const awaited = session?.status === 'running' && session.game.awaited?.(session.state);
  return session && awaited ? { session, playerId: awaited.playerId, name: String(awaited.turn) } : undefined;
}

/** The turn as it is stored: the player goes by their place in the game, so that no id is kept. */
function markOf({ session, playerId, name }: Turn): string {
  return `${[...peopleIn(session.state).keys()].indexOf(playerId)} ${name}`;
}

export function createPings({ api, store, referee, log, now }: BoardParts, boards: BoardRunner): Pings {
  /** By session id. `sent` gives the ping's row once its post has ended, if it may have made a message. */
  const pings = new Map<number, { turn: Turn; sendAt: number; sent?: Promise<PingRow | undefined> }>();
  const deleteAt = new Map<PingRow, number>();
  /** Nonces whose rows can go. Losing these costs one request each, so they share a write. */
  const finished = new Set<string>();
  const underWay = new UnderWay();

  function track<Value>(work: Promise<Value>): Promise<Value | undefined> {
    const handled = work.catch((error: unknown) => void log.debug({ error }, 'A turn ping failed'));
    underWay.add(handled);
    return handled;
  }

  async function post(row: PingRow, payload: Payload): Promise<PingRow> {
    if (row.messageId !== null || now() - row.sentAt > NONCE_LIFE_MS) return row;
    const posted = { ...row, messageId: (await api.post(row.channelId, payload, row.nonce)).id };
    try {
      store.transaction(() => store.pings.save(posted));
    } catch (error) {
      log.debug({ error }, 'A turn ping’s id is known only until a restart');
    }
    return posted;
  }

  async function send({ session, playerId }: Turn, row: PingRow): Promise<PingRow | undefined> {
    const t = wordsFor(referee.viewContext(session));
    const content = t.common.yourTurn({ player: `<@${playerId}>`, game: translated(session.game, t).title });
    try {
      return await post(row, { body: { content, allowed_mentions: { users: [playerId] } } });
    } catch (error) {
      if (classify(error) === 'passing') return row;
      finished.add(row.nonce);
      throw error;
    }
  }

  async function begin(turn: Turn): Promise<PingRow | undefined> {
    const { id: sessionId, channelId } = turn.session;
    const { abilities } = boards.get(sessionId);
    if (!abilities.view || !abilities.send) return undefined;
    const row = { nonce: newNonce(), sessionId, channelId, turn: markOf(turn), sentAt: now(), messageId: null };
    // Saved first, so that a kill neither loses the message nor lets it be sent again.
    store.transaction(() => store.pings.save(row));
    return send(turn, row);
  }

  async function remove(row: PingRow): Promise<void> {
    let found = row;
    try {
      found = await post(row, PROBE);
      if (found.messageId !== null) await api.delete(row.channelId, found.messageId);
    } catch (error) {
      log.debug({ error }, 'A turn ping was not deleted');
      if (classify(error) === 'passing') return void deleteAt.set(found, now() + RETRY_MS);
    }
    finished.add(row.nonce);
  }

  async function resume(row: PingRow): Promise<void> {
    const turn = turnOf(referee.get(row.sessionId));
    const stands = turn && markOf(turn) === row.turn && !pings.has(row.sessionId);
    if (stands) pings.set(row.sessionId, { turn, sendAt: 0, sent: track(send(turn, row)) });
    else deleteAt.set(row, 0);
  }
  // Each by itself, so that a game that throws cannot stop the start.
  for (const row of store.pings.all()) track(resume(row));

  referee.onChange((session) => {
    const turn = turnOf(session);
    const old = pings.get(session.id);
    if (old && old.turn.playerId === turn?.playerId && old.turn.name === turn.name) return;
    pings.delete(session.id);
    if (old?.sent) track(old.sent.then((row) => row && remove(row)));
    if (turn && store.servers.settings(session.scope).turnPings) {
      pings.set(session.id, { turn, sendAt: now() + GRACE_MS });
    }
  });

  return {
    runDue() {
      for (const ping of pings.values()) {
        if (!ping.sent && !isAhead(ping.sendAt, now())) ping.sent = track(begin(ping.turn));
      }
      for (const [row, dueAt] of deleteAt) {
        if (isAhead(dueAt, now())) continue;
        deleteAt.delete(row);
        track(remove(row));
      }
    },
    save() {
      if (finished.size > 0) store.transaction(() => store.pings.remove([...finished]));
      finished.clear();
    },
    drain: () => underWay.drain(),
  };
}
