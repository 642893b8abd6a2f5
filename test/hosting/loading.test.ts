// Other tests run the subcommands from a bundle, which could hide an import that Node.js itself cannot follow.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders.ts';

test("every subcommand's modules load as they are built", async () => {
  const files = ['dist/cli', 'dist/protocol/cli', 'dist/arena'].flatMap((folder) =>
    readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith('.js') ? `./${folder}/${name}` : [])),
  );
  const script = `for (const file of ${JSON.stringify(files)}) await import(file); console.log('loaded');`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT });
  expect(stdout).toBe('loaded\n');
});
