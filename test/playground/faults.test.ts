import { expect, test } from 'vitest';
import { bareBot, board } from './bare-bot.ts';

/** Straight to the server, since discord.js would wait a limit out. */
async function burst(discord, count, method, pathOf) {
  const headers = { Authorization: `Bot ${discord.token}`, 'Content-Type': 'application/json' };
  const replies = [];
  for (let index = 0; index < count; index++) {
    const body = method === 'GET' ? undefined : JSON.stringify(board);
    const response = await fetch(`${discord.apiUrl}/v10${pathOf(index)}`, { method, headers, body });
    replies.push({
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: await response.json(),
    });
  }
  return { passed: replies.filter(({ status }) => status === 200).length, first: replies[0], last: replies.at(-1) };
}

test('a channel takes five sends in five seconds, and says so in its headers', async () => {
  const { discord, guild, channel, clock } = await bareBot({ rateLimits: true });
  const sendTo = ({ id }, count) => burst(discord, count, 'POST', () => `/channels/${id}/messages`);
  const { passed, first, last } = await sendTo(channel, 6);
  expect(passed).toBe(5);
  expect(first.headers).toMatchObject({ 'x-ratelimit-remaining': '4', 'x-ratelimit-reset-after': '5' });
  expect(last).toMatchObject({ status: 429, headers: { 'retry-after': '5' }, body: { retry_after: 5, global: false } });
  expect((await sendTo(discord.addChannel(guild), 1)).passed).toBe(1);
  clock.ms += 5000;
  expect((await sendTo(channel, 1)).passed).toBe(1);
  expect(discord.violations).toMatchObject([{ kind: 'rate-limited' }]);
});

test('the global limit spares callbacks and tokens, which have a limit of their own', async () => {
  const { discord, clock, post } = await bareBot({ rateLimits: true });
  clock.ms += 1000;
  expect(await burst(discord, 51, 'GET', () => '/users/@me')).toMatchObject({
    passed: 50,
    last: { body: { global: true } },
  });
  const { token } = (await post()).interaction;
  const original = `/webhooks/${discord.applicationId}/${token}/messages/@original`;
  expect((await burst(discord, 6, 'PATCH', () => original)).passed).toBe(5);
});

test('edits of a message over an hour old are limited harder', async () => {
  const { discord, channel, clock, send } = await bareBot({ rateLimits: true });
  const { id } = await send(board);
  const edits = (count) => burst(discord, count, 'PATCH', () => `/channels/${channel.id}/messages/${id}`);
  expect((await edits(6)).passed).toBe(5);
  clock.ms += 3_600_001;
  expect(await edits(4)).toMatchObject({ passed: 3, last: { body: { code: 30046 } } });
});

test('a fault strikes before or after its request takes effect, as often as told', async () => {
  const { discord, channel, send } = await bareBot();
  discord.fault({ on: 'channelSend', fail: { status: 403, code: 50013 } });
  await expect(send({ content: 'lost' })).rejects.toMatchObject({ status: 403, code: 50013 });
  discord.fault({ on: /^POST .*messages$/, when: 'after', times: 2, fail: { status: 502 } });
  await send({ content: 'thrice' });
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['thrice', 'thrice', 'thrice']);
  expect(discord.violations).toEqual([]);
});

test("a reset or a 429 from a fault is retried by the client, and is not the bot's fault", async () => {
  const { discord, send } = await bareBot();
  discord.requests.length = 0;
  discord.fault({ reset: true });
  discord.fault({ on: ({ body }) => body.content === 'board', rateLimit: { retryAfterMs: 10 } });
  await send(board);
  expect(discord.requests.map(({ status }) => status)).toEqual([0, 429, 200]);
  expect(discord.violations).toEqual([]);
});

test('a held callback can be made to miss its deadline', async () => {
  const { discord, clock, ping } = await bareBot();
  const held = discord.fault({ on: 'callback', hold: true });
  const { interaction, outcome } = await ping();
  const replying = interaction.reply('late').catch(({ code }) => code);
  await held.struck;
  clock.ms += 3001;
  held.release();
  expect([await replying, (await outcome).answered]).toEqual([10062, false]);
  expect(discord.violations).toEqual([]);
});

test('a replayed interaction arrives again, already acknowledged', async () => {
  const { discord, ping, receive } = await bareBot();
  const first = await ping();
  await first.interaction.reply('once');
  discord.replay(await first.outcome);
  const { interaction } = await receive();
  expect(interaction.id).toBe(first.interaction.id);
  await expect(interaction.reply('twice')).rejects.toMatchObject({ code: 40060 });
});

test('follow-ups share one limit in a channel, across tokens', async () => {
  const { discord, post } = await bareBot({ rateLimits: true });
  const tokens = [];
  while (tokens.length < 7) tokens.push((await post()).interaction.token);
  const pathOf = (index) => `/webhooks/${discord.applicationId}/${tokens[index % 7]}`;
  const { passed, last } = await burst(discord, 31, 'POST', pathOf);
  expect([passed, last.headers['x-ratelimit-scope']]).toEqual([30, 'shared']);
});

test('a delayed request can be overtaken', async () => {
  const { discord, channel, send, post } = await bareBot();
  const delay = discord.fault({ on: 'channelSend', delayMs: 3_600_000 });
  send({ content: 'slow' }).catch(() => {});
  await delay.struck;
  await post('quick');
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['quick']);
});

test('lag holds an answer back for at least its minimum', async () => {
  const { discord, channel, ann, client } = await bareBot({ now: Date.now });
  client.on('interactionCreate', (interaction) => interaction.reply('pong'));
  discord.settings.lag = { minMs: 300, maxMs: 300 };
  // Timers may fire a millisecond early.
  expect((await discord.run(ann, channel, 'ping')).latencyMs).toBeGreaterThan(290);
});
