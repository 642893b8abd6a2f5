// Installs Goldhall outside the checkout, as an operator would, and runs what was installed.
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { arena } from '../arena/support.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';

const npm = async (args, cwd) => (await promisify(execFile)('npm', args, { cwd, maxBuffer: 2 ** 26 })).stdout;

async function packed() {
  const folder = scratchFolder();
  const output = await npm(['pack', '--silent', '--pack-destination', folder], ROOT);
  return join(folder, output.trim().split('\n').at(-1));
}

async function install(source) {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, type: 'module', allowScripts: { 'better-sqlite3': true } }),
  );
  await npm(['install', '--no-audit', '--no-fund', source], folder);
  return join(folder, 'node_modules/.bin/goldhall');
}

/** All but the helpers of the two native modules, which are fetched for the host's own platform. */
function expectLockedVersions(bin) {
  const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
  const home = join(realpathSync(bin), '../..');
  const { dependencies, bundleDependencies } = read(home, 'package.json');
  const locked = read(ROOT, 'package-lock.json').packages;
  const bundled = Object.keys(locked).filter((path) => locked[path].inBundle);
  const native = Object.keys(dependencies).filter((name) => !bundleDependencies.includes(name));
  expect([bundled, native]).toEqual([
    expect.arrayContaining(['node_modules/@discordjs/ws']),
    ['@napi-rs/canvas', 'better-sqlite3'],
  ]);
  for (const path of bundled) expect(read(home, path, 'package.json').version, path).toBe(locked[path].version);
  for (const name of native) expect(dependencies[name], name).toBe(locked[`node_modules/${name}`].version);
}

async function openDiscord() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const guild = discord.addGuild();
  return { discord, guild, channel: discord.addChannel(guild), ann: discord.addMember(guild, { name: 'Ann' }) };
}

/** The packed example, in a project of its own: compiled strictly against the packed types, and run. */
async function expectOwnGameToPlay(bin) {
  const cwd = join(bin, '../../..');
  cpSync(join(cwd, 'node_modules/goldhall/examples/dice'), join(cwd, 'dice'), { recursive: true });
  const compilerOptions = {
    module: 'nodenext',
    strict: true,
    skipLibCheck: true,
    rewriteRelativeImportExtensions: true,
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['dice'] }));
  const compile = () => goldhall(['-p', cwd], { bin: join(ROOT, 'node_modules/typescript/bin/tsc') }).exited;
  expect(await compile()).toEqual({ code: 0, output: '' });
  writeFileSync(join(cwd, 'dice/wrong.ts'), "import type { Game } from 'goldhall';\nexport const id: Game['id'] = 1;");
  expect((await compile()).output).toMatch(/wrong\.ts.*not assignable to type 'string'/);

  const { discord, guild, channel, ann } = await openDiscord();
  const host = {
    bin: join(cwd, 'dice/bot.js'),
    cwd,
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
  };
  await goldhall([], host).printed(/is ready/);
  const [bob, { message }] = [discord.addMember(guild, { name: 'Bob' }), await discord.run(ann, channel, 'dice')];
  await discord.press(bob, message, 'Join');
  await discord.press(ann, message, 'Start');
  expect((await goldhall(['forget', bob.id], host).exited).code).toBe(0);
  await discord.press(ann, message, 'Roll');
  await expect.poll(() => discord.message(message).embeds[0].description).toMatch(/Ann\*\* [1-6]/);
  expect((await discord.run(ann, channel, 'gold start')).message.files).toHaveLength(1);
}

async function expectBotToPlay(bin) {
  const { discord, channel, ann } = await openDiscord();
  const host = { bin, cwd: scratchFolder(), env: { DISCORD_API_URL: discord.apiUrl } };
  const init = goldhall(['init'], host);
  init.child.stdin.end(discord.token);
  expect((await init.exited).code).toBe(0);
  const bot = goldhall(['start', '--require-token'], host);
  await bot.printed(/is ready/);
  const raidOptions = discord.commands().find(({ name }) => name === 'dungeon').options[0].options;
  const map = raidOptions.find(({ name }) => name === 'map').choices[0].value;
  // A picture needs the font and the tokens' artwork.
  for (const [name, options] of [['gold start'], ['chutes start'], ['dungeon start', { map }]]) {
    expect((await discord.run(ann, channel, name, options)).message.files).toHaveLength(1);
  }
  await bot.printed(/Made the daily backup/);
  expect(await bot.kill('SIGTERM')).toEqual({ code: 0, output: expect.not.stringContaining('"error"') });
  const backups = join(host.cwd, 'data/backups');
  expect((await goldhall(['restore', join(backups, readdirSync(backups)[0])], host).exited).code).toBe(0);
}

async function expectArenaToPlay(bin) {
  const example = `old='${process.execPath}' '${join(bin, '../../goldhall/examples/bot.mjs')}' {host} {port}`;
  const run = await arena(['--bot', example, '--builtin', 'hard', '--games', '2'], { bin });
  expect(run.standings()).toMatchObject([0, 1].map(() => ({ games: 2, crashes: 0, timeouts: 0 })));
  expect(run.read('page/main.js')).not.toBe('');
}

async function expectPlaygroundToServe(bin) {
  const playground = goldhall(['start'], { bin, env: { PLAYGROUND_PORT: '0' } });
  const [address] = await playground.printed(/(?<=Play at )\S+/);
  const fetched = async (path) => {
    const response = await fetch(new URL(path, address));
    expect([path, response.status]).toEqual([path, 200]);
    return response.text();
  };
  await fetched('/');
  await fetched('/page/main.js');
  await fetched((await fetched('/page/style.css')).match(/\/fonts\/[\w.-]+/)[0]);
}

test.each([
  ['the packed file', packed],
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
])('an install from %s runs the bot and the playground', async (_from, source) => {
  const bin = await install(await source());
  expectLockedVersions(bin);
  await expectBotToPlay(bin);
  await expectPlaygroundToServe(bin);
  await expectArenaToPlay(bin);
  await expectOwnGameToPlay(bin);
});
