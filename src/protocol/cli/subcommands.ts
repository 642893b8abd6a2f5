// `goldhall dungeon`: its subcommands and their options. None of them needs Discord or reads the settings.
import { isIPv6 } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_SEATS } from '../../games/dungeon/rules/map.ts';
import { LEVELS } from '../../games/dungeon/rules/skills.ts';
import { MAX_SEED } from '../../games/random.ts';
import { USUAL_PORT } from '../wire.ts';
import type { JoinOptions } from './join.ts';
import type { ServeOptions } from './serve.ts';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function hostName(text: string): string {
  // An empty host would listen on every interface.
  if (/^[\w.-]+$/.test(text) || isIPv6(text)) return text;
  throw new InvalidArgumentError('It must be a host name or an IP address, without a port.');
}

function level(description: string): Option {
  return new Option('--level <level>', description).choices(LEVELS).default('normal');
}

/** Gives the `dungeon` command. */
export function addDungeonCommands(program: Command): Command {
  const dungeon = program
    .command('dungeon')
    .description('play Dungeon of Dooom over TCP, compare programs, and check maps');

  dungeon
    .command('serve')
    .description('host round after round for TCP clients, without Discord')
    .option('--port <port>', 'the port to listen on, or 0 for any free one', wholeNumber(0, 65_535), USUAL_PORT)
    .option('--host <host>', 'the address to listen on', hostName, '127.0.0.1')
    .option('--map <name|file>', 'a shipped map or a map file (default: a fresh map each round)')
    .option('--bots <count>', 'built-in bots in each round', wholeNumber(0, MAX_SEATS - 1), 0)
    .addOption(level('how well the bots play'))
    .option('--players <count>', 'wait for this many players before each round', wholeNumber(1, MAX_SEATS), 1)
    .option('--seed <number>', 'makes the maps and the starts repeatable', wholeNumber(0, MAX_SEED))
    .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));

  dungeon
    .command('join')
    .description('play in the terminal, or pass piped lines through')
    .option('--host <host>', "the server's address", hostName, '127.0.0.1')
    .option('--port <port>', "the server's port", wholeNumber(1, 65_535), USUAL_PORT)
    .option('--code <code>', 'a code from /dungeon connect, to join a raid in Discord')
    .option('--bot', 'let the built-in bot play')
    .addOption(level('how well the bot plays').implies({ bot: true }))
    .action(async (options: JoinOptions) => (await import('./join.ts')).join(options));

  dungeon
    .command('check')
    .description('describe a map, or say why it cannot be played')
    .argument('<name|file>', 'a shipped map or a map file')
    .action(async (file: string) => (await import('./check.ts')).check(file));
  return dungeon;
}
