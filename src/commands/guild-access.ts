// What a command may ask of Discord about a server, within a `later` answer.
import type { GuildFacts } from '../ritual/permissions.ts';

export interface GuildAccess {
  /** Undefined where the bot is no member, as when only its commands were added. */
  read(guildId: string): Promise<GuildFacts | undefined>;
  /** Makes a role with no permissions, and gives its id. Undefined if Discord refuses. */
  createRole(guildId: string, role: { name: string; color: number }, reason: string): Promise<string | undefined>;
}
