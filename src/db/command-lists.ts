import type { Database } from 'better-sqlite3';

/** The servers in which the commands have been registered, and not cleared since. */
export interface CommandListTable {
  guildIds(): string[];
  add(guildId: string): void;
  remove(guildId: string): void;
}

export function commandListTable(db: Database): CommandListTable {
  const all = db.prepare<[], string>('SELECT guild_id FROM command_lists').pluck();
  const add = db.prepare<[string]>('INSERT OR IGNORE INTO command_lists VALUES (?)');
  const remove = db.prepare<[string]>('DELETE FROM command_lists WHERE guild_id = ?');
  return { guildIds: () => all.all(), add: (guildId) => add.run(guildId), remove: (guildId) => remove.run(guildId) };
}
