// The stand-in as `https://discord.test`, behind TLS, with a proxy in front. All of it is on loopback.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';

const HOST = 'discord.test';
const PASSWORD = 'hunter2';
const tls = generate([{ name: 'commonName', value: HOST }], {
  keySize: 2048,
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: HOST }] }],
});
/** Every name leads to loopback, so that not even a failing test looks one up. */
const LOOPBACK_DNS = `const dns = require('node:dns'), { lookup } = dns;
  dns.lookup = (name, ...rest) => lookup('127.0.0.1', ...rest);`;

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

function forward(socket, port) {
  const onward = connect(port, '127.0.0.1');
  for (const [from, to] of [
    [socket, onward],
    [onward, socket],
  ])
    from.on('error', () => to.destroy()).pipe(to);
  return onward;
}

async function openNetwork(login = `bot:${PASSWORD}`) {
  const [tunnels, tunnelPorts, direct] = [[], new Set(), []];
  const front = createTlsServer({ key: tls.private, cert: tls.cert });
  const port = await listening(front);
  const discord = await startStandIn({ publicOrigin: `https://${HOST}:${port}` });
  onTestFinished(() => discord.close());
  front.on('secureConnection', (socket) => {
    if (!tunnelPorts.has(socket.remotePort)) direct.push(socket);
    forward(socket, new URL(discord.apiUrl).port);
  });
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push(url);
    if (headers['proxy-authorization'] === `Basic ${btoa(`hang-up:${PASSWORD}`)}`) return socket.end();
    if (headers['proxy-authorization'] !== `Basic ${btoa(login)}`) return socket.end('HTTP/1.1 407 No\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = forward(socket, port).on('connect', () => tunnelPorts.add(onward.localPort));
  });
  const proxyUrl = `http://${login}@127.0.0.1:${await listening(proxy)}`;
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'ca.pem'), tls.cert);
  writeFileSync(join(cwd, 'dns.cjs'), LOOPBACK_DNS);
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: `https://${HOST}:${port}/api`,
    NODE_EXTRA_CA_CERTS: join(cwd, 'ca.pem'),
    NODE_OPTIONS: '--require ./dns.cjs',
  };

  /** Logs in, answers a command, downloads a map, and resumes a dropped connection. */
  async function play(settings) {
    const bot = goldhall(['start'], { cwd, env: { ...env, ...settings } });
    await bot.printed(/is ready/);
    const guild = discord.addGuild();
    const [channel, ann] = [discord.addChannel(guild), discord.addMember(guild, { name: 'Ann' })];
    const file = { filename: 'map.txt', bytes: readFileSync(join(ROOT, 'maps/cellar.txt')) };
    await discord.run(ann, channel, 'dungeon start', { file });
    await expect.poll(() => discord.messages(channel)).toHaveLength(1);
    discord.dropGateway();
    await expect.poll(() => discord.counts.resumes).toBe(1);
    expect(await bot.kill('SIGTERM')).toEqual({ code: 0, output: expect.not.stringContaining(PASSWORD) });
    expect(discord.violations).toEqual([]);
  }
  return { discord, cwd, env, proxyUrl, tunnels, direct, play };
}

test.each(['HTTPS_PROXY', 'https_proxy', '.env'])(
  'with a proxy in %s, REST, the gateway and maps all go through it',
  async (where) => {
    const { cwd, proxyUrl, tunnels, direct, play } = await openNetwork();
    if (where === '.env') writeFileSync(join(cwd, where), `HTTPS_PROXY=${proxyUrl}`);
    await play(where === '.env' ? {} : { [where]: proxyUrl });
    expect([tunnels.length >= 3, direct.length]).toEqual([true, 0]);
  },
);

test('a proxy may be written with no scheme, and with a key in place of a user and password', async () => {
  const { proxyUrl, direct, play } = await openNetwork(`${PASSWORD}:`);
  await play({ https_proxy: proxyUrl.replace('http://', '') });
  expect(direct).toEqual([]);
});

test('NO_PROXY keeps all of them off it', async () => {
  const { proxyUrl, tunnels, play } = await openNetwork();
  await play({ HTTPS_PROXY: proxyUrl, NO_PROXY: `example.org, ${HOST}` });
  expect(tunnels).toEqual([]);
});

test('loopback never goes through it', async () => {
  const { discord, proxyUrl, tunnels, play } = await openNetwork();
  discord.settings.publicOrigin = null;
  await play({
    HTTPS_PROXY: proxyUrl,
    HTTP_PROXY: proxyUrl,
    DISCORD_API_URL: discord.apiUrl.replace('127.0.0.1', 'localhost'),
  });
  expect(tunnels).toEqual([]);
});

test.each([
  ['that is not HTTP', (url) => url.replace('http', 'socks5'), /HTTPS_PROXY.* is not an address such as/],
  ['with a bare % in its password', (url) => url.replace('@', '%ace@'), /written as %25/],
  ['that hangs up', (url) => url.replace('bot:', 'hang-up:'), /Cannot reach Discord.*proxy closed the connection/],
  ['that refuses the password', (url) => url.replace('bot:', 'other:'), /Cannot reach Discord.*407.*check the proxy/],
])('a proxy %s gets one plain line, without the password', async (_what, spoil, words) => {
  const { cwd, env, proxyUrl, direct } = await openNetwork();
  const { code, output } = await goldhall(['start'], { cwd, env: { ...env, HTTPS_PROXY: spoil(proxyUrl) } }).exited;
  expect([code, output.trim().split('\n'), direct]).toEqual([1, [expect.stringMatching(words)], []]);
  expect(output).not.toContain(PASSWORD);
});
