// Puts a token into `.env`, and leaves every other line as it was.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parseEnvText, readEnvText } from '../config.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';
import { writePrivateFile } from '../runtime/private-files.ts';

const TEMPLATE = new URL('../../.env.example', import.meta.url);
/** The value, without the name before it or a comment after it. */
const TOKEN_VALUE = /(?<=^[ \t]*(?:export[ \t]+)?DISCORD_TOKEN[ \t]*[=:])[^#\r\n]*/gim;

function withToken(text: string, token: string): string {
  const edited = text.replace(TOKEN_VALUE, (old, at: number) => (text[at + old.length] === '#' ? `${token} ` : token));
  if (parseEnvText(edited).DISCORD_TOKEN === token) return edited;
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return `${text}${/[\r\n]$/.test(text) ? '' : newline}DISCORD_TOKEN=${token}${newline}`;
}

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
