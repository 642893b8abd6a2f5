import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig, readEnvFile } from '../config.ts';
import { PlainError } from '../runtime/plain-error.ts';

/** `.env.txt` from Notepad, `env` from a file manager that drops the dot, `goldhall.env`, `.env.example` itself. */
const LIKE_ENV = /(^|\.)env(\W|$)/i;

/** A hint is not worth failing for. */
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
  throw new PlainError(`No DISCORD_TOKEN is set. ${cure}`);
}
