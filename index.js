// What `node .` runs, as hosting panels do. It installs and builds whatever is missing, then starts the bot.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

// A process of its own, since it changes the working folder, where the bot looks for `.env`.
const ready = fileURLToPath(new URL('scripts/ready.mjs', import.meta.url));
const { status } = spawnSync(process.execPath, [ready], { stdio: 'inherit' });
if (status !== 0) process.exit(status || 1);

import('./dist/cli/program.js').then(({ runGoldhall }) => runGoldhall());
