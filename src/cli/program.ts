// The subcommands of `goldhall`. Each loads only what it needs.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addDungeonCommands } from '../protocol/cli/subcommands.ts';
import { PlainError } from '../runtime/plain-error.ts';
import type { InitOptions } from './init.ts';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const program = new Command('goldhall').description('A Discord games bot').version(version).showHelpAfterError();

program
  .command('init')
  .description("ask for the bot's token, check it, and save it in .env")
  .option('--replace', 'replace a saved token without asking')
  .action(async (options: InitOptions) => (await import('./init.ts')).init(options));

program
  .command('start')
  .description('run the bot, or the local playground if DISCORD_TOKEN is not set')
  .option('--require-token', 'fail without a token, as a service should')
  .action(async (options: { requireToken?: boolean }) => {
    if (options.requireToken) (await import('./stray-token.ts')).requireToken();
    await (await import('./start.ts')).start();
  });

program
  .command('doctor')
  .description('check the settings, database, token and slash commands')
  .action(async () => (await import('./doctor.ts')).doctor());

program
  .command('backup')
  .description('copy the database, even while the bot runs')
  .argument('<file>', 'where the copy goes')
  .action(async (file: string) => (await import('./backup.ts')).backup(file));

program
  .command('restore')
  .description('put a backup in the place of the database, which is kept')
  .argument('<file>', 'the backup')
  .action(async (file: string) => (await import('./restore.ts')).restore(file));

program
  .command('export')
  .description('write everything stored about one person to a JSON file')
  .argument('<user-id>', "the person's Discord id")
  .argument('<file>', 'where it goes')
  .action(async (userId: string, file: string) => (await import('./export.ts')).exportData(userId, file));

program
  .command('forget')
  .description('delete everything stored about one person')
  .argument('<user-id>', "the person's Discord id")
  .action(async (userId: string) => (await import('./forget.ts')).forget(userId));

addDungeonCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PlainError)) throw error;
  console.error(error.message);
  // A failed login can leave discord.js reconnecting, which would keep the process alive.
  process.exit(1);
}
