// The library tries a dead resume address for ever. Discord's advice is to go back to the main one and log in afresh.
import { type Client, Events, GatewayDispatchEvents } from 'discord.js';
import type { Logger } from '../../runtime/log.ts';

/** An address that says nothing takes this long to fail. The library crashes if the second is not the longer. */
export const SOCKET_TIMEOUTS = { handshakeTimeout: 10_000, helloTimeout: 12_000 };
/** Presses that a resume would replay after this are long past their deadline. */
const RESUME_PATIENCE_MS = 8000;

export interface ShardStatus {
  /** Whether any shard is connected. */
  isUp(): boolean;
  /** The shards that have dropped and are not yet back. */
  downShardIds(): number[];
}

export function watchShards(client: Client, forgetSession: (shardId: number) => unknown, log: Logger): ShardStatus {
  const upIds = new Set<number>();
  const outages = new Map<number, { since: number; isReported: boolean }>();

  for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
    client.ws.on(event, (_data, shardId) => {
      upIds.add(shardId);
      if (outages.delete(shardId)) log.info({ shardId }, 'The gateway connection is restored');
    });
  }
  // Also comes after each try that fails.
  client.on(Events.ShardReconnecting, (shardId) => {
    if (upIds.delete(shardId)) {
      outages.set(shardId, { since: performance.now(), isReported: false });
      log.info({ shardId }, 'The gateway connection dropped, and is being restored');
    }
    const outage = outages.get(shardId);
    if (!outage || outage.isReported || performance.now() - outage.since < RESUME_PATIENCE_MS) return;
    outage.isReported = true;
    forgetSession(shardId);
    log.warn({ shardId }, 'The gateway session could not be resumed, so Goldhall logs in afresh as soon as it can');
  });
  return { isUp: () => upIds.size > 0, downShardIds: () => [...outages.keys()] };
}
