// The temporary folder that holds everything a run writes: both bots' programs, and their databases.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version as discordJsVersion } from 'discord.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PEER_VERSION = '4.4.4';

const scratch = mkdtempSync(join(tmpdir(), 'goldhall-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export function newFolder(): string {
  return mkdtempSync(join(scratch, 'run-'));
}

/** Compiles the checkout's source, so that a stale `dist` is never what gets measured. */
export function goldhallProgram(): string {
  const folder = join(scratch, 'goldhall');
  if (!existsSync(folder)) {
    execFileSync(process.execPath, [join(ROOT, 'scripts/build.mjs')], { stdio: 'inherit' });
    for (const name of ['dist', 'package.json', 'maps', 'locales'])
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  }
  return join(folder, 'dist/cli.js');
}

/** Installs the peer, on the same discord.js as ours. */
export function peerProgram(): string {
  const folder = join(scratch, 'peer');
  const program = join(folder, 'peer-bot.cjs');
  if (!existsSync(folder)) {
    mkdirSync(folder);
    const dependencies = { 'discord-gamecord': PEER_VERSION, 'discord.js': discordJsVersion };
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
    execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel error', {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    cpSync(join(ROOT, 'bench/speed/peer-bot.cjs'), program);
  }
  return program;
}
