// Keeps what is stored in step with servers, channels and roles that come and go. Events are read raw, with no cache.
import {
  type APIInteraction,
  type APIThreadChannel,
  type Client,
  type GatewayChannelModifyDispatchData,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayGuildRoleDeleteDispatchData,
  type GatewayGuildRoleModifyDispatchData,
  type GatewayMessageCreateDispatchData,
  type GatewayReadyDispatchData,
  type GatewayThreadUpdateDispatchData,
  InteractionContextType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Hall } from '../../commands/command.ts';
import { ignoreStorageError } from '../../db/open.ts';
import { cancelNightsIn } from '../../features/night-schedule/steps.ts';
import { REMOVED_SERVER_DAYS } from '../../features/privacy/pruning.ts';
import { noteGuildNews } from '../../features/ritual/server-events.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { noteChannelDeleted, noteChannelsListed } from '../../referee/allowed-channels.ts';
import { chatScope, isDmScope, isServerScope, scopeForLog } from '../../referee/session.ts';
import type { Logger } from '../../runtime/log.ts';
import { isHidden } from '../rest/permissions.ts';

/** How often play puts off the deletion of a server that has no bot member. */
const RENEWAL_MS = 60 * 60_000;
/** A duel must end at last, since its two players can have no other until then. */
const LONGEST_HOLD_MS = DAY_MS;

function shardOf(scope: string, shardCount: number): number {
  return isServerScope(scope) ? Number((BigInt(scope) >> 22n) % BigInt(shardCount)) : 0;
}

/** Undefined in a person's DM with the bot. */
export function sharedScopeOf({ guild_id: guildId, context, channel }: APIInteraction): string | undefined {
  return guildId ?? (context === InteractionContextType.PrivateChannel && channel ? chatScope(channel.id) : undefined);
}

/** Gives a chore, which stores the joins and kicks that came while the database could not be written. */
export function watchServers(
  client: Client,
  { store, referee, now }: Hall,
  log: Logger,
  onMessage: (message: GatewayMessageCreateDispatchData) => void,
): () => void {
  function on<Data>(event: GatewayDispatchEvents, handle: (data: Data, shardId: number) => void): void {
    // Ahead of the router, which reads what is noted here.
    client.ws.prependListener(event, (data: Data, shardId: number) => {
      try {
        handle(data, shardId);
      } catch (error) {
        log.error({ event, error }, 'An event could not be stored');
      }
    });
  }

  /** Other games pause when their board cannot be written. A duel that is played apart writes none, so its clock is held. */
  function setInterrupted(isInterrupted: boolean, cause: 'kick' | 'lock', scope: string, channelId?: string): void {
    store.transaction(() => {
      for (const id of store.sessions[isInterrupted ? 'interrupt' : 'endInterruption'](cause, scope, channelId)) {
        if (referee.get(id)?.game.duel?.isPlayedApart) referee.hold(id, isInterrupted ? LONGEST_HOLD_MS : 0);
      }
    });
  }

  function noteRemoval(scope: string, how: string): void {
    store.servers.markRemoved(scope, now());
    setInterrupted(true, 'kick', scope);
    const news = `${how}. Its data is deleted after ${REMOVED_SERVER_DAYS} days, unless it comes back`;
    store.afterCommit(() => log.info({ scope: scopeForLog(scope) }, news));
  }

  function noteReturn(scope: string): void {
    store.servers.markPresent(scope);
    setInterrupted(false, 'kick', scope);
    // Its ritual stood still meanwhile, and now catches up as it would after downtime.
    store.rituals.setNextMorningAt(scope, 0);
  }

  /** By scope, how it was removed, or null if the bot is there. Discord says so once, and a lost return costs the data. */
  const unstoredMemberships = new Map<string, string | null>();

  function storeMemberships(): void {
    const changed = [...unstoredMemberships].filter(
      ([scope, how]) => store.servers.isRemoved(scope) === (how === null),
    );
    if (changed.length > 0) {
      store.transaction(() => {
        for (const [scope, how] of changed) {
          if (how === null) noteReturn(scope);
          else noteRemoval(scope, how);
        }
      });
    }
    unstoredMemberships.clear();
  }

  function noteThread(scope: string, { id, thread_metadata }: Pick<APIThreadChannel, 'id' | 'thread_metadata'>): void {
    setInterrupted(thread_metadata?.locked === true, 'lock', scope, id);
  }

  const joinedIds = new Set<string>();
  const renewedAt = new LRUCache<string, number>({ max: 10_000 });

  // A server or a chat that the bot is no member of is in no list, and Discord tells of neither its start nor its end. It
  // counts as removed since it was last used, so its data stays while people play and goes in time once they stop.
  on<APIInteraction>(GatewayDispatchEvents.InteractionCreate, (interaction) => {
    const id = sharedScopeOf(interaction);
    if (!id || joinedIds.has(id) || Math.abs(now() - (renewedAt.get(id) ?? -Infinity)) < RENEWAL_MS) return;
    store.transaction(() => {
      store.servers.register(id);
      store.servers.markPresent(id);
      store.servers.markRemoved(id, now());
    });
    renewedAt.set(id, now());
  });

  // A removal while the bot was down shows only as a server missing from its shard's list.
  on<GatewayReadyDispatchData>(GatewayDispatchEvents.Ready, ({ guilds }, shardId) => {
    const presentIds = new Set(guilds.map(({ id }) => id));
    for (const id of joinedIds) if (shardOf(id, client.options.shardCount ?? 1) === shardId) joinedIds.delete(id);
    for (const id of presentIds) joinedIds.add(id);
    for (const scope of store.servers.scopes()) {
      const home = shardOf(scope, client.options.shardCount ?? 1);
      const isHere = home === shardId && (isDmScope(scope) || presentIds.has(scope));
      if (isHere) unstoredMemberships.set(scope, null);
      else if (home === shardId) unstoredMemberships.set(scope, 'The bot was removed from a server while it was away');
      else if (!client.ws.shards.has(home)) unstoredMemberships.set(scope, "A server is on another host's shard now");
    }
    storeMemberships();
  });
  on<GatewayGuildCreateDispatchData>(GatewayDispatchEvents.GuildCreate, (guild) => {
    const { id, unavailable, roles, channels, threads } = guild;
    joinedIds.add(id);
    renewedAt.delete(id);
    unstoredMemberships.set(id, null);
    storeMemberships();
    if (unavailable) return;
    const channelIds = channels.map((channel) => channel.id);
    noteChannelsListed(store, id, channelIds);
    cancelNightsIn(store, id, (place) => !channelIds.includes(place.parentChannelId ?? place.channelId), now());
    noteGuildNews(store, id, { roles, channels, isWhole: true });
    if (threads.length === 0) return;
    const playedIds = store.sessions.liveChannels(id).map(({ channelId }) => channelId);
    for (const thread of threads) if (playedIds.includes(thread.id)) noteThread(id, thread);
  });
  on<GatewayGuildDeleteDispatchData>(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }) => {
    if (unavailable) return;
    joinedIds.delete(id);
    unstoredMemberships.set(id, 'The bot was removed from a server');
    storeMemberships();
  });
  for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
    on<{ id: string; guild_id: string }>(event, ({ id, guild_id }) => {
      for (const sessionId of store.sessions.liveIdsInChannel(id)) referee.close(sessionId, 'stopped');
      store.transaction(() => store.duels.withdrawIn(id));
      cancelNightsIn(store, guild_id, (place) => place.channelId === id || place.parentChannelId === id, now());
    });
  }
  on<GatewayThreadUpdateDispatchData>(GatewayDispatchEvents.ThreadUpdate, (thread) => {
    if (thread.guild_id) noteThread(thread.guild_id, thread);
  });
  on<GatewayChannelModifyDispatchData>(GatewayDispatchEvents.ChannelDelete, ({ id, guild_id }) => {
    noteChannelDeleted(store, guild_id, id);
    noteGuildNews(store, guild_id, { deletedId: id });
  });
  for (const event of [GatewayDispatchEvents.ChannelCreate, GatewayDispatchEvents.ChannelUpdate]) {
    on<GatewayChannelModifyDispatchData>(event, (channel) =>
      noteGuildNews(store, channel.guild_id, { channels: [channel] }),
    );
  }
  on(GatewayDispatchEvents.MessageCreate, onMessage);
  on<GatewayGuildRoleModifyDispatchData>(GatewayDispatchEvents.GuildRoleUpdate, ({ guild_id, role }) =>
    noteGuildNews(store, guild_id, { roles: [role] }),
  );
  on<GatewayGuildRoleDeleteDispatchData>(GatewayDispatchEvents.GuildRoleDelete, ({ guild_id, role_id }) =>
    noteGuildNews(store, guild_id, { deletedId: role_id }),
  );
  return () => {
    try {
      storeMemberships();
    } catch (error) {
      // A chore that throws waits for a second, in which pruning could delete the server.
      ignoreStorageError(error);
    }
  };
}

/**
 * Gives a function that says whether a server has channels that the bot may not view. Only the gateway tells of those, so
 * it is undefined until that has described the server.
 */
export function watchHiddenChannels({ ws }: Client): (guildId: string) => boolean | undefined {
  const hiddenIds = new Map<string, string[]>();

  function note({ guild_id: guildId, id }: GatewayChannelModifyDispatchData, isNowHidden: boolean): void {
    const others = hiddenIds.get(guildId)?.filter((each) => each !== id);
    if (others) hiddenIds.set(guildId, isNowHidden ? [...others, id] : others);
  }

  ws.on(GatewayDispatchEvents.GuildCreate, ({ id, unavailable, channels }: GatewayGuildCreateDispatchData) => {
    if (!unavailable)
      hiddenIds.set(
        id,
        channels.filter(isHidden).map((channel) => channel.id),
      );
  });
  ws.on(GatewayDispatchEvents.GuildDelete, ({ id }: GatewayGuildDeleteDispatchData) => hiddenIds.delete(id));
  ws.on(GatewayDispatchEvents.ChannelDelete, (channel: GatewayChannelModifyDispatchData) => note(channel, false));
  for (const event of [GatewayDispatchEvents.ChannelCreate, GatewayDispatchEvents.ChannelUpdate]) {
    ws.on(event, (channel: GatewayChannelModifyDispatchData) => note(channel, isHidden(channel)));
  }
  return (guildId) => (hiddenIds.has(guildId) ? hiddenIds.get(guildId)?.length !== 0 : undefined);
}
