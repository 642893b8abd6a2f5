// Runs one of npm's installs, which says nothing for the minutes that it may spend compiling SQLite.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SIGN_OF_LIFE_MS = 10_000;

function explain(command, output) {
  if (!/gyp ERR!/.test(output)) return output.trimEnd();
  return `The SQLite module could not be compiled: use Node.js 22 or 24, for which it comes ready-made, or install Python 3, make and a C++ compiler (\`${command}\` shows the details).`;
}

export async function install(doing, command, signOfLifeMs = SIGN_OF_LIFE_MS) {
  console.log(`${doing} Where SQLite has to be compiled, as on Node.js 20, this takes about two minutes.`);
  const startedAt = Date.now();
  const timer = setInterval(
    () => console.log(`Still working (${Math.round((Date.now() - startedAt) / 1000)} s)…`),
    signOfLifeMs,
  );
  const npm = spawn(command, { stdio: ['ignore', 'pipe', 'pipe'], shell: true });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(npm, 'close');
  clearInterval(timer);
  if (status === 0) return;
  console.error(explain(command, output));
  process.exit(status ?? 1);
}
