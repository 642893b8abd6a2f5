// The discord.js client: the gateway connection.
import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import {
  Client,
  Collection,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  SimpleShardingStrategy,
  WebSocketShardEvents,
} from 'discord.js';
import type { Config } from '../../config.ts';
import type { Logger } from '../../runtime/log.ts';
import { PlainError } from '../../runtime/plain-error.ts';
import { restOptions } from './api.ts';
import { TOKEN_REJECTED } from './application.ts';
import { awaitFirstLogin, loginThrottler } from './logins.ts';
import { type ShardStatus, SOCKET_TIMEOUTS, watchShards } from './resuming.ts';

type SocketManager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

const LOGIN_PATIENCE_MS = 30_000;
/** Discord lets a shard log in every five seconds. */
const PATIENCE_PER_SHARD_MS = 6000;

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
    intents: [GatewayIntentBits.Guilds],
    rest: restOptions(apiUrl),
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

function explainClose(code: number): PlainError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new PlainError(TOKEN_REJECTED);
  if (code === GatewayCloseCodes.ShardingRequired || code === GatewayCloseCodes.InvalidShard) {
    return new PlainError(
      'Discord wants more shards. Raise SHARD_COUNT, or unset it and restart to shard automatically.',
    );
  }
  return new PlainError(
    `Discord closed the connection for good (code ${code}). Upgrade Goldhall, then start it again.`,
  );
}

export interface Connection extends ShardStatus {
  /** Settles, with the reason, if Discord ends the connection in a way that no reconnect can mend. */
  lost: Promise<PlainError>;
}

export async function connect(
  client: Client,
  rest: REST,
  config: Config,
  log: Logger,
  signal?: AbortSignal,
): Promise<Connection> {
  const gateway = await awaitFirstLogin({ rest, log, signal }, config.shards?.ids.length);
  const shardCount = config.shards?.ids.length ?? gateway.shards;

  let forgetSession: ((shardId: number) => unknown) | undefined;
  client.options.ws = {
    ...client.options.ws,
    buildIdentifyThrottler: () => loginThrottler({ rest, log }, gateway.session_start_limit, shardCount),
    // The only public way to the manager of the sockets.
    buildStrategy(manager) {
      Object.assign(manager.options, SOCKET_TIMEOUTS);
      // Its own request would sit through a rate limit in silence.
      manager.fetchGatewayInformation = async () => gateway;
      forgetSession = (shardId) => manager.options.updateSessionInfo(shardId, null);
      return new RetryingStrategy(manager);
    },
  };
  const shards = watchShards(client, (shardId) => forgetSession?.(shardId), log);
  client.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shardId) => log.debug({ shardId, error }, 'The gateway connection failed'));
  const lost = new Promise<PlainError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code)));
  });

  const patienceMs = LOGIN_PATIENCE_MS + shardCount * PATIENCE_PER_SHARD_MS;
  const failure = await Promise.race([
    lost,
    client.login(config.token).then(() => undefined),
    sleep(patienceMs, new Error('the gateway did not answer'), { ref: false, signal }),
  ]);
  if (failure) throw failure;
  return { ...shards, lost };
}
