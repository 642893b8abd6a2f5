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
  const read = readEnvText(path);
  // Latin-1 carries any bytes through unchanged, where UTF-8 would lose those that it could not read.
  const encoding = read.includes('\ufffd') ? 'latin1' : 'utf8';
  const text =
    encoding === 'latin1' ? readFileSync(path, encoding) : read.trim() ? read : readFileSync(TEMPLATE, 'utf8');
  const edited = withToken(text, token);
  if (
    !isDeepStrictEqual(parseEnvText(edited), { ...parseEnvText(text), DISCORD_TOKEN: token }) ||
    text.includes('\0')
  ) {
    throw new PlainError(`Cannot edit ${path} without changing another setting. Put the token in by hand.`);
  }
  try {
    writePrivateFile(path, Buffer.from(edited, encoding));
  } catch (error) {
    throw new PlainError(
      `Cannot write ${path} (${messageOf(error)}). Run this in a folder that this user can write to.`,
    );
  }
}
