// What the command line says about files that its user may not write.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lockPathOf } from '../../src/db/lock.ts';
import { openDatabase } from '../../src/db/open.ts';
import { games } from '../../src/games/list.ts';
import { BUILT_CLI, goldhall } from '../support/process.ts';

// Root may write anywhere, so it runs the command as another user, if that user can read the checkout.
const uid = process.getuid?.() === 0 ? 1234 : undefined;
const canRun = process.getuid && spawnSync(process.execPath, [BUILT_CLI, '--version'], { uid }).status === 0;

function installation() {
  const cwd = mkdtempSync(join(tmpdir(), 'goldhall-permissions-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const path = join(cwd, 'goldhall.sqlite');
  openDatabase(path, games).close();
  if (uid) for (const own of [cwd, path]) chownSync(own, uid, uid);
  const run = (...args) => goldhall(args, { env: { DATABASE_PATH: path }, cwd, bin: BUILT_CLI, uid }).exited;
  return { cwd, path, run };
}

describe.runIf(canRun)('as an ordinary user', () => {
  test('`doctor` fails on a lock file that the bot could not open', async () => {
    const { path, run } = installation();
    writeFileSync(lockPathOf(path), '');
    chmodSync(lockPathOf(path), 0o444);
    const { code, output } = await run('doctor');
    expect([code, output]).toEqual([1, expect.stringMatching(/^FAIL .*goldhall\.sqlite\.lock.*Give its folder/m)]);
  });

  test('a folder that cannot be entered is not taken for a missing database', async () => {
    const { cwd, path } = installation();
    const options = { env: { DATABASE_PATH: path }, cwd: tmpdir(), bin: BUILT_CLI, uid };
    chmodSync(cwd, 0o000);
    const runs = await Promise.all(
      [['doctor'], ['forget', '123456789012345678']].map((args) => goldhall(args, options).exited),
    ).finally(() => chmodSync(cwd, 0o700));
    for (const run of runs) expect(run).toEqual({ code: 1, output: expect.stringContaining('Give its folder') });
  });

  test('`backup` into a read-only folder names the copy, not the database', async () => {
    const { cwd, run } = installation();
    const folder = join(cwd, 'read-only');
    mkdirSync(folder, { mode: 0o555 });
    const { code, output } = await run('backup', join(folder, 'copy.sqlite'));
    expect([code, output]).toEqual([
      1,
      expect.stringMatching(/Cannot write \S*copy\.sqlite .*Choose a writable folder/),
    ]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('`restore` says to move a hand-made copy out of a read-only folder, and that works', async () => {
    const { cwd, path, run } = installation();
    const folder = join(cwd, 'read-only');
    const [copy, moved] = [folder, cwd].map((each) => join(each, 'copy.sqlite'));
    mkdirSync(folder);
    copyFileSync(path, copy);
    chmodSync(copy, 0o444);
    chmodSync(folder, 0o555);
    const refused = await run('restore', copy);
    chmodSync(folder, 0o755);
    expect(refused).toEqual({ code: 1, output: expect.stringContaining('Copy it to a folder that this user can') });
    copyFileSync(copy, moved);
    expect(await run('restore', moved)).toEqual({ code: 0, output: expect.stringContaining('Restored') });
  });
});
