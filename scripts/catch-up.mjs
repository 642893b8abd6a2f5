// Installs and builds whatever is missing or out of date.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { install } from './installing.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  await install('Installing packages.', 'npm install --include=dev --no-save --no-audit --no-fund');
}

// The SQLite module fits one version of Node.js, which may have changed since it was installed.
const sqliteCheck = spawnSync(process.execPath, ['-e', "new (require('better-sqlite3'))()"]);
if (sqliteCheck.status !== 0) await install('Fitting the SQLite module to this Node.js.', 'npm rebuild better-sqlite3');

const treeOf = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((path) => join(folder, path))];
const sources = ['tsconfig.json', ...treeOf('src'), ...treeOf('locales')];
if (sources.some((path) => changedAt(path) > changedAt('dist/.built'))) {
  process.exitCode = spawnSync('npm run --silent build', { stdio: 'inherit', shell: true }).status ?? 1;
}
