// Every request that Goldhall makes about a server and its roles. None needs a privileged intent or a cache.
import type { REST } from '@discordjs/rest';
import { type APIGuild, type APIGuildMember, Routes } from 'discord.js';
import type { GuildReader } from '../../commands/guild-reader.ts';
import type { Champion } from '../../db/champions.ts';
import type { ChannelFacts } from '../../ritual/permissions.ts';
import { isRefusal } from './failures.ts';

/** What one `read` costs. */
export const READ_REQUESTS = 3;

export interface Guilds extends GuildReader {
  /** Each may be repeated. `reason` goes in the server's audit log. */
  giveRole(to: Champion, reason: string): Promise<unknown>;
  takeRole(from: Champion, reason: string): Promise<unknown>;
}

export function createGuilds(rest: REST, botId: string): Guilds {
  const routeOf = ({ scope, userId, roleId }: Champion): `/${string}` => Routes.guildMemberRole(scope, userId, roleId);
  return {
    async read(id) {
      try {
        const { owner_id: ownerId, roles } = (await rest.get(Routes.guild(id))) as APIGuild;
        const bot = (await rest.get(Routes.guildMember(id, botId))) as APIGuildMember;
        const channels = (await rest.get(Routes.guildChannels(id))) as ChannelFacts[];
        return { id, ownerId, roles, channels, bot: { id: botId, roleIds: bot.roles } };
      } catch (error) {
        if (isRefusal(error)) return undefined;
        throw error;
      }
    },
    giveRole: (to, reason) => rest.put(routeOf(to), { reason }),
    takeRole: (from, reason) => rest.delete(routeOf(from), { reason }),
  };
}
