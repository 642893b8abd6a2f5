// Settings, from the environment and `.env`, parsed once.
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse as parseDotenv } from 'dotenv';
import { z } from 'zod';
import { codeOf, messageOf, PlainError } from './runtime/plain-error.ts';

export type Environment = Record<string, string | undefined>;

const DEFAULT_BACKUP_DAYS = 7;
const MAX_ENV_FILE_BYTES = 64 * 1024;

function wholeNumber(min: number, max: number, cure: string): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/, cure).transform(Number).pipe(z.number().min(min, cure).max(max, cure));
}

const port = wholeNumber(0, 65_535, 'must be a port number from 0 to 65535');
const host = z
  .string()
  .regex(/^[\w.:-]+$/, 'must be a host name or an IP address, such as 127.0.0.1')
  .default('127.0.0.1');

const settings = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^bot\s+/i, ''))
    .pipe(z.string().regex(/^[\w.-]+$/, "is not a bot token. Copy it again from the developer portal's Bot page"))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{17,20}$/, "must be a server's id, 17 to 20 digits. Right-click the server and choose Copy Server ID")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  // Taken literally, each of these would begin a new database in a folder that nobody meant.
  DATABASE_PATH: z
    .string()
    .refine(
      (path) => !/^[~$%"'“‘:]|:\/\/|[\\/]$/.test(path),
      'must be the path of a file, written out in full, such as /srv/goldhall/goldhall.sqlite',
    )
    .default('data/goldhall.sqlite'),
  BACKUP_DAYS: wholeNumber(0, 3650, 'must be a whole number of days up to 3650, or 0 for no backups').optional(),
  PLAYGROUND_PORT: port.optional(),
  METRICS_PORT: port.optional(),
  METRICS_HOST: host,
  DUNGEON_PORT: port.optional(),
  DUNGEON_HOST: host,
  DUNGEON_PUBLIC_ADDRESS: z
    .string()
    .regex(
      /^([\w.-]{1,253}|\[[\da-f:.]+\])(:\d{1,5})?$/i,
      'must be a host with an optional port, such as example.org:40004',
    )
    .optional(),
  WATCH_PORT: port.optional(),
  WATCH_HOST: host,
  WATCH_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://games.example.org/watch' })
    .regex(/^[^\s?#@<>]{1,300}$/, 'must be an address with no login, query or space in it')
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  SHARD_COUNT: wholeNumber(1, 10_000, 'must be a whole number from 1 to 10000').optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, 'must be shard numbers with commas between, such as 0,1')
    .transform((list) => [...new Set(list.split(',').map(Number))])
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .default('info'),
});

/** The code that makes connections reads these from the process's environment, where lower case wins. */
const PROXY_SETTINGS = ['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'];

export const SETTING_NAMES: readonly string[] = [...Object.keys(settings.shape), ...PROXY_SETTINGS];

export interface Config {
  token: string | undefined;
  guildId: string | undefined;
  apiUrl: string | undefined;
  databasePath: string;
  /** How many daily backups are kept. With 0, none is made. */
  backupDays: number;
  /** Copies that an earlier release made are deleted only if `BACKUP_DAYS` is set explicitly. */
  isBackupDaysSet: boolean;
  playgroundPort: number | undefined;
  metricsPort: number | undefined;
  metricsHost: string;
  dungeon: { port: number | undefined; host: string; publicAddress: string | undefined };
  watch: { port: number | undefined; host: string; url: string | undefined };
  /** Undefined leaves the count to Discord, with every shard in this process. */
  shards: { count: number; ids: number[] } | undefined;
  logLevel: string;
}

/** Removes spaces and one pair of quotes, which `docker --env-file` leaves in and word processors make curly. */
function unwrapped(value: string | undefined): string | undefined {
  return (
    value
      ?.trim()
      .replace(/^["'“‘](.*)["'”’]$/s, '$1')
      .trim() || undefined
  );
}

function shardsOf(count: number | undefined, ids: number[] | undefined): Config['shards'] {
  if (count === undefined) {
    if (ids)
      throw new PlainError('SHARD_IDS needs SHARD_COUNT too: set it to the number of shards on all hosts together.');
    return undefined;
  }
  if (ids?.some((id) => id >= count)) {
    throw new PlainError(`SHARD_IDS must be from 0 to ${count - 1}, since SHARD_COUNT is ${count}.`);
  }
  return { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) };
}

/** Earlier sources win, and an empty value counts as unset. No message repeats a value, which might be a token. */
export function parseConfig(...sources: Environment[]): Config {
  const given = SETTING_NAMES.map((name) => [name, sources.map((source) => unwrapped(source[name])).find(Boolean)]);
  // Otherwise the token could end up in a file's name or a link, and be shown from there.
  const [joined] = given.find(([, value]) => value?.includes('DISCORD_TOKEN=')) ?? [];
  if (joined) throw new PlainError(`${joined} has DISCORD_TOKEN in its value. Give each setting a line of its own.`);
  const { data, error } = settings.safeParse(Object.fromEntries(given));
  if (error) throw new PlainError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  if (data.WATCH_PORT !== undefined && !data.WATCH_URL && ['0.0.0.0', '::'].includes(data.WATCH_HOST)) {
    throw new PlainError('WATCH_HOST is every address, so set WATCH_URL to the one that players should be given.');
  }
  const addresses = (['METRICS', 'DUNGEON', 'WATCH'] as const).flatMap((name) =>
    data[`${name}_PORT`] ? `${data[`${name}_HOST`]} ${data[`${name}_PORT`]}` : [],
  );
  if (new Set(addresses).size < addresses.length)
    throw new PlainError('METRICS_PORT, DUNGEON_PORT and WATCH_PORT each need a port of their own.');
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL,
    databasePath: data.DATABASE_PATH,
    backupDays: data.BACKUP_DAYS ?? DEFAULT_BACKUP_DAYS,
    isBackupDaysSet: data.BACKUP_DAYS !== undefined,
    playgroundPort: data.PLAYGROUND_PORT,
    metricsPort: data.METRICS_PORT,
    metricsHost: data.METRICS_HOST,
    dungeon: { port: data.DUNGEON_PORT, host: data.DUNGEON_HOST, publicAddress: data.DUNGEON_PUBLIC_ADDRESS },
    watch: { port: data.WATCH_PORT, host: data.WATCH_HOST, url: data.WATCH_URL },
    shards: shardsOf(data.SHARD_COUNT, data.SHARD_IDS),
    logLevel: data.LOG_LEVEL,
  };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: no editor writes these into UTF-8 text.
const NOT_TEXT = /[\u0000-\u0006\u000e]/;

/** UTF-8, unless a byte-order mark says UTF-16. A file that is not there is empty. */
export function readEnvText(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return '';
    throw new PlainError(`Cannot read ${path} (${messageOf(error)}). Make it a file that this user can read.`);
  }
  if (bytes.length > MAX_ENV_FILE_BYTES) throw new PlainError(`${path} is over 64 KiB. Start again from .env.example.`);
  const text = legacyHookDecode(bytes, 'utf-8');
  if (NOT_TEXT.test(text)) throw new PlainError(`${path} is not plain text. Save it as UTF-8.`);
  return text;
}

export function parseEnvText(text: string): Environment {
  // Between double quotes dotenv would read the \n of C:\games\new as a line break.
  const parsed = parseDotenv(text.replace(/^([^=\r\n]+=[ \t]*)"([^"'\r\n]*)"/gm, "$1'$2'"));
  return Object.fromEntries(Object.entries(parsed).map(([name, value]) => [name.toUpperCase(), value]));
}

export function readEnvFile(path: string): Environment {
  const values = parseEnvText(readEnvText(path));
  // One misread accent in DATABASE_PATH would open a new, empty database.
  const misread = SETTING_NAMES.find((name) => values[name]?.includes('\ufffd'));
  if (misread) throw new PlainError(`${misread} in ${path} has a character that is not UTF-8. Save the file as UTF-8.`);
  return values;
}

export function adoptProxySettings(saved: Environment): void {
  for (const name of [...PROXY_SETTINGS, 'ALL_PROXY']) {
    const lowerName = name.toLowerCase();
    const value = unwrapped(process.env[lowerName]) ?? unwrapped(process.env[name]) ?? unwrapped(saved[name]);
    // A bare host and port is an HTTP proxy, as it is to curl. The library would speak TLS to it.
    if (value) process.env[lowerName] = name === 'NO_PROXY' || value.includes('://') ? value : `http://${value}`;
  }
}

export function loadConfig(): Config {
  const saved = readEnvFile('.env');
  adoptProxySettings(saved);
  return parseConfig(process.env, saved);
}
