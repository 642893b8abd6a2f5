// The discord.js client: logging in to the gateway, and getting back to it when the connection drops.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  Collection,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  SimpleShardingStrategy,
  WebSocketShardEvents,
} from 'discord.js';
import type { Config } from '../../config.ts';
import type { Logger } from '../../runtime/log.ts';
import { PlainError } from '../../runtime/plain-error.ts';
import { HOW_TO_ADD_SHARDS, TOKEN_REJECTED } from './application.ts';
import { type Heartbeat, watchHeartbeat } from './heartbeat.ts';
import { awaitFirstLogin, type LoginParts, loginThrottler } from './logins.ts';

type SocketManager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** The `WebSocketShardEvents` that discord.js exports lacks this event, hence the cast. */
const HEARTBEAT_ANSWERED = 'heartbeat' as WebSocketShardEvents.Ready;
const LOGIN_TIMEOUT_MS = 30_000;
/** Discord lets a shard log in every five seconds. */
const TIMEOUT_PER_SHARD_MS = 6000;
/** An address that says nothing takes this long to fail. The library crashes if the second is not the longer. */
const SOCKET_TIMEOUTS = { handshakeTimeout: 10_000, helloTimeout: 12_000 };
/** Presses that a resume would replay after this are long past their deadline. */
const RESUME_PATIENCE_MS = 8000;
/** The library tries twice a second for ever. After so many failures, each try waits twice as long as the last. */
const BACKOFF = { after: 2, firstMs: 1000, longestMs: 30_000 };
/** A connection that drops sooner than this counts as one more failure. */
const SHORTEST_CONNECTION_MS = 1000;

export interface Connection {
  /** Whether any shard is connected. */
  isUp(): boolean;
  /** The shards that have dropped and are not yet back. */
  downShardIds(): number[];
  heartbeat: Heartbeat;
  /** Settles, with the reason, if Discord shuts the bot out in a way that no reconnect can mend. */
  lost: Promise<PlainError>;
  markLost(reason: PlainError): void;
}

/**
 * Cached, a server's channels and roles would take 100 kB. discord.js warns of any other class of cache, since its own
 * objects need them; but every event is read raw here, and none of those objects is used.
 */
function emptyCache<Value>(): Collection<string, Value> {
  const cache = new Collection<string, Value>();
  cache.set = () => cache;
  return cache;
}

export function createClient({ apiUrl, shards }: Config): Client {
  return new Client({
    // Neither is privileged. The second gives no message's text, and is how a buried board is noticed.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    rest: apiUrl ? { api: apiUrl } : {},
    makeCache: emptyCache,
    sweepers: {},
    waitGuildTimeout: 0,
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
  });
}

/** The library keeps trying after a refused handshake, but would also fail the login, and that ends the process. */
class RetryingStrategy extends SimpleShardingStrategy {
  readonly #manager: SocketManager;

  constructor(manager: SocketManager) {
    super(manager);
    this.#manager = manager;
  }

  override async connect(): Promise<void> {
    const waitingIds = new Set(await this.#manager.getShardIds());
    const allReady = new Promise<void>((resolve) => {
      this.#manager.on(WebSocketShardEvents.Ready, ({ shardId }) => {
        if (waitingIds.delete(shardId) && waitingIds.size === 0) resolve();
      });
    });
    await super.connect().catch(() => allReady);
  }
}

interface Drop {
  since: number;
  failures: number;
  hasGivenUpResuming: boolean;
  /** The next try waits for this. */
  pause?: Promise<void>;
}

function superviseReconnects(client: Client, manager: SocketManager, drops: Map<number, Drop>, log: Logger): void {
  const { retrieveSessionInfo, updateSessionInfo } = manager.options;
  // The library awaits this before each try, which makes it the only place for a pause.
  manager.options.retrieveSessionInfo = (shardId) => {
    const pause = drops.get(shardId)?.pause;
    // After a stop it never resolves, since the library would go on to connect.
    const resumed = pause?.then(() =>
      client.token === null ? new Promise<never>(() => {}) : retrieveSessionInfo(shardId),
    );
    return resumed ?? retrieveSessionInfo(shardId);
  };
  const restored = new Map<number, { at: number; failures: number }>();
  for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
    client.ws.on(event, (_data, shardId) => {
      const drop = drops.get(shardId);
      if (!drop) return;
      drops.delete(shardId);
      restored.set(shardId, { at: performance.now(), failures: drop.failures });
      log.info({ shardId }, 'The gateway connection is restored');
    });
  }
  // This also comes after each try that fails.
  client.on(Events.ShardReconnecting, (shardId) => {
    if (!drops.has(shardId)) log.info({ shardId }, 'The gateway connection dropped, and is being restored');
    const last = restored.get(shardId);
    const failures = last && performance.now() - last.at < SHORTEST_CONNECTION_MS ? last.failures : -1;
    const drop = drops.get(shardId) ?? { since: performance.now(), failures, hasGivenUpResuming: false };
    drops.set(shardId, drop);
    drop.failures += 1;
    // The library tries a dead resume address for ever. Discord's advice is to log in afresh at the main one.
    if (!drop.hasGivenUpResuming && performance.now() - drop.since >= RESUME_PATIENCE_MS) {
      Object.assign(drop, { hasGivenUpResuming: true, failures: BACKOFF.after });
      void updateSessionInfo(shardId, null);
      log.warn({ shardId }, 'The gateway session could not be resumed, so Goldhall logs in afresh as soon as it can');
    }
    const pauseMs = Math.min(BACKOFF.firstMs * 2 ** (drop.failures - BACKOFF.after), BACKOFF.longestMs);
    if (drop.failures >= BACKOFF.after) drop.pause = sleep(pauseMs, undefined, { ref: false });
  });
}

function explainClose(code: number): PlainError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new PlainError(TOKEN_REJECTED);
  if (code === GatewayCloseCodes.ShardingRequired || code === GatewayCloseCodes.InvalidShard) {
    return new PlainError(`Discord wants more shards. ${HOW_TO_ADD_SHARDS}`);
  }
  return new PlainError(
    `Discord closed the connection for good (code ${code}). Upgrade Goldhall, then start it again.`,
  );
}

export async function connect(
  client: Client,
  config: Config,
  parts: LoginParts,
  now: () => number,
): Promise<Connection> {
  const { log, signal } = parts;
  const gateway = await awaitFirstLogin(parts, config.shards?.ids.length);
  const shardCount = config.shards?.ids.length ?? gateway.shards;
  const heartbeat = watchHeartbeat(client, now);
  const drops = new Map<number, Drop>();

  client.options.ws = {
    ...client.options.ws,
    buildIdentifyThrottler: () => loginThrottler(parts, gateway.session_start_limit, shardCount),
    // The only public way to the manager of the sockets.
    buildStrategy(manager) {
      Object.assign(manager.options, SOCKET_TIMEOUTS);
      // Its own request would not pass through the pipeline.
      manager.fetchGatewayInformation = async () => gateway;
      manager.on(HEARTBEAT_ANSWERED, heartbeat.noteHeard);
      superviseReconnects(client, manager, drops, log);
      return new RetryingStrategy(manager);
    },
  };
  client.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shardId) => log.debug({ shardId, error }, 'The gateway connection failed'));
  let markLost: Connection['markLost'] = () => {};
  const lost = new Promise<PlainError>((resolve) => {
    markLost = resolve;
  });
  client.on(Events.ShardDisconnect, ({ code }) => markLost(explainClose(code)));

  const timeoutMs = LOGIN_TIMEOUT_MS + shardCount * TIMEOUT_PER_SHARD_MS;
  // During a pause between tries, only this timer keeps the process alive.
  const settled = new AbortController();
  const failure = await Promise.race([
    lost,
    client.login(config.token).then(() => undefined),
    sleep(timeoutMs, new Error('the gateway did not answer'), {
      signal: AbortSignal.any([settled.signal, signal ?? []].flat()),
    }),
  ]).finally(() => settled.abort());
  if (failure) throw failure;
  return { isUp: () => drops.size < shardCount, downShardIds: () => [...drops.keys()], heartbeat, lost, markLost };
}
