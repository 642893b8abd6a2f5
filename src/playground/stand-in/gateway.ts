// The WebSocket side: sessions, shards, and events that replay after a resume.

import { randomUUID } from 'node:crypto';
import { GatewayIntentBits as Intents, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { botPayload, guildPayload } from './payloads.ts';
import { bucketFor } from './rate-limits.ts';
import { shardOf } from './snowflake.ts';
import { applicationId, hasBot, originOf, type State } from './state.ts';
import type { Bucket, Session } from './traffic.ts';

const resumePath = '/resume';
const lingerMs = 3 * 60_000;
const maxBacklog = 4000;
const maxGuildsPerShard = 2500;
const privileged = Intents.GuildMembers | Intents.GuildPresences | Intents.MessageContent;
const endsSession = new Set([1000, 1001, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014]);

const frame = z.object({ op: z.int(), d: z.unknown() });
const identifyData = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeData = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

function emit(session: Session, name: string, json: string): void {
  const text = `{"op":0,"s":${++session.sequence},"t":"${name}","d":${json}}`;
  if (session.backlog.push(text) > maxBacklog) session.backlog.splice(0, maxBacklog / 2);
  session.socket?.send(text);
}

/** Sends an event to the sessions that hold its shard and intent. Says how many connected ones got it. */
export function dispatch(
  state: State,
  name: string,
  guildId: string | null,
  intent: number,
  data: () => object,
): number {
  let json: string | undefined;
  let delivered = 0;
  for (const session of state.sessions.values()) {
    const [shardId, shardCount] = session.shard;
    if ((session.intents & intent) !== intent || shardOf(guildId, shardCount) !== shardId) continue;
    json ??= JSON.stringify(data());
    emit(session, name, json);
    if (session.socket) delivered += 1;
  }
  return delivered;
}

function dailyIdentifies(state: State): Bucket {
  return bucketFor(state, 'identifies', 24 * 3_600_000);
}

export function gatewayInfo(state: State): object {
  const { shards, identifiesPerDay, maxConcurrency, now } = state.settings;
  const { used, resetAt } = dailyIdentifies(state);
  return {
    url: originOf(state).replace('http', 'ws'),
    shards: Math.max(shards, Math.ceil(state.guilds.size / maxGuildsPerShard)),
    session_start_limit: {
      total: identifiesPerDay,
      remaining: Math.max(0, identifiesPerDay - used),
      reset_after: Math.ceil(resetAt - now()),
      max_concurrency: maxConcurrency,
    },
  };
}

function invalidate(socket: WebSocket): undefined {
  socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
}

function refuse(socket: WebSocket, code: number, reason: string): undefined {
  socket.close(code, reason);
}

function identify(state: State, socket: WebSocket, data: unknown): Session | undefined {
  const { settings } = state;
  const { token, intents, shard } = identifyData.parse(data);
  const [shardId, shardCount] = shard;
  if (token !== settings.token) return refuse(socket, 4004, 'Authentication failed.');
  if (intents < 0 || intents >= 2 ** 26) return refuse(socket, 4013, 'Invalid intent(s).');
  if (intents & privileged) return refuse(socket, 4014, 'Disallowed intent(s).');
  if (shardId < 0 || shardId >= shardCount) return refuse(socket, 4010, 'Invalid shard.');
  const guilds = [...state.guilds.values()].filter(
    (guild) => hasBot(guild) && shardOf(guild.id, shardCount) === shardId,
  );
  if (shardCount < settings.shards || guilds.length > maxGuildsPerShard)
    return refuse(socket, 4011, 'Sharding required.');
  if (++bucketFor(state, 'identify burst', 5000).used > settings.maxConcurrency) return invalidate(socket);
  state.counts.identifies += 1;
  if (++dailyIdentifies(state).used > settings.identifiesPerDay) {
    settings.token = `reset.${randomUUID()}`;
    dropSessions(state, { code: 4004 });
    return refuse(socket, 4004, 'Authentication failed.');
  }
  const session: Session = {
    id: randomUUID(),
    intents,
    shard,
    socket,
    sequence: 0,
    backlog: [],
    resumableUntil: Infinity,
  };
  state.sessions.set(session.id, session);
  const ready = {
    v: 10,
    user: botPayload(state),
    guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    session_id: session.id,
    resume_gateway_url: originOf(state).replace('http', 'ws') + resumePath,
    shard,
    application: { id: applicationId, flags: 0 },
  };
  emit(session, 'READY', JSON.stringify(ready));
  for (const guild of intents & Intents.Guilds ? guilds : []) {
    if (guild.presence === 'joined') emit(session, 'GUILD_CREATE', JSON.stringify(guildPayload(state, guild)));
  }
  return session;
}

function resume(state: State, socket: WebSocket, data: unknown): Session | undefined {
  const { token, session_id, seq } = resumeData.parse(data);
  if (token !== state.settings.token) return refuse(socket, 4004, 'Authentication failed.');
  const session = state.sessions.get(session_id);
  if (!session || session.resumableUntil < state.settings.now()) return invalidate(socket);
  const missed = session.sequence - seq;
  if (missed < 0) return refuse(socket, 4007, 'Invalid seq.');
  if (missed > session.backlog.length) return invalidate(socket);
  session.socket?.terminate();
  session.socket = socket;
  session.resumableUntil = Infinity;
  state.counts.resumes += 1;
  for (const text of session.backlog.slice(session.backlog.length - missed)) socket.send(text);
  emit(session, 'RESUMED', '{}');
  return session;
}

function detach(state: State, session: Session, resumable: boolean): void {
  // A bot that is killed or cut off cannot answer what it was sent.
  for (const interaction of state.unanswered) interaction.excused = true;
  session.socket = null;
  session.resumableUntil = state.settings.now() + lingerMs;
  if (!resumable) state.sessions.delete(session.id);
}

export function refusesHandshake(state: State, url = ''): boolean {
  if (state.settings.refusedHandshakes === 0) return healthOf(state, url) === 'unavailable';
  state.settings.refusedHandshakes -= 1;
  return true;
}

function healthOf(state: State, url = ''): State['settings']['resumeAddress'] {
  return url.startsWith(resumePath) ? state.settings.resumeAddress : 'well';
}

export function acceptConnection(state: State, socket: WebSocket, url: string): void {
  let session: Session | undefined;
  const receive = ({ op, d }: z.infer<typeof frame>): void => {
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (op === Op.Identify || op === Op.Resume) {
      if (session?.socket === socket) refuse(socket, 4005, 'Already authenticated.');
      else session = (op === Op.Identify ? identify : resume)(state, socket, d);
    } else if (!session) refuse(socket, 4003, 'Not authenticated.');
    else if (op !== Op.PresenceUpdate) refuse(socket, 4001, 'Unknown opcode.');
  };
  socket.on('message', (data) => {
    try {
      receive(frame.parse(JSON.parse(String(data))));
    } catch {
      refuse(socket, 4002, 'Error while decoding payload.');
    }
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', (code) => {
    if (session?.socket === socket) detach(state, session, !endsSession.has(code));
  });
  if (healthOf(state, url) === 'silent') return;
  if (!/[?&]v=10\b/.test(url)) refuse(socket, 4012, 'Invalid API version.');
  else socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: state.settings.heartbeatIntervalMs } }));
}

export interface Drop {
  /** Whether the session outlives the connection. It does, unless told or unless `code` ends it. */
  readonly resumable?: boolean;
  /** A close code. Without one the connection is simply cut. */
  readonly code?: number;
}

export function dropSessions(state: State, { code, resumable = !endsSession.has(code ?? 0) }: Drop = {}): void {
  for (const session of state.sessions.values()) {
    const { socket } = session;
    detach(state, session, resumable);
    if (code) socket?.close(code);
    else socket?.terminate();
  }
}
