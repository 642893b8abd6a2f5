// The tests run what is in dist/, so it is brought up to date first, however Vitest was started.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export function setup() {
  const ready = fileURLToPath(new URL('../../scripts/ready.mjs', import.meta.url));
  execFileSync(process.execPath, [ready], { stdio: 'inherit' });
}
