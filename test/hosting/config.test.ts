import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig, readEnvFile, SETTING_NAMES } from '../../src/config.ts';
import { createLog } from '../../src/runtime/log.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';

const TOKEN = 'abc.DEF-123_x';

function configFrom(contents) {
  const path = join(scratchFolder(), '.env');
  writeFileSync(path, contents);
  return parseConfig(readEnvFile(path));
}

test.each([
  ['a byte-order mark', `\ufeffDISCORD_TOKEN=${TOKEN}`],
  ['CRLF', `# mine\r\nDISCORD_TOKEN=${TOKEN}\r\n`],
  ['bare CR', `# mine\rDISCORD_TOKEN=${TOKEN}\r`],
  ['double quotes', `DISCORD_TOKEN="${TOKEN}"`],
  ['single quotes around spaces', `DISCORD_TOKEN=' ${TOKEN} '`],
  ['curly quotes', `DISCORD_TOKEN=“${TOKEN}”`],
  ['spaces', `  DISCORD_TOKEN = ${TOKEN}  \n`],
  ['a Bot prefix', `DISCORD_TOKEN="Bot ${TOKEN}"`],
  ['export and a comment', `export DISCORD_TOKEN=${TOKEN} # keep secret`],
  ['a name in lower case', `discord_token=${TOKEN}`],
  ['UTF-16', Buffer.from(`\ufeffDISCORD_TOKEN=${TOKEN}\r\n`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeffDISCORD_TOKEN=${TOKEN}\r\n`, 'utf16le').swap16()],
])('a .env with %s gives the token', (_how, contents) => {
  expect(configFrom(contents).token).toBe(TOKEN);
});

test('.env.example names every setting, and copied unchanged gives the defaults', () => {
  const example = join(ROOT, '.env.example');
  expect(Object.keys(readEnvFile(example)).sort()).toEqual([...SETTING_NAMES].sort());
  expect(configFrom(readFileSync(example))).toEqual(parseConfig({}));
});

test.each(['', '\n', '\r\n', '\ufeff'])('a blank .env (%j) gives the defaults', (contents) => {
  expect(configFrom(contents)).toEqual(parseConfig({}));
});

test.each([
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['UTF-16 without a mark', Buffer.from(`DISCORD_TOKEN=${TOKEN}`, 'utf16le')],
  ['UTF-32', Buffer.from(Uint32Array.from('\ufeffLOG_LEVEL=warn', (letter) => letter.charCodeAt(0)).buffer)],
  ['ISO-2022-KR', '\u001b$)C# \u000e!!\u000f\nLOG_LEVEL=warn'],
])('a .env that is %s is refused', (_what, contents) => {
  expect(() => configFrom(contents)).toThrow(/\.env is not plain text\. Save it as UTF-8\.$/);
});

const ACCENTED = 'DATABASE_PATH=/home/José/hall.sqlite\n';
const WORDY = '# the name of the file and the rest of the thing\n';

test.each([
  ['UTF-8', ACCENTED],
  ['.env.example', readFileSync(join(ROOT, '.env.example'), 'utf8').replace('DATABASE_PATH=\n', ACCENTED)],
  ['wordy UTF-8', WORDY + ACCENTED],
  ['wordy UTF-8 with a mark', `\ufeff${WORDY}${ACCENTED}`],
  ['UTF-16', Buffer.from(`\ufeff${ACCENTED}`, 'utf16le')],
])('a path keeps its accent in %s', (_what, contents) => {
  expect(configFrom(contents).databasePath).toBe('/home/José/hall.sqlite');
});

test('an accent in Windows-1252 is refused in a value rather than guessed at', () => {
  expect(() => configFrom(Buffer.from(ACCENTED, 'latin1'))).toThrow(/^DATABASE_PATH in .* Save the file as UTF-8/);
});

test('any bytes in a comment leave the settings right, or get a plain refusal', () => {
  const comments = fc.uint8Array({ maxLength: 20 }).filter((bytes) => !bytes.includes(10) && !bytes.includes(13));
  let accepted = 0;
  fc.assert(
    fc.property(comments, (comment) => {
      let path: string;
      try {
        path = configFrom(
          Buffer.concat([Buffer.from('#'), comment, Buffer.from('\nDATABASE_PATH=a\\b~')]),
        ).databasePath;
      } catch (error) {
        expect(error.message).toMatch(/Save (it|the file) as UTF-8/);
        return;
      }
      accepted++;
      expect(path).toBe('a\\b~');
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(accepted).toBeGreaterThan(100);
});

test('a Windows path keeps its backslashes', () => {
  expect(configFrom('DATABASE_PATH="C:\\new\\rooms.sqlite"').databasePath).toBe('C:\\new\\rooms.sqlite');
});

test('the environment wins over .env, unless it is empty', () => {
  const config = parseConfig({ DISCORD_TOKEN: '', METRICS_PORT: '1' }, { DISCORD_TOKEN: TOKEN, METRICS_PORT: '2' });
  expect([config.token, config.metricsPort]).toEqual([TOKEN, 1]);
});

test('an API address may end in a slash or a version', () => {
  expect(parseConfig({ DISCORD_API_URL: 'http://127.0.0.1:1/api/v10/' }).apiUrl).toBe('http://127.0.0.1:1/api');
});

test.each([
  ['DISCORD_TOKEN', 'two secret words'],
  ['DISCORD_GUILD_ID', 'My Server'],
  ['DISCORD_API_URL', 'localhost:8080'],
  ['DATABASE_PATH', '~/hall/db.sqlite'],
  ['DATABASE_PATH', '%APPDATA%/db.sqlite'],
  ['DATABASE_PATH', '"data/db.sqlite'],
  ['DATABASE_PATH', 'sqlite:///db.sqlite'],
  ['DATABASE_PATH', ':memory:'],
  ['DATABASE_PATH', 'data/'],
  ['DATABASE_PATH', `db.sqliteDISCORD_TOKEN=${TOKEN}`],
  ['WATCH_URL', `https://example.org/watchDISCORD_TOKEN=${TOKEN}`],
  ['BACKUP_DAYS', 'yes'],
  ['PLAYGROUND_PORT', '70000'],
  ['METRICS_PORT', '80.5'],
  ['DUNGEON_PORT', '0x50'],
  ['DUNGEON_PUBLIC_ADDRESS', 'tcp://a b'],
  ['SHARD_COUNT', '-3'],
  ['SHARD_IDS', '7'],
  ['LOG_LEVEL', 'loud'],
])('a bad %s is refused by name, without repeating the value', (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*${value})`));
});

test('two servers may share a port only on different hosts, or where the system chooses it', () => {
  const ports = { METRICS_PORT: '9000', WATCH_PORT: '9000' };
  expect(() => parseConfig(ports)).toThrow('a port of their own');
  expect(parseConfig({ ...ports, WATCH_HOST: '127.0.0.2' }).watch.port).toBe(9000);
  expect(parseConfig({ METRICS_PORT: '0', WATCH_PORT: '0' }).watch.port).toBe(0);
});

test("a log line holds neither the bot's token nor an interaction's", () => {
  const lines = [];
  const error = Object.assign(new Error(`PATCH /webhooks/1/hush/messages with Bot ${TOKEN}`), { url: 'hush', code: 7 });
  createLog('info', TOKEN, { write: (line) => lines.push(line) }).error({ error }, 'Failed');
  expect(JSON.parse(lines[0]).error).toMatchObject({
    code: 7,
    message: 'PATCH /webhooks/1/[token]/messages with Bot [token]',
  });
  expect(lines[0]).not.toMatch(/hush|abc\.DEF/);
});
