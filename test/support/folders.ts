import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** An empty folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'goldhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A file of the reference material beside the checkout. Without it the test is skipped. */
export function referenceFile(context, path) {
  const file = join(ROOT, '..', 'shared', path);
  if (!existsSync(file)) context.skip(`../shared/${path} is absent`);
  return file;
}
