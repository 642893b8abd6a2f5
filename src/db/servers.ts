// Each server's settings, time zone and language, and whether the bot is still in it.
import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { withZone, type ZonedCalendar, zonedCalendar } from '../games/zoned-calendar.ts';
import { type Catalogue, wordsFor } from '../language/catalogues.ts';

const settingsSchema = z.object({
  gamesOff: z.array(z.string()).default([]),
  /** Empty allows every channel. */
  channelIds: z.array(z.string()).default([]),
  /** Those of `channelIds` that no longer exist. They stay there, or losing the last would allow every channel. */
  deletedChannelIds: z.array(z.string()).default([]),
  pictures: z.boolean().default(true),
  turnTimeoutMs: z.number().default(60_000),
  turnPings: z.boolean().default(false),
  /** Whether a game that one person plays alone is shown to them only. */
  privateSolo: z.boolean().default(false),
  /** Whether `/watch` gives links, which show names outside Discord. */
  watching: z.boolean().default(true),
  /** The hour of the server's day at which the day before is closed, and its recap posted. */
  recapHour: z.int().min(0).max(23).default(8),
  /** A moderator's choice for what the whole channel reads. Null follows Discord's. */
  language: z.string().nullable().default(null),
});
export type Settings = z.infer<typeof settingsSchema>;

const zoneChangesSchema = z.array(z.object({ zone: z.string(), day: z.int(), endsAt: z.number() }));

export interface ServerTable {
  register(scope: string): void;
  settings(scope: string): Readonly<Settings>;
  changeSettings(scope: string, change: Partial<Settings>): void;
  calendar(scope: string): ZonedCalendar;
  setZone(scope: string, zone: string, now: number): void;
  /** Undefined is English. */
  language(scope: string): string | undefined;
  /** For what the whole server reads. */
  words(scope: string): Catalogue;
  /** What Discord last said, whatever a moderator chose. */
  reportedLanguage(scope: string): string | undefined;
  setLanguage(scope: string, language: string): void;
  scopes(): string[];
  scopeAfter(scope: string): string | undefined;
  /** Deletes its row, unless it has a game, a player or a setting. */
  removeIfUnused(scope: string): void;
  /** Those that were given a list of slash commands of their own. */
  withCommandList(): string[];
  setHasCommandList(guildId: string, hasList: boolean): void;
  isRemoved(scope: string): boolean;
  markRemoved(scope: string, now: number): void;
  markPresent(scope: string): void;
  removedBefore(time: number): string[];
}

export function serverTable(db: Database): ServerTable {
  const register = db.prepare<[string]>('INSERT OR IGNORE INTO servers (scope) VALUES (?)');
  const getSettings = db.prepare<[string], string>('SELECT settings FROM servers WHERE scope = ?').pluck();
  const patchSettings = db.prepare<[string, string]>(`INSERT INTO servers (scope, settings) VALUES (?, ?)
    ON CONFLICT DO UPDATE SET settings = json_patch(settings, excluded.settings)`);
  const language = db
    .prepare<[string], string | null>("SELECT coalesce(settings ->> 'language', language) FROM servers WHERE scope = ?")
    .pluck();
  const reportedLanguage = db.prepare<[string], string | null>('SELECT language FROM servers WHERE scope = ?').pluck();
  const setLanguage = db.prepare<[string, string]>(
    'INSERT INTO servers (scope, language) VALUES (?, ?) ON CONFLICT DO UPDATE SET language = excluded.language',
  );
  const zoneChanges = db.prepare<[string], string>('SELECT zone_changes FROM servers WHERE scope = ?').pluck();
  const setZoneChanges = db.prepare<[string, string]>(
    'INSERT INTO servers (scope, zone_changes) VALUES (?, ?) ON CONFLICT DO UPDATE SET zone_changes = excluded.zone_changes',
  );
  // These two are keyed by the stored text rather than by the server, so that a rolled-back change leaves no stale entry.
  const calendars = new LRUCache<string, ZonedCalendar>({
    max: 5000,
    memoMethod: (stored) => zonedCalendar(zoneChangesSchema.parse(JSON.parse(stored))),
  });
  const settings = new LRUCache<string, Settings>({
    max: 5000,
    memoMethod: (stored) => settingsSchema.parse(JSON.parse(stored)),
  });
  const scopes = db.prepare<[], string>('SELECT scope FROM servers').pluck();
  const scopeAfter = db.prepare<[string], string | null>('SELECT min(scope) FROM servers WHERE scope > ?').pluck();
  const removed = db.prepare<[string]>('SELECT 1 FROM servers WHERE scope = ? AND removed_at IS NOT NULL');
  const setRemovedAt = db.prepare<[number | null, string]>('UPDATE servers SET removed_at = ? WHERE scope = ?');
  const removedBefore = db.prepare<[number], string>('SELECT scope FROM servers WHERE removed_at <= ?').pluck();
  const isRemoved = (scope: string): boolean => removed.get(scope) !== undefined;

  return {
    register: (scope) => register.run(scope),
    settings: (scope) => settings.memo(getSettings.get(scope) ?? '{}'),
    changeSettings: (scope, change) => patchSettings.run(scope, JSON.stringify(change)),
    calendar: (scope) => calendars.memo(zoneChanges.get(scope) ?? '[]'),
    setZone(scope, zone, now) {
      const changes = zoneChangesSchema.parse(JSON.parse(zoneChanges.get(scope) ?? '[]'));
      setZoneChanges.run(scope, JSON.stringify(withZone(changes, zone, now)));
    },
    language: (scope) => language.get(scope) ?? undefined,
    words: (scope) => wordsFor({ language: language.get(scope) ?? undefined }),
    reportedLanguage: (scope) => reportedLanguage.get(scope) ?? undefined,
    setLanguage: (scope, value) => setLanguage.run(scope, value),
    scopes: () => scopes.all(),
    scopeAfter: (scope) => scopeAfter.get(scope) ?? undefined,
    removeIfUnused: (scope) =>
      db
        .prepare(`DELETE FROM servers WHERE scope = @scope AND settings = '{}'
          AND NOT EXISTS (SELECT 1 FROM sessions WHERE scope = @scope) AND NOT EXISTS (SELECT 1 FROM players WHERE scope = @scope)`)
        .run({ scope }),
    withCommandList: () => db.prepare<[], string>('SELECT guild_id FROM command_lists').pluck().all(),
    setHasCommandList: (guildId, hasList) =>
      db
        .prepare(
          hasList ? 'INSERT OR IGNORE INTO command_lists VALUES (?)' : 'DELETE FROM command_lists WHERE guild_id = ?',
        )
        .run(guildId),
    isRemoved,
    markRemoved(scope, now) {
      if (!isRemoved(scope)) setRemovedAt.run(now, scope);
    },
    markPresent(scope) {
      if (isRemoved(scope)) setRemovedAt.run(null, scope);
    },
    removedBefore: (time) => removedBefore.all(time),
  };
}
