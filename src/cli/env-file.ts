// Helps an operator with `.env`: finds mistaken lines and tokens in misnamed files, and saves a token. `config.ts`
// reads the settings from it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import { loadConfig, parseEnvText, readEnvFile, readEnvText, SETTING_NAMES } from '../config.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';
import { writePrivateFile } from '../runtime/private-files.ts';

const TEMPLATE = new URL('../../.env.example', import.meta.url);
/** The value, without the name before it or a comment after it. */
const TOKEN_VALUE = /(?<=^[ \t]*(?:export[ \t]+)?DISCORD_TOKEN[ \t]*[=:])[^#\r\n]*/gim;
const MAX_TYPOS = 3;
/** Shorter names, such as NO, are too close to everything. */
const SHORTEST_NAME = 4;
/** `.env.txt` from Notepad, `env` from a file manager that drops the dot, `goldhall.env`, `.env.example` itself. */
const LIKE_ENV = /(^|\.)env(\W|$)/i;

function settingLike(name: string): string | undefined {
  const letters = (text: string): string => text.replace(/[^A-Z]/g, '');
  const nearest = closest(name, [...SETTING_NAMES]);
  if (distance(name, nearest) <= MAX_TYPOS && name.length > SHORTEST_NAME) return nearest;
  // Such as TOKEN, BOT_TOKEN or GOLDHALL_BACKUP_DAYS.
  const sharesEnd = (setting: string): boolean => letters(setting).endsWith(letters(name)) || name.endsWith(setting);
  if (/(^|_)TOKEN$/.test(name)) return 'DISCORD_TOKEN';
  return letters(name).length >= SHORTEST_NAME ? SETTING_NAMES.find(sharesEnd) : undefined;
}

function mistakeIn(line: string, whole: ReturnType<typeof parseEnvText>): string | undefined {
  const [name, value] = Object.entries(parseEnvText(line))[0] ?? [];
  if (name === undefined) {
    const meant = SETTING_NAMES.find((setting) => line.toUpperCase().includes(setting)) ?? 'NAME';
    return `Write it as ${meant}=value, with nothing before the name and no quotes around the line, or begin it with #.`;
  }
  if (SETTING_NAMES.includes(name)) {
    return value && whole[name] !== value ? `Another line sets ${name} again. Keep only one of them.` : undefined;
  }
  const meant = settingLike(name);
  // A name that is like no setting may be part of a secret.
  return meant ? `There is no setting ${name}. Did you mean ${meant}?` : 'Goldhall has no setting of that name.';
}

/** A warning for each line that sets nothing. No warning repeats a value, which might be a token. */
export function envMistakes(path = '.env'): string[] {
  const text = readEnvText(path);
  const whole = parseEnvText(text);
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const mistake = /^\s*(#|$)/.test(line) ? undefined : mistakeIn(line, whole);
    return mistake ? `Line ${index + 1} of ${path} sets nothing. ${mistake}` : [];
  });
}

/** Ignores errors, since a missing hint does no harm. */
function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** For when no token is set: a line for each file that holds one, but is not the file that is read. */
export function strayTokenHints(folder = '.'): string[] {
  const names = (orNothing(() => readdirSync(folder)) ?? []).filter((name) => name !== '.env' && LIKE_ENV.test(name));
  return names
    .filter((name) => orNothing(() => readEnvFile(join(folder, name)).DISCORD_TOKEN?.trim()))
    .map((name) => {
      const cure = name === '.env.example' ? 'Move the token to .env, which git ignores' : 'Rename it to .env';
      return `${name} holds a token, but only a file named exactly .env is read. ${cure}, or run \`goldhall init\`.`;
    });
}

export function requireToken(): void {
  if (loadConfig().token) return;
  const [cure = `Run \`goldhall init\` in ${process.cwd()}, or set it in the environment.`] = strayTokenHints();
  throw new PlainError([...envMistakes(), `No DISCORD_TOKEN is set. ${cure}`].join('\n'));
}

function withToken(text: string, token: string): string {
  const edited = text.replace(TOKEN_VALUE, (old, at: number) => (text[at + old.length] === '#' ? `${token} ` : token));
  if (parseEnvText(edited).DISCORD_TOKEN === token) return edited;
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return `${text}${/[\r\n]$/.test(text) ? '' : newline}DISCORD_TOKEN=${token}${newline}`;
}

/** Leaves every other line as it was. */
export function saveToken(path: string, token: string): void {
  const saved = readEnvText(path);
  // Writing the file back would lose the bytes that could not be decoded.
  if (saved.includes('\ufffd')) {
    throw new PlainError(`${path} has a character that is not UTF-8, and was left alone. Save the file as UTF-8.`);
  }
  const text = saved.trim() ? saved : readFileSync(TEMPLATE, 'utf8');
  const edited = withToken(text, token);
  if (!isDeepStrictEqual(parseEnvText(edited), { ...parseEnvText(text), DISCORD_TOKEN: token })) {
    throw new PlainError(`Cannot edit ${path} without changing another setting. Put the token in by hand.`);
  }
  try {
    writePrivateFile(path, edited);
  } catch (error) {
    throw new PlainError(
      `Cannot write ${path} (${messageOf(error)}). Run this in a folder that this user can write to.`,
    );
  }
}
