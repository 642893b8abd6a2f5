// The copies of a database that lie beside it: their names, and which of them are kept.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { dayOf } from '../games/calendar.ts';
import { HOUR_MS, isoDate } from '../runtime/dates.ts';
import { codeOf, PlainError } from '../runtime/plain-error.ts';
import { copyDayOf, isDamaged, isGoodCopy } from './backup.ts';

export interface Copy {
  path: string;
  /** `manual` is a backup that the operator made, under the name that the docs suggest. Goldhall never deletes one. */
  kind: 'daily' | 'replaced' | 'rescued' | 'upgrade' | 'manual';
  /** The date in its name, or else that of its file. */
  day: number;
  modifiedAt: number;
}

export function backupFolder(databasePath: string): string {
  return join(dirname(databasePath), 'backups');
}

export function inBackupFolder(databasePath: string, ending: string): string {
  return join(backupFolder(databasePath), `${parse(databasePath).name}.${ending}`);
}

export function dailyBackupPath(databasePath: string, now: number): string {
  return inBackupFolder(databasePath, `daily-${isoDate(now)}.sqlite`);
}

function firstFree(pathOf: (number: number) => string): string {
  let number = 1;
  while (existsSync(pathOf(number))) number++;
  return pathOf(number);
}

/** Where `restore` keeps the database that it replaces. */
export function replacedPath(databasePath: string, now: number): string {
  return firstFree((number) => inBackupFolder(databasePath, `replaced-${isoDate(now)}-${number}.sqlite`));
}

/** Where a bot saves its games once their file has been moved or deleted. */
export function rescuedPath(databasePath: string, now: number): string {
  return firstFree((number) => inBackupFolder(databasePath, `rescued-${isoDate(now)}-${number}.sqlite`));
}

/** The name is numbered, so that a second upgrade from one format, as after a restore, keeps the first copy. */
export function upgradeCopyPath(databasePath: string, format: number): string {
  return firstFree((number) => `${databasePath}.format-${format}${number > 1 ? `-${number}` : ''}.backup`);
}

/** Two databases may share a folder, and an operator may put other files there. */
export function filesNamed(folder: string, prefix: string, rest: RegExp): { path: string; date: string | undefined }[] {
  try {
    return readdirSync(folder).flatMap((name) => {
      const match = name.startsWith(prefix) && rest.exec(name.slice(prefix.length));
      return match ? [{ path: join(folder, name), date: match[1] }] : [];
    });
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES'].includes(String(codeOf(error)))) return [];
    throw error;
  }
}

/** Newest first. */
export function listCopies(databasePath: string): Copy[] {
  const inFolder = (rest: RegExp): ReturnType<typeof filesNamed> =>
    filesNamed(backupFolder(databasePath), parse(databasePath).name, rest);
  const found: [Copy['kind'], ReturnType<typeof filesNamed>][] = [
    ['daily', inFolder(/^\.daily-(\d{4}-\d\d-\d\d)\.sqlite$/)],
    ['replaced', inFolder(/^\.replaced-(\d{4}-\d\d-\d\d)-\d+\.sqlite$/)],
    ['rescued', inFolder(/^\.rescued-(\d{4}-\d\d-\d\d)-\d+\.sqlite$/)],
    ['manual', inFolder(/^-(\d{4}-\d\d-\d\d)\.sqlite$/)],
    ['upgrade', filesNamed(dirname(databasePath), basename(databasePath), /^\.format-[\d-]+\.backup$/)],
  ];
  const copies = found.flatMap(([kind, files]) =>
    files.flatMap(({ path, date = '' }) => {
      const modifiedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      return modifiedAt === undefined ? [] : { path, kind, modifiedAt, day: dayOf(Date.parse(date) || modifiedAt) };
    }),
  );
  return copies.sort((a, b) => b.day - a.day || b.modifiedAt - a.modifiedAt);
}

/** The `copyDay` for a copy that is made now. It comes from file names, since the host's clock may be wrong. */
export function newestDailyDay(databasePath: string): number {
  return listCopies(databasePath).find(({ kind }) => kind === 'daily')?.day ?? 0;
}

/**
 * The intact daily backups, newest first. Checking reads a whole file, so it is done lazily. A backup that is dated in
 * the future is skipped until that date.
 */
export function* goodDailies(databasePath: string, now: number): Generator<Copy, undefined> {
  for (const copy of listCopies(databasePath)) {
    if (copy.kind === 'daily' && copy.day <= dayOf(now) && isGoodCopy(copy.path)) yield copy;
  }
}

/** A copy with no `copyDay` is from an earlier release, unless it is a daily backup that has been damaged. */
export function isUnmarked({ path, kind }: Copy): boolean {
  return copyDayOf(path) === undefined && !(kind === 'daily' && isDamaged(path));
}

/** The copies that are older than the newest `count` good daily backups. Unmarked ones need `mayBeUnmarked`. */
export function expiredCopies(databasePath: string, count: number, mayBeUnmarked: boolean, now: number): Copy[] {
  const candidates = listCopies(databasePath).flatMap((copy) => {
    // With a count of 1, an upgrade's copy would otherwise go as soon as the upgraded bot had started.
    if (copy.day === dayOf(now)) return [];
    if (copy.kind === 'manual' || (!mayBeUnmarked && isUnmarked(copy))) return [];
    return { copy, day: copy.kind === 'daily' ? copy.day : (copyDayOf(copy.path) ?? copy.day) };
  });
  let seen = 0;
  for (const oldestKept of candidates.length > 0 ? goodDailies(databasePath, now) : []) {
    if (++seen === count) return candidates.filter(({ day }) => day < oldestKept.day).map(({ copy }) => copy);
  }
  return [];
}

/**
 * Removes the partial files of copies that were killed, since nothing else would expire the data in them. Call it while
 * no daily backup is being made. A command may be making another copy, so those stay until an hour after their last write.
 */
export function removeUnfinished(databasePath: string): void {
  const { name } = parse(databasePath);
  const folders = [dirname(databasePath), backupFolder(databasePath)];
  const unfinished = /^[.-].*\.\d+\.partial(?:-journal)?$/;
  for (const { path } of folders.flatMap((folder) => filesNamed(folder, name, unfinished))) {
    const idleMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (idleMs > HOUR_MS || basename(path).startsWith(`${name}.daily-`)) rmSync(path, { force: true });
  }
}

/**
 * Throws if the database is missing or empty but has backups. Starting empty would hide the loss from the operator, and
 * new backups would then push out the good ones.
 */
export function refuseLostDatabase(databasePath: string): void {
  const size = existsSync(databasePath) ? statSync(databasePath).size : undefined;
  const copies = size ? [] : listCopies(databasePath);
  // Suggest a database that a restore replaced only if there is nothing else.
  const byChoice = copies.toSorted((a, b) => Number(a.kind === 'replaced') - Number(b.kind === 'replaced'));
  if (copies.length === 0) return;
  const newest = byChoice.find(({ path }) => isGoodCopy(path))?.path;
  const inTheWay = new Set(copies.map(({ kind, path }) => (kind === 'upgrade' ? path : backupFolder(databasePath))));
  const argument = /^[\w./\\:-]+$/.test(newest ?? '') ? newest : `"${newest}"`;
  const cure = newest
    ? `The newest is ${newest}. To restore it, run \`goldhall restore ${argument}\`.`
    : 'None of them can be read, so check who owns them, or give `goldhall restore` a copy from elsewhere.';
  throw new PlainError(
    `The database ${databasePath} is ${size === 0 ? 'empty' : 'missing'}, but it has backups. ${cure} To start afresh on purpose, move ${[...inTheWay].join(' and ')} elsewhere first.`,
  );
}
