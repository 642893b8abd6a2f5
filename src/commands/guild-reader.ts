// What a command may ask of Discord about a server, within a `later` answer.
import type { GuildFacts } from '../ritual/permissions.ts';

export interface GuildReader {
  /** Undefined where the bot is no member, as when only its commands were added. */
  read(guildId: string): Promise<GuildFacts | undefined>;
}
