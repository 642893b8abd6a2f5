// Turn pings, for servers that want them. A mention added by an edit notifies nobody, so a ping is its own message.
import type { PingRow } from '../../db/pings.ts';
import { translated, wordsFor } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { NONCE_LIFE_MS, newNonce } from '../connection/api.ts';
import { classify } from '../connection/failures.ts';
import type { Payload } from '../messages/payload.ts';
import { Share } from './pacing.ts';
import type { BoardParts, BoardRunner } from './run.ts';

/** Someone who is watching the board moves sooner than this, and is spared the ping. */
const GRACE_MS = 5000;
const RETRY_MS = 30_000;
/** Posts and deletes together. Under half of Discord's limit, so that a flood of pings does not starve the boards. */
const REQUESTS_A_SECOND = 20;
/** Posted under a lost ping's nonce only to learn its id. */
const PROBE: Payload = { body: { content: '…', allowed_mentions: { parse: [] } } };

interface Turn {
  session: Session;
  playerId: string;
  name: string;
}

interface Ping {
  turn: Turn;
  sendAt: number;
  /** One that an earlier process saved. */
  row?: PingRow;
  /** Gives the ping's row once its post has ended, if it may have made a message. */
  sent?: Promise<PingRow | undefined>;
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

export function createPings(parts: BoardParts, boards: BoardRunner): Pings {
  const { api, gate, store, referee, log, now, wakingNow } = parts;
  /** By session id. */
  const pings = new Map<number, Ping>();
  /** Soonest first. */
  const unsent = new Set<Ping>();
  const share = new Share(REQUESTS_A_SECOND, REQUESTS_A_SECOND / 2);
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
      await store.write(() => store.pings.save(posted));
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
    await store.write(() => store.pings.save(row));
    return send(turn, row);
  }

  async function remove(row: PingRow): Promise<void> {
    let found = row;
    try {
      found = await post(row, PROBE);
      if (found.messageId !== null) await api.delete(row.channelId, found.messageId);
    } catch (error) {
      log.debug({ error }, 'A turn ping was not deleted');
      if (classify(error) === 'passing') return void deleteAt.set(found, wakingNow() + RETRY_MS);
    }
    finished.add(row.nonce);
  }

  function add(ping: Ping): void {
    pings.set(ping.turn.session.id, ping);
    unsent.add(ping);
  }

  function takeTurn(): boolean {
    if (!share.hasTurn(wakingNow()) || !gate.hasRoom()) return false;
    share.spend(1, wakingNow());
    return true;
  }

  async function resume(row: PingRow): Promise<void> {
    const turn = turnOf(referee.get(row.sessionId));
    const stands = turn && markOf(turn) === row.turn && !pings.has(row.sessionId);
    if (stands) add({ turn, sendAt: 0, row });
    else deleteAt.set(row, 0);
  }
  // Each by itself, so that a game that throws cannot stop the start.
  for (const row of store.pings.all()) track(resume(row));

  referee.onChange((session) => {
    const turn = turnOf(session);
    const old = pings.get(session.id);
    if (old && old.turn.playerId === turn?.playerId && old.turn.name === turn.name) return;
    pings.delete(session.id);
    if (old) {
      unsent.delete(old);
      const sent = old.sent ?? Promise.resolve(old.row);
      track(sent.then((row) => row && (takeTurn() ? remove(row) : void deleteAt.set(row, 0))));
    }
    if (turn && store.servers.settings(session.scope).turnPings) {
      add({ turn, sendAt: wakingNow() + GRACE_MS });
    }
  });

  return {
    runDue() {
      for (const ping of unsent) {
        const { turn, sendAt, row } = ping;
        if (sendAt > wakingNow() || !(row?.messageId || takeTurn())) break;
        unsent.delete(ping);
        ping.sent = track(row ? send(turn, row) : begin(turn));
      }
      for (const [row, dueAt] of deleteAt) {
        if (dueAt > wakingNow()) continue;
        if (!takeTurn()) break;
        deleteAt.delete(row);
        track(remove(row));
      }
    },
    save() {
      const nonces = [...finished];
      if (nonces.length > 0) store.transaction(() => store.pings.remove(nonces));
      store.afterCommit(() => {
        for (const nonce of nonces) finished.delete(nonce);
      });
    },
    drain: () => underWay.drain(),
  };
}
