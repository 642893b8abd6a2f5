import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/playground.ts';
import { scratchFolder } from '../support/folders.ts';
import { board, logIn } from './bare-bot.ts';

async function start(options = {}) {
  const playground = await startPlayground({ port: 0, ...options });
  onTestFinished(() => playground.close());
  return playground;
}

async function answerWith(playground, reply) {
  const client = await logIn(playground);
  await client.application.commands.set([{ name: 'ping', description: 'Ping' }]);
  client.on('interactionCreate', (interaction) => interaction.reply(reply));
}

async function openTab({ pageUrl }, memberIndex = 0) {
  const socket = new WebSocket(pageUrl);
  const news = [];
  socket.on('message', (text) => news.push(JSON.parse(text)));
  const newest = (kind) => news.findLast((it) => it.kind === kind);
  let lastRef = 0;
  const ask = async (request) => {
    socket.send(JSON.stringify({ ref: ++lastRef, ask: request }));
    await expect.poll(() => newest('result')?.ref).toBe(lastRef);
    return newest('result').result;
  };
  await expect.poll(() => newest('cast')).toBeDefined();
  const { cast } = newest('cast');
  const view = (channel = cast.channels[0]) =>
    ask({ kind: 'view', userId: cast.members[memberIndex].id, channelId: channel.id });
  await view();
  return { socket, news, newest, cast, ask, view, ping: () => ask({ kind: 'run', name: 'ping', values: {} }) };
}

async function statusOf(url, options) {
  const [response] = await once(get(url, { agent: false, ...options }), 'response');
  return response.resume().statusCode;
}

test('another site can neither read the playground nor drive it', async () => {
  const { pageUrl, apiUrl } = await start();
  const emoji = `${pageUrl}emoji/1f340.svg`;
  expect(await statusOf(emoji)).toBe(200);
  for (const headers of [
    { Host: 'example.com' },
    { Origin: 'https://example.com' },
    { Origin: 'http://127.0.0.1:1' },
  ]) {
    for (const url of [emoji, apiUrl]) {
      expect(await statusOf(url, { headers })).toBe(403);
      await expect(once(new WebSocket(url, { headers }), 'open')).rejects.toThrow('403');
    }
  }
  expect((await fetch(emoji)).headers.get('content-security-policy')).toContain("default-src 'self'");
});

test('only the assets are served', async () => {
  const { pageUrl } = await start();
  for (const path of [
    '/page/../../cli.js',
    '/page/%2e%2e%2fcast.js',
    '/emoji/package.json',
    '/emoji/0.svg',
    '/files/1',
  ]) {
    expect(await statusOf(pageUrl, { path }), path).toBe(404);
  }
});

test("a private reply and a DM never reach another member's tab", async () => {
  const playground = await start();
  await answerWith(playground, { content: 'secret', flags: 64 });
  const [owner, other] = [await openTab(playground, 0), await openTab(playground, 1)];
  await owner.ping();
  const { id, content } = owner.newest('message').message;
  await other.ask({ kind: 'dismiss', messageId: id });
  await other.view();
  expect([content, owner.newest('deleted')]).toEqual(['secret', undefined]);
  expect(JSON.stringify(other.news)).not.toContain('secret');
  const ownersDm = owner.cast.channels.find(({ kind }) => kind === 'dm');
  expect(await other.view(ownersDm)).toEqual({ refusal: 'Finn is not in that channel.' });
});

test('a bad request is refused, and the playground carries on', async () => {
  const playground = await start();
  const tab = await openTab(playground);
  expect((await tab.ask({ kind: 'dance' })).refusal).toContain('malformed');
  expect((await tab.ask({ kind: 'press', messageId: '1', customId: 'a' })).refusal).toContain('does not exist');
  tab.socket.send('{');
  expect((await once(tab.socket, 'close'))[0]).toBe(1008);
  expect((await openTab(playground)).cast).toEqual(tab.cast);
});

test('messages and their files outlive a restart', async () => {
  const stateFile = join(scratchFolder(), 'new', 'messages.json');
  const first = await start({ stateFile });
  await answerWith(first, { ...board, files: [{ name: 'a.txt', attachment: Buffer.from('kept') }] });
  const tab = await openTab(first);
  await tab.ping();
  await first.close();
  const second = await start({ stateFile });
  const { messages } = (await openTab(second)).newest('view');
  expect(messages).toEqual([tab.newest('message').message]);
  expect(await (await fetch(new URL(messages[0].files[0].url, second.pageUrl))).text()).toBe('kept');
});

test.each(['{"version":1,"mess', '{"version":2,"messages":[]}', '{"version":1,"messages":[{}]}'])(
  'a state file that cannot be read is set aside whole: %s',
  async (text) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const folder = scratchFolder();
    writeFileSync(join(folder, 'messages.json'), text);
    await start({ stateFile: join(folder, 'messages.json') });
    const [aside] = readdirSync(folder);
    expect([aside, readFileSync(join(folder, aside), 'utf8')]).toEqual([expect.stringContaining('damaged'), text]);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining(aside));
  },
);

test('a taken port is refused', async () => {
  const port = Number(new URL((await start()).pageUrl).port);
  await expect(startPlayground({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
