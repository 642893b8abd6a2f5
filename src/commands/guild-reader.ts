// What a command may ask of Discord about a server, within a `later` answer.
import type { APIOverwrite, APIRole } from 'discord.js';

/** A server's roles and channels as they are now. */
export interface GuildFacts {
  id: string;
  ownerId: string;
  roles: Pick<APIRole, 'id' | 'permissions' | 'position' | 'managed'>[];
  channels: { id: string; overwrites: APIOverwrite[] }[];
  bot: { id: string; roleIds: string[] };
}

export interface GuildReader {
  /** Undefined where the bot is no member, as when only its commands were added. */
  read(guildId: string): Promise<GuildFacts | undefined>;
}
