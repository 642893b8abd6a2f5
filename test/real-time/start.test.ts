// The `goldhall` process: how it starts, fails to start, and stops.

import { once } from 'node:events';
import { chmodSync, copyFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loginDelayMs } from '../../src/discord/gateway/logins.ts';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

async function openDiscord(options) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  return { discord, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}

const puts = (discord) => discord.requests.filter(({ route }) => route === 'putCommands');

test('with a token in .env it registers its commands, prints its invite link, and logs no token', async () => {
  const { discord } = await openDiscord();
  const cwd = scratchFolder();
  const lines = [
    `\ufeffDISCORD_TOKEN = "Bot ${discord.token}"`,
    `DISCORD_API_URL=${discord.apiUrl}`,
    'LOG_LEVEL=debug',
  ];
  writeFileSync(join(cwd, '.env'), lines.join('\r\n'));
  const bot = goldhall(['start'], { cwd });
  await bot.printed(new RegExp(`authorize\\?client_id=${discord.applicationId}&.*permissions=17867064003584`));
  expect(discord.commands().map(({ name }) => name)).toEqual(expect.arrayContaining(['gold', 'chutes', 'dungeon']));
  const { code, output } = await bot.kill('SIGTERM');
  expect(code).toBe(0);
  expect(output).not.toContain(discord.token);
});

test('commands are registered again only when they differ, and in one server if asked', async () => {
  const hall = await openHall();
  const restart = async () => [await hall.stop(), await hall.start()];
  await restart();
  expect(puts(hall.discord)).toHaveLength(1);

  const [{ path, body }] = puts(hall.discord);
  const changed = structuredClone(body);
  changed[0].options[0].options[0].choices.pop();
  await fetch(new URL(path.replace(/^(\/api\/v10)?/, '/api/v10'), hall.discord.apiUrl), {
    method: 'PUT',
    headers: { authorization: `Bot ${hall.discord.token}`, 'content-type': 'application/json' },
    body: JSON.stringify(changed),
  });
  await restart();
  expect(puts(hall.discord)).toHaveLength(3);

  hall.settings.DISCORD_GUILD_ID = hall.guild.id;
  await restart();
  await restart();
  expect(puts(hall.discord).slice(3)).toEqual([
    expect.objectContaining({ path: expect.stringContaining(hall.guild.id) }),
    expect.objectContaining({ path, body: [] }),
  ]);
});

test('with .env.example unchanged it says that there is no token, and serves the playground on its own file', async () => {
  const cwd = scratchFolder();
  copyFileSync(join(ROOT, '.env.example'), join(cwd, '.env'));
  const bot = goldhall(['start'], { cwd, env: { PLAYGROUND_PORT: '0' } });
  const [address] = await bot.printed(/(?<=Play at )http:\/\/127\.0\.0\.1:\d+\S*/);
  expect(bot.output()).toContain('No DISCORD_TOKEN is set');
  expect(await (await fetch(address)).text()).toContain('<html');
  expect(readdirSync(join(cwd, 'data')).filter((name) => name.endsWith('.sqlite'))).toEqual([
    'goldhall.playground.sqlite',
  ]);

  const second = await goldhall(['start'], { env: { PLAYGROUND_PORT: new URL(address).port } }).exited;
  expect(second).toEqual({ code: 1, output: expect.stringMatching(/^Port \d+ is taken.*PLAYGROUND_PORT\.\n$/) });
});

test.each([
  ['a rejected token', () => ({ DISCORD_TOKEN: 'not.the.token' }), /rejected DISCORD_TOKEN.*Reset Token/],
  ['a bad setting', () => ({ PLAYGROUND_PORT: 'eighty' }), /PLAYGROUND_PORT must be/],
  [
    'an unwritable database',
    () => ({ DATABASE_PATH: join(ROOT, 'package.json', 'db') }),
    /Cannot write.*DATABASE_PATH/,
  ],
  ['an unknown server', () => ({ DISCORD_GUILD_ID: '123456789012345678' }), /DISCORD_GUILD_ID.*invite/],
  ['no network', (discord) => discord.close(), /Cannot reach Discord.*network/],
])('%s gets one plain line and a failing exit', async (_cause, spoil, words) => {
  const { discord, env } = await openDiscord();
  const settings = { ...env, ...(await spoil(discord)) };
  const { code, output } = await goldhall(['start'], { env: settings }).exited;
  expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringMatching(words)]]);
  expect(output).not.toContain(settings.DISCORD_TOKEN);
});

test('a token that is reset while the bot runs ends it with the same plain line', async () => {
  const hall = await openHall({ realTime: true });
  hall.discord.dropGateway({ code: 4004 });
  expect(await hall.process.exited).toEqual({ code: 1, output: expect.stringContaining('rejected DISCORD_TOKEN') });
});

test('a second bot on the same database is refused before it logs in', async () => {
  const hall = await openHall();
  const second = await goldhall(['start'], { env: hall.settings }).exited;
  expect(second).toEqual({ code: 1, output: expect.stringContaining('Another Goldhall is already running') });
  expect(hall.discord.counts.identifies).toBe(1);
});

test.each(['SIGTERM', 'SIGHUP'])(
  '%s lets an answer in flight land, stores its board, and exits cleanly',
  async (name) => {
    const hall = await openHall({ realTime: true });
    const held = hall.discord.fault({ on: 'callback', when: 'after', delayMs: 300 });
    const answered = hall.discord.run(hall.ann, hall.channel, 'gold start');
    await held.struck;
    expect((await hall.process.kill(name)).code).toBe(0);
    const { message } = await answered;
    expect(hall.rows('SELECT message_id FROM boards')).toEqual([{ message_id: message.id }]);
  },
);

test.each([
  ['', '127.0.0.1', '127.0.0.2'],
  ['127.0.0.2', '127.0.0.2', '127.0.0.1'],
])('with METRICS_HOST=%j, /healthz and /metrics answer on %s and not on %s', async (METRICS_HOST, host, other) => {
  const hall = await openHall({ realTime: true, env: { METRICS_PORT: '0', METRICS_HOST } });
  const [base] = await hall.process.printed(new RegExp(`http://${host}:\\d+(?=/healthz)`));
  await expect(fetch(base.replace(host, other))).rejects.toThrow();
  expect(textOf((await hall.run(hall.ann, 'gold start')).message)).toContain('seconds left');
  const metrics = async () => (await fetch(`${base}/metrics`)).text();
  await expect
    .poll(metrics)
    .toMatch(/goldhall_live_games 1\n[\s\S]*goldhall_interactions_total\{outcome="answered"\} 1\n/);
  expect([(await fetch(`${base}/healthz`)).status, (await fetch(`${base}/other`)).status]).toEqual([200, 404]);
  hall.discord.fault({ times: Infinity, fail: { status: 500 } });
  await expect.poll(async () => (await fetch(`${base}/healthz`)).status).toBe(503);
});

test.each([1, 4, 16])("a crash loop of %d shards never uses up a day's logins", (shardCount) => {
  const DAY = 86_400_000;
  let remaining = 1000;
  let starts = 0;
  for (let time = 0; ; time += 1000) {
    time += loginDelayMs({ total: 1000, remaining, reset_after: DAY - time }, shardCount);
    if (time >= DAY) break;
    remaining -= shardCount;
    starts += 1;
  }
  expect(remaining).toBeGreaterThan(0);
  expect(starts * shardCount).toBeGreaterThan(900);
});

test('with few logins left a start waits, says why, and can still be stopped', async () => {
  const { discord, env } = await openDiscord({ identifiesPerDay: 2 });
  const first = goldhall(['start'], { env });
  await first.printed(/is ready/);
  await first.kill();
  const second = goldhall(['start'], { env });
  await second.printed(/crash loop/);
  expect((await second.kill('SIGTERM')).code).toBe(0);
  expect(discord.counts.identifies).toBe(1);
});

test('`doctor` passes beside a running bot without logging in, and warns of an interactions endpoint', async () => {
  const hall = await openHall();
  hall.discord.settings.interactionsEndpointUrl = 'https://example.org/hook';
  const { code, output } = await goldhall(['doctor'], { env: hall.settings }).exited;
  expect(code).toBe(0);
  expect(output).toMatch(
    /is sound[\s\S]*accepts the token[\s\S]*warn.*Endpoint URL[\s\S]*up to date[\s\S]*Invite link/,
  );
  expect(hall.discord.counts.identifies).toBe(1);
});

test('`doctor` reports every fault that it finds, and fails', async () => {
  const { env } = await openDiscord();
  expect((await goldhall(['doctor'], { env }).exited).output).toContain('missing or out of date');
  const broken = { ...env, DISCORD_TOKEN: 'wrong', DATABASE_PATH: join(ROOT, 'package.json', 'db') };
  const { code, output } = await goldhall(['doctor'], { env: broken }).exited;
  expect([code, output]).toEqual([1, expect.stringMatching(/FAIL.*DATABASE_PATH.*\nFAIL.*rejected DISCORD_TOKEN/)]);
});

test("`node .` in the checkout starts the bot, with the working folder's .env", async () => {
  const { discord } = await openDiscord();
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}`);
  const bot = goldhall([], { bin: ROOT, cwd });
  await bot.printed(/is ready. Invite/);
  expect([(await bot.kill('SIGTERM')).code, readdirSync(cwd)]).toEqual([0, ['.env', 'data']]);
});

test('only the owner can read what a start makes, and files that exist are tightened, but not their folder', async () => {
  const { discord, env } = await openDiscord();
  const cwd = scratchFolder();
  const othersMay = () =>
    readdirSync(cwd, { recursive: true }).filter((path) => statSync(join(cwd, path)).mode & 0o077);
  const first = goldhall(['start'], { cwd, env });
  await first.printed(/Made the daily backup/);
  expect([readdirSync(join(cwd, 'data')), othersMay()]).toEqual([expect.arrayContaining(['goldhall.sqlite-wal']), []]);

  await first.kill();
  writeFileSync(join(cwd, '.env'), `DISCORD_TOKEN=${discord.token}`);
  writeFileSync(join(cwd, 'data/notes.txt'), '');
  for (const path of readdirSync(cwd, { recursive: true })) chmodSync(join(cwd, path), 0o755);
  await goldhall(['start'], { cwd, env }).printed(/is ready/);
  expect(othersMay().sort()).toEqual(['data', 'data/backups', 'data/notes.txt']);
});

test.each([1, 2, 3, 4])(
  'request number %d of a start is dropped with no answer, and the start goes on',
  async (nth) => {
    const { discord, env } = await openDiscord();
    let requests = 0;
    const front = createServer((socket) => {
      const onward = connect(new URL(discord.apiUrl).port, '127.0.0.1').on('error', () => {});
      socket.on('error', () => {}).on('close', () => onward.destroy());
      socket.on('data', (data) =>
        /^(GET|PUT) \/api/.test(data) && ++requests === nth ? socket.end() : onward.write(data),
      );
      onward.pipe(socket);
    });
    await once(front.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void front.close());
    await goldhall(['start'], {
      env: { ...env, DISCORD_API_URL: `http://127.0.0.1:${front.address().port}/api` },
    }).printed(/is ready/);
    expect(requests).toBe(5);
  },
);

test('a start goes on after the gateway has refused its first handshakes', async () => {
  const hall = await openHall({ realTime: true, standIn: { refusedHandshakes: 3 } });
  expect([(await hall.run(hall.ann, 'help')).answered, hall.discord.counts.identifies]).toEqual([true, 1]);
});

test('a start that fails in a way that nobody foresaw exits with a failure, so that a service is restarted', async () => {
  const { env } = await openDiscord();
  const preload = 'data:text/javascript,console.log=()=>{throw(Error())}';
  const { code } = await goldhall(['start'], {
    env: { ...env, BACKUP_DAYS: '0', METRICS_PORT: '0', NODE_OPTIONS: `--import=${preload}` },
  }).exited;
  expect(code).toBe(1);
});

test('a token that is given as an argument is not repeated', async () => {
  const token = `${'a'.repeat(26)}.bbbbbb.${'c'.repeat(38)}`;
  expect((await goldhall(['init', `--token=${token}`]).exited).output).toContain("unknown option '--token=[token]'");
});

test('`doctor` warns of fewer shards than Discord recommends', async () => {
  const { env } = await openDiscord({ shards: 4 });
  const { output } = await goldhall(['doctor'], { env: { ...env, SHARD_COUNT: '2' } }).exited;
  expect(output).toMatch(/warn.*recommends 4 shards.*multiply/s);
});
