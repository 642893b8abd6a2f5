// The subcommands of `goldhall`. Each loads only what it needs.
import { readFileSync } from 'node:fs';
import { Command as Program } from 'commander';
import { addArenaCommand } from '../arena/command.ts';
import type { GamesAndCommands } from '../commands/command.ts';
import type { Game } from '../games/game.ts';
import { addDungeonCommands } from '../protocol/cli/subcommands.ts';
import { PlainError } from '../runtime/plain-error.ts';
import type { InitOptions } from './init.ts';

const USER_ID = ['<user-id>', "the person's Discord id"] as const;
/** An error repeats the argument that it did not understand, and a service's output is kept. */
const LIKE_TOKEN = /[\w-]{20,}\.[\w-]+\.[\w-]{20,}/g;

function createProgram(own: Partial<GamesAndCommands>): Program {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Program('goldhall')
    .description('A Discord games bot')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(text.replace(LIKE_TOKEN, '[token]')) })
    .showHelpAfterError('Add --help to see the commands and options.');
  const builtInGames = async (): Promise<readonly Game[]> => (await import('../games/list.ts')).games;
  const everything = async (): Promise<GamesAndCommands> =>
    (await import('../commands/own-games.ts')).admitGames({
      // Given the built-in list itself, it does not build the commands' definitions again.
      games: own.games ? [...(await builtInGames()), ...own.games] : await builtInGames(),
      commands: [...(await import('../commands/list.ts')).commands, ...(own.commands ?? [])],
    });
  const games = async (): Promise<readonly Game[]> => (own.games ? (await everything()).games : builtInGames());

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
      if (options.requireToken) (await import('./env-file.ts')).requireToken();
      await (await import('./start.ts')).start(await everything());
    });

  program
    .command('doctor')
    .description('check the settings, database, backups, token and slash commands')
    .action(async () => (await import('./doctor.ts')).doctor(await everything()));

  program
    .command('backup')
    .description('copy the database, even while the bot runs')
    .argument('<file>', 'where the copy goes')
    .action(async (file: string) => (await import('./data.ts')).backup(file, await games()));

  program
    .command('restore')
    .description('put a backup in the place of the database, which is kept')
    .argument('<file>', 'the backup')
    .action(async (file: string) => (await import('./data.ts')).restore(file, await games()));

  program
    .command('export')
    .description('write everything stored about one person to a JSON file')
    .argument(...USER_ID)
    .argument('<file>', 'where it goes')
    .action(async (userId: string, file: string) =>
      (await import('./data.ts')).exportData(userId, file, await games()),
    );

  program
    .command('forget')
    .description('delete everything stored about one person')
    .argument(...USER_ID)
    .action(async (userId: string) => (await import('./data.ts')).forget(userId, await games()));

  addArenaCommand(addDungeonCommands(program));
  return program;
}

/** Acts as the `goldhall` command, with these games added. With no arguments, it starts the bot. */
export async function runGoldhall(
  own: Partial<GamesAndCommands> = {},
  args: readonly string[] = process.argv.slice(2),
): Promise<void> {
  // A reader such as `head` may go away, and the command still finishes its work.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    await createProgram(own).parseAsync(args.length > 0 ? args : ['start'], { from: 'user' });
  } catch (error) {
    if (!(error instanceof PlainError)) throw error;
    console.error(error.message);
    // A failed login can leave discord.js reconnecting, which would keep the process alive.
    process.exit(1);
  }
}
