// Who is in a contest, from the command line and from a class's file.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { split } from 'shlex';
import which from 'which';
import type { Level } from '../games/dungeon/rules/skills.ts';
import { tidy } from '../games/words.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';

export const MAX_ENTRANTS = 100;
const MAX_NAME_LENGTH = 32;
const MAX_FILE_BYTES = 256 * 1024;
const SHOWN_LENGTH = 200;
const SHELL_OPERATOR = /^(&&?|\|\|?|;|\d?[<>].*)$/;
const NO_SHELL = 'No shell runs the command. For cd, && or >, write sh -c "…".';

export interface ProgramEntrant {
  name: string;
  /** With `{host}` and `{port}` still in them. */
  argv: string[];
}
export type Entrant = ProgramEntrant | { name: string; level: Level };

function argvOf(command: string, refuse: (cause: string) => never): string[] {
  let argv: string[] = [];
  try {
    argv = split(command);
  } catch {
    refuse('Its command has a quote that is not closed, or ends in a backslash.');
  }
  const [file] = argv;
  if (!file) refuse('It has no command after the =.');
  const unknown = command.match(/\{(host|port)\}/gi)?.find((slot) => slot !== slot.toLowerCase());
  if (unknown) refuse(`Write ${unknown} in lower case.`);
  if (!command.includes('{port}')) refuse('Its command needs {port}, since each program gets a port of its own.');
  if (argv.some((word) => SHELL_OPERATOR.test(word))) refuse(NO_SHELL);
  if (file.includes('\0') || !which.sync(file, { nothrow: true })) {
    const hint = existsSync(file) ? 'For a script, put its interpreter first, such as python3.' : NO_SHELL;
    refuse(`${tidy(file, SHOWN_LENGTH)} is not on the PATH, or is not a file that can be run. ${hint}`);
  }
  return argv;
}

/** `where` says where the text came from. */
function parseProgram(text: string, where: string): ProgramEntrant {
  const refuse = (cause: string): never => {
    throw new PlainError(`${where}: ${cause}`);
  };
  const [, name, command] = /^\s*([^=]*?)\s*=(.*)$/s.exec(text) ?? [];
  if (!name || command === undefined)
    return refuse("Write it as NAME=COMMAND, such as 'mine=python3 mine.py {host} {port}'.");
  if (/[\p{Cc}\ufffd]/u.test(command.replace(/\s/g, '') + name)) refuse('It holds something that is not UTF-8 text.');
  if (tidy(name, MAX_NAME_LENGTH) !== name)
    refuse(
      `A name is one line of at most ${MAX_NAME_LENGTH} visible characters, with single spaces between its words.`,
    );
  return { name, argv: argvOf(command, refuse) };
}

function readEntrantsFile(path: string): ProgramEntrant[] {
  const shownPath = tidy(path, SHOWN_LENGTH);
  let text: string;
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw new Error('it must be a text file of at most 256 KiB');
    text = legacyHookDecode(readFileSync(path), 'utf-8');
  } catch (error) {
    throw new PlainError(`Cannot read ${shownPath} (${tidy(messageOf(error), SHOWN_LENGTH)}).`);
  }
  const lines = [...text.split(/\r\n?|\n/).entries()].filter(([, line]) => !/^\s*(#|$)/.test(line));
  if (lines.length > MAX_ENTRANTS) throw new PlainError(`A contest takes at most ${MAX_ENTRANTS} entrants.`);
  const mistakes: string[] = [];
  const programs = lines.flatMap(([index, line]) => {
    try {
      return parseProgram(line, `${shownPath}, line ${index + 1}`);
    } catch (error) {
      mistakes.push(messageOf(error));
      return [];
    }
  });
  if (mistakes.length > 0) throw new PlainError(mistakes.join('\n'));
  return programs;
}

export function entrantsOf(given: { bot: string[]; entrants: string[]; builtin: Level[] }): Entrant[] {
  const entrants: Entrant[] = [
    ...given.bot.map((text) => parseProgram(text, `--bot '${tidy(text, SHOWN_LENGTH)}'`)),
    ...given.entrants.flatMap(readEntrantsFile),
    ...given.builtin.map((level, index) => {
      const copy = given.builtin.slice(0, index + 1).filter((other) => other === level).length;
      return { name: copy > 1 ? `${level} ${copy}` : level, level };
    }),
  ];
  if (entrants.length < 2)
    throw new PlainError('A contest needs two entrants. Add some with --bot, --builtin or --entrants.');
  if (entrants.length > MAX_ENTRANTS) throw new PlainError(`A contest takes at most ${MAX_ENTRANTS} entrants.`);
  const twin = entrants.find(({ name }, index) => entrants.findIndex((other) => other.name === name) < index);
  if (twin) throw new PlainError(`Two entrants are called ${twin.name}. Give each its own name.`);
  return entrants;
}
