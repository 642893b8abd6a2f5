// One daily backup, as a process of its own: SQLite's calls block, and the bot must go on answering.
import { messageOf } from '../runtime/plain-error.ts';
import { copyDatabaseFile } from './backup.ts';

const [from = '', to = ''] = process.argv.slice(2);
try {
  copyDatabaseFile(from, to);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
