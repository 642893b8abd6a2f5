// Every request that Goldhall makes about a server and its roles. None needs a privileged intent or a cache.
import type { REST } from '@discordjs/rest';
import { type APIGuild, type APIGuildMember, type APIRole, Routes } from 'discord.js';
import type { GuildAccess } from '../../commands/guild-access.ts';
import type { Champion } from '../../db/champions.ts';
import type { ChannelFacts } from '../../ritual/permissions.ts';
import { isRefusal } from './failures.ts';

/** What one `read` costs. */
export const READ_REQUESTS = 3;

export interface Guilds extends GuildAccess {
  /** Each may be repeated. `reason` goes in the server's audit log. */
  giveRole(to: Champion, reason: string): Promise<unknown>;
  takeRole(from: Champion, reason: string): Promise<unknown>;
}

async function unlessRefused<Value>(ask: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await ask();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

export function createGuilds(rest: REST, botId: string, hasHidden: (guildId: string) => boolean | undefined): Guilds {
  const routeOf = ({ scope, userId, roleId }: Champion): `/${string}` => Routes.guildMemberRole(scope, userId, roleId);
  return {
    read: (id) =>
      unlessRefused(async () => {
        const { owner_id: ownerId, roles } = (await rest.get(Routes.guild(id))) as APIGuild;
        const bot = (await rest.get(Routes.guildMember(id, botId))) as APIGuildMember;
        const channels = (await rest.get(Routes.guildChannels(id))) as ChannelFacts[];
        const hasHiddenChannels = hasHidden(id);
        return { id, ownerId, roles, channels, hasHiddenChannels, bot: { id: botId, roleIds: bot.roles } };
      }),
    createRole: (id, { name, color }, reason) =>
      unlessRefused(async () => {
        // Left out, the permissions would be those of @everyone.
        const body = { name, colors: { primary_color: color }, permissions: '0' };
        return ((await rest.post(Routes.guildRoles(id), { body, reason })) as APIRole).id;
      }),
    giveRole: (to, reason) => rest.put(routeOf(to), { reason }),
    takeRole: (from, reason) => rest.delete(routeOf(from), { reason }),
  };
}
