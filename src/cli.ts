#!/usr/bin/env node
// The `goldhall` command. Each subcommand loads only what it needs.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addDungeonCommands } from './protocol/cli/subcommands.ts';
import { PlainError } from './runtime/plain-error.ts';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const program = new Command('goldhall').description('A Discord games bot').version(version).showHelpAfterError();

program
  .command('start')
  .description('run the bot, or the local playground if DISCORD_TOKEN is not set')
  .action(async () => (await import('./cli/start.ts')).start());

program
  .command('doctor')
  .description('check the settings, database, token and slash commands')
  .action(async () => (await import('./cli/doctor.ts')).doctor());

program
  .command('backup')
  .description('copy the database, even while the bot runs')
  .argument('<file>', 'where the copy goes')
  .action(async (file: string) => (await import('./cli/backup.ts')).backup(file));

program
  .command('forget')
  .description('delete everything stored about one person')
  .argument('<user-id>', "the person's Discord id")
  .action(async (userId: string) => (await import('./cli/forget.ts')).forget(userId));

addDungeonCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PlainError)) throw error;
  console.error(error.message);
  // A failed login can leave discord.js reconnecting, which would keep the process alive.
  process.exit(1);
}
