// The discord.js client: the gateway connection.
import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import {
  type APIGatewayBotInfo,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Routes,
} from 'discord.js';
import type { Config } from '../../config.ts';
import type { Logger } from '../../runtime/log.ts';
import { PlainError } from '../../runtime/plain-error.ts';
import { restOptions } from './api.ts';
import { loginDelayMs, TOKEN_REJECTED } from './application.ts';

const LOGIN_PATIENCE_MS = 30_000;
/** Discord lets a shard log in every five seconds. */
const PATIENCE_PER_SHARD_MS = 6000;

export function createClient({ apiUrl, shards }: Config): Client {
  // Interactions are read raw, so nothing needs a cache. discord.js will not do without those of guilds, channels
  // and roles, which grow with the number of servers and not with play.
  const uncached = {
    ...{ ApplicationCommandManager: 0, AutoModerationRuleManager: 0, EntitlementManager: 0, GuildBanManager: 0 },
    ...{ GuildEmojiManager: 0, GuildInviteManager: 0, GuildScheduledEventManager: 0, GuildStickerManager: 0 },
    ...{ MessageManager: 0, GuildMessageManager: 0, DMMessageManager: 0, PresenceManager: 0, ReactionManager: 0 },
    ...{ GuildMemberManager: 0, UserManager: 0, StageInstanceManager: 0, ThreadMemberManager: 0, VoiceStateManager: 0 },
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: restOptions(apiUrl),
    makeCache: Options.cacheWithLimits(uncached),
    sweepers: Options.DefaultSweeperSettings,
    waitGuildTimeout: 0,
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
  });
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

export interface Connection {
  isUp(): boolean;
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
  const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const shardCount = config.shards?.ids.length ?? gateway.shards;
  const delayMs = loginDelayMs(gateway.session_start_limit, shardCount);
  if (delayMs > 0) {
    const { remaining } = gateway.session_start_limit;
    log.warn(
      { remaining, delayMs },
      "Over half of today's logins are used, so this one waits. Is the bot in a crash loop?",
    );
    await sleep(delayMs, undefined, { signal });
  }

  const upShardIds = new Set<number>();
  client.ws.on(GatewayDispatchEvents.Ready, (_data, shardId) => upShardIds.add(shardId));
  client.ws.on(GatewayDispatchEvents.Resumed, (_data, shardId) => upShardIds.add(shardId));
  client.on(Events.ShardReconnecting, (shardId) => {
    if (upShardIds.delete(shardId)) log.info({ shardId }, 'The gateway connection dropped, and is being restored');
  });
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
  return { isUp: () => upShardIds.size > 0, lost };
}
