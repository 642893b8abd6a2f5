import { accessSync, constants, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const IN_MEMORY = '/dev/shm';
/** A container's is often 64 MB, where a backup would be refused for want of room. */
const ENOUGH_BYTES = 1e9;

/** Linux's folder in memory, if there is one with room, since there a commit does not wait for the disk. */
function scratchRoot() {
  try {
    accessSync(IN_MEMORY, constants.W_OK);
    const { bavail, bsize } = statfsSync(IN_MEMORY);
    return bavail * bsize >= ENOUGH_BYTES ? IN_MEMORY : tmpdir();
  } catch {
    return tmpdir();
  }
}

/** An empty folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(inject('scratchInMemory') ? scratchRoot() : tmpdir(), 'goldhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A file of the reference material beside the checkout. Without it the test is skipped. */
export function referenceFile(context, path) {
  const file = join(ROOT, '..', 'shared', path);
  if (!existsSync(file)) context.skip(`../shared/${path} is absent`);
  return file;
}
