// A person's data: deleting it, exporting it, and looking for what is left.
import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** The raw bytes, free pages and write-ahead log included. */
export function bytesOf({ databasePath }) {
  return Buffer.concat([databasePath, `${databasePath}-wal`].filter(existsSync).map((path) => readFileSync(path)));
}

export async function deleteData(hall, user) {
  const { message } = await hall.run(user, 'privacy');
  for (const label of ['Delete my data', 'Yes']) await hall.press(user, message, label);
}

/** Gives the private message that answers. */
export async function pressExport(hall, user, where = hall.channel) {
  const { message } = await hall.run(user, 'privacy', {}, where);
  return hall.discord.original(await hall.press(user, message, 'Export'));
}

export function exportIn({ files: [{ filename, bytes }] }) {
  return JSON.parse(filename.endsWith('.gz') ? gunzipSync(bytes) : Buffer.from(bytes));
}

/** Stores so many won hunts of one person, a hundred a day, as years of play would. */
export function storeResults(hall, user, count) {
  hall.bot.hall.store.db
    .prepare(`WITH RECURSIVE each (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM each WHERE n + 1 < ?)
    INSERT INTO results (session_id, scope, game, user_id, day, ending, ranked, people_beaten, pushover, facts)
    SELECT -n - 1, ?, 'gold', ?, 20000 + n / 100, 'won', 1, 0, 0,
      json_object('difficulty', 'classic', 'triesUsed', 1 + n * 7919 % 19, 'isOwn', json('true')) FROM each`)
    .run(count, hall.guild.id, user.id);
}
