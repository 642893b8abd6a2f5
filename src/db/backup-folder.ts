// The copies that Goldhall makes unasked: where they go, and when they are deleted.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { DAY_MS } from '../games/calendar.ts';

const dateOf = (unixMs: number): string => new Date(unixMs).toISOString().slice(0, 10);

export function backupFolder(databasePath: string): string {
  return join(dirname(databasePath), 'backups');
}

export function dailyBackupPath(databasePath: string, now: number): string {
  return join(backupFolder(databasePath), `${parse(databasePath).name}.daily-${dateOf(now)}.sqlite`);
}

/** Where `restore` keeps the database that it replaces. */
export function replacedPath(databasePath: string, now: number): string {
  const stem = join(backupFolder(databasePath), `${parse(databasePath).name}.replaced-${dateOf(now)}`);
  let number = 1;
  while (existsSync(`${stem}-${number}.sqlite`)) number++;
  return `${stem}-${number}.sqlite`;
}

/** Two databases may share a folder, and an operator may put copies of their own there. */
function filesNamed(folder: string, prefix: string, rest: RegExp): { path: string; date: string | undefined }[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const match = name.startsWith(prefix) && rest.exec(name.slice(prefix.length));
    return match ? [{ path: join(folder, name), date: match[1] }] : [];
  });
}

function inBackupFolder(databasePath: string, rest: RegExp): ReturnType<typeof filesNamed> {
  return filesNamed(backupFolder(databasePath), parse(databasePath).name, rest);
}

/** Removes what a daily backup that was killed has left. */
export function removeUnfinished(databasePath: string): void {
  for (const { path } of inBackupFolder(databasePath, /^\.daily-[\d-]+\.sqlite\.\d+\.partial/)) {
    rmSync(path, { force: true });
  }
}

/** Keeps the copies of the last `days` dates, today's included. */
export function removeExpired(databasePath: string, days: number, now: number): void {
  const copies = [
    ...inBackupFolder(databasePath, /^\.(?:daily|replaced)-(\d{4}-\d\d-\d\d)(?:-\d+)?\.sqlite(?:-wal|-shm)?$/),
    ...filesNamed(dirname(databasePath), basename(databasePath), /^\.format-\d+\.backup$/),
  ];
  const lastExpired = dateOf(now - days * DAY_MS);
  for (const { path, date = dateOf(statSync(path).mtimeMs) } of copies) {
    if (date <= lastExpired) rmSync(path, { force: true });
  }
}
