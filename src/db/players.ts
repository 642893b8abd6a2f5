// Each person's name, careers, badges and secret for daily puzzles, by server.
import { randomBytes } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { Player } from '../games/player.ts';

/** By badge, how far a person has come. */
export type BadgeProgress = Record<string, number>;

export interface PlayerTable {
  /** Saves a person's current name in a server, and returns the secret that seeds their daily puzzles. */
  remember(scope: string, player: Player): Buffer;
  /** Undefined for someone who has not played in the server. */
  name(scope: string, userId: string): string | undefined;
  scopesOf(userId: string): string[];
  career(scope: string, userId: string, gameId: string): unknown;
  saveCareer(scope: string, userId: string, gameId: string, career: unknown): void;
  badges(scope: string, userId: string): BadgeProgress;
  saveBadges(scope: string, userId: string, progress: BadgeProgress): void;
}

export function playerTable(db: Database): PlayerTable {
  const remember = db
    .prepare<[string, string, string, Buffer], Buffer>(`INSERT INTO players (user_id, scope, name, secret)
      VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name RETURNING secret`)
    .pluck();
  const name = db.prepare<[string, string], string>('SELECT name FROM players WHERE user_id = ? AND scope = ?').pluck();
  const scopesOf = db.prepare<[string], string>('SELECT scope FROM players WHERE user_id = ?').pluck();
  const career = db
    .prepare<[string, string, string], string | null>(
      'SELECT careers -> ? FROM players WHERE user_id = ? AND scope = ?',
    )
    .pluck();
  const saveCareer = db.prepare<[string, string, string, string]>(
    'UPDATE players SET careers = json_set(careers, ?, json(?)) WHERE user_id = ? AND scope = ?',
  );
  const badges = db
    .prepare<[string, string], string>('SELECT badges FROM players WHERE user_id = ? AND scope = ?')
    .pluck();
  const saveBadges = db.prepare<[string, string, string]>(
    'UPDATE players SET badges = ? WHERE user_id = ? AND scope = ?',
  );

  return {
    remember: (scope, player) => remember.get(player.id, scope, player.name, randomBytes(32)) as Buffer,
    name: (scope, userId) => name.get(userId, scope),
    scopesOf: (userId) => scopesOf.all(userId),
    career(scope, userId, gameId) {
      const stored = career.get(`$."${gameId}"`, userId, scope);
      return stored ? JSON.parse(stored) : undefined;
    },
    saveCareer: (scope, userId, gameId, value) => saveCareer.run(`$."${gameId}"`, JSON.stringify(value), userId, scope),
    badges: (scope, userId) => JSON.parse(badges.get(userId, scope) ?? '{}'),
    saveBadges: (scope, userId, progress) => saveBadges.run(JSON.stringify(progress), userId, scope),
  };
}
