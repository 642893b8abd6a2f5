// The options of `goldhall dungeon arena`.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_SEATS } from '../games/dungeon/rules/map.ts';
import { LEVELS, type Level } from '../games/dungeon/rules/skills.ts';
import { MAX_SEED } from '../games/random.ts';
import { hostName, wholeNumber } from '../protocol/cli/subcommands.ts';
import type { ArenaOptions } from './run.ts';

const MAX_GAMES = 100_000;
const MAX_STEPS = 10_000;
const MAX_LIMIT_SECONDS = 3600;

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) >= 0.01 && Number(text) <= MAX_LIMIT_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be a number of seconds from 0.01 to ${MAX_LIMIT_SECONDS}.`);
}

function level(text: string): Level {
  const found = LEVELS.find((each) => each === text);
  if (!found) throw new InvalidArgumentError(`It must be one of ${LEVELS.join(', ')}.`);
  return found;
}

function folder(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must name a folder.');
  return text;
}

function repeatable(flags: string, description: string, parse: (text: string) => string = String): Option {
  return new Option(flags, `${description}; can be repeated`)
    .argParser((text, earlier: string[]) => [...earlier, parse(text)])
    .default([], 'none');
}

export function addArenaCommand(dungeon: Command): void {
  dungeon
    .command('arena')
    .description('play programs against each other, fairly and repeatably, and rate them')
    .addOption(repeatable('--bot <name=command>', "a program, such as 'mine=python3 mine.py {host} {port}'"))
    .addOption(repeatable('--builtin <level>', `a built-in bot: ${LEVELS.join(', ')}`, level))
    .addOption(repeatable('--entrants <file>', 'a file with a name=command on each line'))
    .addOption(repeatable('--map <name|file>', 'a shipped map or a map file, in place of generated ones'))
    .option('--games <count>', 'how many games in all (default: 100 for each entrant)', wholeNumber(1, MAX_GAMES))
    .option('--table <size>', 'how many play each game (default: everyone, up to 4)', wholeNumber(2, MAX_SEATS))
    .option('--seed <number>', 'decides the tables, maps and starts', wholeNumber(0, MAX_SEED), 1)
    .option('--out <folder>', 'where to write the results, logs and recordings', folder)
    .option('--only <game>', "play only this game, and show the programs' output", wholeNumber(1, 2 * MAX_GAMES))
    .option(
      '--max-steps <count>',
      'after this many steps, a game is placed by progress',
      wholeNumber(1, MAX_STEPS),
      1000,
    )
    .option('--start-limit <seconds>', 'how long a program may take to connect', seconds, 10)
    .option('--move-limit <seconds>', 'how long a program may take for a step', seconds, 2)
    .option('--no-time-limits', 'lift both, as for a debugger')
    .option('--jobs <count>', 'games at once, at most one for each core (default: that many)', wholeNumber(1, 1024))
    .option('--host <host>', 'the address that programs connect to', hostName, '127.0.0.1')
    .action(async (options: ArenaOptions) => (await import('./run.ts')).runArena(options));
}
