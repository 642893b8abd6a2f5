// Which servers have channels that the bot may not view. Only the gateway tells of those.
import {
  type Client,
  type GatewayChannelModifyDispatchData,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
} from 'discord.js';
import { isHidden } from '../../ritual/permissions.ts';

/** Gives a function that says whether a server has any. That is undefined until the gateway has described the server. */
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
