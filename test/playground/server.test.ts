import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { openClock } from '../../src/playground/clock.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { scratchFolder } from '../support/folders.ts';
import { board, logIn } from './bare-bot.ts';
import { daysAhead, openTab } from './tab.ts';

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
  const ownersDm = owner.demo.channels.find(({ recipientId }) => recipientId);
  expect(await other.view(ownersDm)).toEqual({ refusal: 'Finn is not in that channel.' });
});

test('a bad request is refused, and the playground carries on', async () => {
  const playground = await start();
  const tab = await openTab(playground);
  expect((await tab.ask({ kind: 'dance' })).refusal).toContain('malformed');
  expect((await tab.ask({ kind: 'press', messageId: '1', customId: 'a' })).refusal).toContain('does not exist');
  tab.socket.send('{');
  expect((await once(tab.socket, 'close'))[0]).toBe(1008);
  expect((await openTab(playground)).demo).toEqual(tab.demo);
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

test('a skip waits for the press that is on its way, and every tab hears the new time', async () => {
  const playground = await start();
  const client = await logIn(playground);
  await client.application.commands.set([{ name: 'ping', description: 'Ping' }]);
  const [presser, skipper] = [await openTab(playground, 0), await openTab(playground, 1)];
  const pressed = presser.ping();
  const [interaction] = await once(client, 'interactionCreate');
  skipper.socket.send(JSON.stringify({ ref: 0, action: { kind: 'skipDay' } }));
  await skipper.view();
  expect(daysAhead(playground.clock.now())).toBe(0);
  await interaction.reply('In time');
  expect(await pressed).toEqual({ unanswered: false });
  await expect.poll(() => daysAhead(presser.newest('shared').now)).toBe(1);
});

test.each([
  ['03:00', '08:00'],
  ['23:30', '23:30'],
])('a skip at %s lands at %s on the next day, and a restart keeps that', (from, to) => {
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(`2030-01-09T${from}Z`));
  onTestFinished(() => void vi.restoreAllMocks());
  const clockFile = join(scratchFolder(), 'days');
  openClock(clockFile).skipDay();
  expect(openClock(clockFile).now()).toBe(Date.parse(`2030-01-10T${to}Z`));
});

test('a day that cannot be saved is not skipped', async () => {
  const clockFile = join(scratchFolder(), 'days');
  const playground = await start({ clockFile });
  mkdirSync(clockFile);
  const tab = await openTab(playground);
  expect((await tab.ask({ kind: 'skipDay' })).refusal).toContain('could not be saved');
  expect(daysAhead(playground.clock.now())).toBe(0);
});

test.each(['', '-1', '1,5', 'Monday'])('a count of skipped days that reads "%s" stops the start', async (text) => {
  const clockFile = join(scratchFolder(), 'days');
  writeFileSync(clockFile, text);
  await expect(startPlayground({ port: 0, clockFile })).rejects.toThrow(`${clockFile} should hold the number of days`);
});

test('the crowd is called to one channel, in every tab, and never to a DM', async () => {
  const playground = await start();
  const [caller, other] = [await openTab(playground, 0), await openTab(playground, 1)];
  await caller.ask({ kind: 'crowd', on: true });
  await caller.view(caller.demo.channels.find(({ kind }) => kind === 'dm'));
  expect((await caller.ask({ kind: 'crowd', on: true })).refusal).toContain("server's channels");
  expect(other.newest('shared').shared.crowdIn).toEqual([other.demo.channels[0].id]);
  await other.ask({ kind: 'crowd', on: false });
  expect(other.newest('shared').shared.crowdIn).toEqual([]);
});

test("a member's language and the server's are set apart, and only to one with a catalogue", async () => {
  const playground = await start();
  const client = await logIn(playground);
  await client.application.commands.set([
    { name: 'ping', description: 'Ping', descriptionLocalizations: { 'en-GB': 'Pong' } },
  ]);
  client.on('interactionCreate', (it) => it.reply(`${it.locale} ${it.guildLocale}`));
  const tab = await openTab(playground);
  const localesAfter = async ({ id }) => {
    await tab.ask({ kind: 'language', ofId: id, language: 'en-GB' });
    await tab.ping();
    return tab.newest('message').message.content;
  };
  expect(await localesAfter(tab.demo.members[0])).toBe('en-GB en-US');
  expect(tab.newest('view').commands[0].description).toBe('Pong');
  expect(await localesAfter(tab.demo.guild)).toBe('en-GB en-GB');
  expect((await tab.ask({ kind: 'language', ofId: tab.demo.guild.id, language: 'tlh' })).refusal).toContain(
    'catalogue',
  );
  expect((await tab.ask({ kind: 'language', ofId: '1', language: 'en-GB' })).refusal).toContain('Only the server');
});

test('a role that the bot creates and gives shows in the page, and outlives a restart', async () => {
  const stateFile = join(scratchFolder(), 'messages.json');
  const first = await start({ stateFile });
  const [client, tab] = [await logIn(first), await openTab(first)];
  const { guild, crowd } = tab.demo;
  const champion = await client.rest.post(`/guilds/${guild.id}/roles`, { body: { name: 'Laurels', permissions: '0' } });
  await client.rest.put(`/guilds/${guild.id}/members/${crowd[0].id}/roles/${champion.id}`);
  await expect.poll(() => tab.newest('shared').shared.rolesOf[crowd[0].id]).toEqual([champion.id]);
  await first.close();
  const again = await openTab(await start({ stateFile }));
  expect(again.newest('shared').shared.rolesOf).toEqual(tab.newest('shared').shared.rolesOf);
  expect(again.newest('shared').shared.roles).toContainEqual(
    expect.objectContaining({ id: champion.id, name: 'Laurels' }),
  );
});
