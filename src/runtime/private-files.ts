// Files and folders that only their owner can read.
import { chmodSync, existsSync, lchownSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Logger } from './log.ts';

export const PRIVATE_FILE = 0o600;

/** A folder that exists keeps its mode, since others may share it. */
export function makeFolderFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
}

/** Replaces the file whole or not at all. One that exists keeps its owner, and a link is followed. */
export function writePrivateFile(path: string, contents: string | Buffer): void {
  makeFolderFor(path);
  writeFileAtomic.sync(path, contents, { mode: PRIVATE_FILE });
}

/** An existing file is not opened: closing it again would drop this process's SQLite locks on it. */
export function createPrivateFile(path: string): void {
  makeFolderFor(path);
  if (!existsSync(path)) writeFileSync(path, '', { mode: PRIVATE_FILE, flag: 'a' });
}

/**
 * Call it before making these paths, and its result afterwards. Where root has made any of them, they go to the owner of
 * `ownedFile`, so that a command run with `sudo` leaves nothing that the bot's own user cannot open.
 */
export function planHandover(ownedFile: string, paths: readonly string[]): () => void {
  const missing = process.getuid?.() === 0 && existsSync(ownedFile) ? paths.filter((path) => !existsSync(path)) : [];
  return () => {
    for (const path of missing.filter(existsSync)) {
      const { uid, gid } = statSync(ownedFile);
      lchownSync(path, uid, gid);
    }
  };
}

/** Takes away all access but the owner's from those of the files that exist. Windows has no such modes. */
export function makePrivate(files: readonly string[], log: Logger): void {
  for (const file of process.platform === 'win32' ? [] : files.filter(existsSync)) {
    try {
      const stats = statSync(file);
      if (!stats.isFile() || (stats.mode & 0o077) === 0) continue;
      chmodSync(file, stats.mode & 0o700);
      log.info({ file }, 'Other users could read this file, and now only its owner can');
    } catch (error) {
      log.warn(
        { file, error },
        'Other users can read this file. Make it mode 600, and give it to the user that runs Goldhall',
      );
    }
  }
}
