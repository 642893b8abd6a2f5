// What a new host meets before the bot runs: Node.js, the install, and where the token goes.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { envMistakes, saveToken, strayTokenHints } from '../../src/cli/env-file.ts';
import { parseConfig, readEnvFile } from '../../src/config.ts';
import { listCopies } from '../../src/db/backup-folder.ts';
import { openDatabase } from '../../src/db/open.ts';
import { games } from '../../src/games/list.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

function node(args, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' });
  return { status, stdout, stderr };
}

test.each([
  ['18.20.5', ['dist/cli.js', 'doctor'], '', 'Goldhall needs Node.js 22.2 or later, or 20 from 20.15 on.'],
  ['21.7.3', ['dist/cli.js', 'start'], '', 'Goldhall needs Node.js 22.2 or later, or 20 from 20.15 on.'],
  ['18.20.5', ['scripts/ready.mjs'], 'prestart', 'Goldhall needs Node.js 22.2 or later, or 20 from 20.15 on.'],
  ['20.18.0', ['scripts/ready.mjs'], 'pretest', "Goldhall's tests need Node.js 22.12 or later, or 20 from 20.19 on."],
])('on Node.js %s, %j fails with one line that names the version needed', (version, args, event, line) => {
  const posing = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  expect(node(['--import', posing, ...args], { npm_lifecycle_event: event })).toEqual({
    status: 1,
    stdout: '',
    stderr: `${line} This is ${version}.\n`,
  });
});

test.each([
  ['npm error gyp ERR! find Python', /^The SQLite module could not be compiled.*Python 3.*\n$/],
  ['npm error code ENOSPC', /^npm error code ENOSPC\n$/],
])('an install shows that it is working, and explains %j', (complaint, explained) => {
  const npm = join(folderWith({ 'npm.cjs': `console.error('${complaint}'); process.exit(3);` }), 'npm.cjs');
  const script = `import { install } from '${pathToFileURL(join(ROOT, 'scripts/installing.mjs'))}';
    await install('Installing.', ${JSON.stringify(`"${process.execPath}" "${npm}"`)}, 1);`;
  expect(node(['--input-type=module', '-e', script])).toEqual({
    status: 3,
    stdout: expect.stringContaining('Still working'),
    stderr: expect.stringMatching(explained),
  });
});

test('a file that holds the token under another name is named, and one without a token is not', () => {
  const token = 'DISCORD_TOKEN=secret';
  const strays = { '.env.example': token, '.env.txt': Buffer.from(`\ufeff${token}`, 'utf16le'), env: token };
  const hints = strayTokenHints(
    folderWith({ ...strays, '.env.old': 'DISCORD_TOKEN=', '.env.zip': '\0', notes: token }),
  );
  expect(hints.map((hint) => hint.split(' ')[0]).sort()).toEqual(Object.keys(strays));
  expect(hints.join()).not.toContain('secret');
});

test('`start --require-token` fails with an empty token, names a stray file, and makes nothing', async () => {
  const cwd = folderWith({ '.env.txt': 'DISCORD_TOKEN=secret' });
  const exit = await goldhall(['start', '--require-token'], { cwd, env: { DISCORD_TOKEN: '' } }).exited;
  expect(exit).toEqual({ code: 1, output: expect.stringMatching(/^No DISCORD_TOKEN is set\. \.env\.txt holds.*\n$/) });
  expect(readdirSync(cwd)).toEqual(['.env.txt']);
});

test('the unit and the image require a token and keep backups, on a pinned Node.js', () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  expect(read('deploy/goldhall.service')).toMatch(
    /^ExecStart=.* start --require-token$.*^Environment=BACKUP_DAYS=7$/ms,
  );
  expect(read('Dockerfile')).toMatch(/^ARG NODE_VERSION=\d+\.\d+\.\d+$.*^CMD \["start", "--require-token"\]$/ms);
  expect(read('compose.yaml')).toMatch(/BACKUP_DAYS: .*:-7.*max-size: .*max-file: /s);
});

test.each([
  ['an empty value', '# é\r\nDISCORD_TOKEN=\r\nA=1\r\n', '# é\r\nDISCORD_TOKEN=new\r\nA=1\r\n'],
  ['no last line break', '# DISCORD_TOKEN=no\nA=1', '# DISCORD_TOKEN=no\nA=1\nDISCORD_TOKEN=new\n'],
  ['a comment', 'export discord_token = "old" # mine\n', 'export discord_token =new # mine\n'],
  ['two tokens', 'DISCORD_TOKEN=a\nDISCORD_TOKEN=b', 'DISCORD_TOKEN=new\nDISCORD_TOKEN=new'],
  ['UTF-16', Buffer.from('\ufeffA=é\r\n', 'utf16le'), 'A=é\r\nDISCORD_TOKEN=new\r\n'],
])('saving a token in a .env with %s changes nothing else, and makes it private', (_what, before, after) => {
  const path = join(folderWith({ '.env': before }), '.env');
  saveToken(path, 'new');
  expect([readFileSync(path), statSync(path).mode & 0o777]).toEqual([Buffer.from(after), 0o600]);
});

test('a token is not saved where that would change another setting', () => {
  const before = 'NOTE="one\nDISCORD_TOKEN=two\nthree"\nDISCORD_TOKEN=old\n';
  const path = join(folderWith({ '.env': before }), '.env');
  expect(() => saveToken(path, 'new')).toThrow('without changing another setting');
  expect(readFileSync(path, 'utf8')).toBe(before);
});

test('a token is not saved in a .env that cannot be decoded', () => {
  const before = Buffer.from('# é\n', 'latin1');
  const path = join(folderWith({ '.env': before }), '.env');
  expect(() => saveToken(path, 'new')).toThrow('Save the file as UTF-8');
  expect(readFileSync(path)).toEqual(before);
});

test('a new .env has the token, and the defaults otherwise', () => {
  const path = join(scratchFolder(), '.env');
  saveToken(path, 'new');
  expect(parseConfig(readEnvFile(path))).toEqual(parseConfig({ DISCORD_TOKEN: 'new' }));
});

test.each([
  ['BACKUPS_DAYS=secret', 'There is no setting BACKUPS_DAYS. Did you mean BACKUP_DAYS?'],
  ['backup-days = secret', 'Did you mean BACKUP_DAYS?'],
  ['GOLDHALL_LOG_LEVEL=secret', 'Did you mean LOG_LEVEL?'],
  ['BOT_TOKEN=secret', 'Did you mean DISCORD_TOKEN?'],
  ['GUILD_ID=secret', 'Did you mean DISCORD_GUILD_ID?'],
  ['"BACKUP_DAYS=secret"', 'Write it as BACKUP_DAYS=value'],
  ['set DISCORD_TOKEN=secret', 'Write it as DISCORD_TOKEN=value'],
  ['BACKUP DAYS=secret', 'Write it as NAME=value'],
  ['DISCORD_TOKEN secret', 'Write it as DISCORD_TOKEN=value'],
  ['pasted.secret.token', 'Write it as NAME=value'],
  ['pasted.secret.token==', 'Goldhall has no setting of that name.'],
  ['DATABASE_PATH=secret\nDATABASE_PATH=', 'Another line sets DATABASE_PATH again.'],
])('the line %j of .env is named without its value', (line, advice) => {
  const mistakes = envMistakes(
    join(folderWith({ '.env': `# A note\r\nexport log_level = "info"\r\n\r\n${line}` }), '.env'),
  );
  expect(mistakes).toEqual([expect.stringMatching(/^Line 4 of .* sets nothing\. /)]);
  expect(mistakes[0]).toContain(advice);
  expect(mistakes[0]).not.toMatch(/secret/i);
});

test('.env.example has no line that is a mistake', () => {
  expect(envMistakes(join(ROOT, '.env.example'))).toEqual([]);
});

test("the manual's `backup` example writes among the backups, also in the image's layout", () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  const data = join(scratchFolder(), 'data');
  const env = { PATH: process.env.PATH, DATABASE_PATH: join(data, 'goldhall.sqlite') };
  openDatabase(env.DATABASE_PATH, games).close();
  const [onHost, inImage] = read('docs/hosting.md').match(/goldhall backup ".*"/g);
  expect(read('Dockerfile')).toMatch(/DATABASE_PATH=\/data\/goldhall\.sqlite.*^WORKDIR \/data$/ms);
  for (const [example, cwd] of [
    [onHost, join(data, '..')],
    [inImage, data],
  ]) {
    rmSync(join(data, 'backups'), { recursive: true, force: true });
    spawnSync('sh', ['-c', example.replace('goldhall', `"${process.execPath}" "${join(ROOT, 'dist/cli.js')}"`)], {
      cwd,
      env,
    });
    expect(listCopies(env.DATABASE_PATH)).toMatchObject([{ kind: 'manual' }]);
  }
});
