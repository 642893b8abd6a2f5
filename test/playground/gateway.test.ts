import { once } from 'node:events';
import { GatewayIntentBits, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { bareBot, board, logIn, stillWorld } from './bare-bot.ts';

/** A raw connection, for what discord.js would hide or wait seconds over. */
async function connect(discord, op, data) {
  const socket = new WebSocket(`ws://${new URL(discord.apiUrl).host}/?v=10`);
  onTestFinished(() => socket.terminate());
  const frames = [];
  socket.on('message', (text) => frames.push(JSON.parse(text)));
  const closed = once(socket, 'close').then(([code]) => code);
  await once(socket, 'open');
  socket.send(JSON.stringify({ op, d: { token: discord.token, intents: 1, ...data } }));
  return { socket, frames, closed };
}

test('a wrong token gets 401', async () => {
  const { discord } = await stillWorld();
  await expect(logIn(discord, {}, 'wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
});

test.each([
  [4004, { token: 'wrong' }],
  [4010, { shard: [2, 2] }],
  [4011, { shard: [0, 1] }],
  [4014, { intents: GatewayIntentBits.MessageContent }],
  [4002, { intents: 'all' }],
])('a bad identify closes with %i', async (code, data) => {
  const { discord } = await stillWorld({ shards: 2 });
  expect(await (await connect(discord, 2, data)).closed).toBe(code);
});

test('a heartbeat is acknowledged', async () => {
  const { discord } = await stillWorld();
  const { frames } = await connect(discord, 1);
  await expect.poll(() => frames.map(({ op }) => op)).toEqual([10, 11]);
});

test('a resume replays the interaction that was missed, and uses no identify', async () => {
  const { discord, ping } = await bareBot();
  discord.dropGateway({ code: 4000 });
  const { interaction, outcome } = await ping();
  await interaction.reply('back');
  expect((await outcome).answered).toBe(true);
  expect(discord.counts).toEqual({ identifies: 1, resumes: 1 });
});

test('an interaction lost with its connection is no violation', async () => {
  const { discord, clock, client, ping } = await bareBot();
  const { outcome } = await ping();
  await client.destroy();
  await expect.poll(() => discord.connections()).toBe(0);
  clock.ms += 3001;
  expect([(await outcome).answered, discord.violations]).toEqual([false, []]);
});

test('a session that was ended cannot be resumed', async () => {
  const { discord } = await stillWorld();
  const first = await connect(discord, 2);
  await expect.poll(() => first.frames[1]?.t).toBe('READY');
  discord.dropGateway({ resumable: false });
  const { frames } = await connect(discord, 6, { session_id: first.frames[1].d.session_id, seq: 1 });
  await expect.poll(() => frames[1]).toEqual({ op: 9, d: false });
});

test('identifies are counted, and one too many resets the token', async () => {
  const { discord, client } = await bareBot({ identifiesPerDay: 1 });
  expect((await client.rest.get(Routes.gatewayBot())).session_start_limit.remaining).toBe(0);
  expect(await (await connect(discord, 2)).closed).toBe(4004);
  await expect(client.rest.get(Routes.user())).rejects.toMatchObject({ status: 401 });
});

test('each server lives on one shard', async () => {
  const { discord, guild } = await stillWorld({ shards: 2 });
  const other = discord.addGuild();
  const clients = await Promise.all([0, 1].map((shard) => logIn(discord, { shards: [shard], shardCount: 2 })));
  expect(clients.map(({ guilds }) => [...guilds.cache.keys()])).toEqual([[guild.id], [other.id]]);
  expect((await logIn(discord, { shards: 'auto' })).ws.shards.size).toBe(2);
});

test('the bot hears of threads, channels, outages and its removal', async () => {
  const { discord, client, guild, channel, send } = await bareBot();
  const thread = discord.addChannel(guild, { kind: 'thread', parent: channel });
  const spare = discord.addChannel(guild);
  const steps = [
    ['threadUpdate', () => discord.archiveThread(thread)],
    ['threadDelete', () => discord.deleteChannel(thread)],
    ['channelDelete', () => discord.deleteChannel(spare)],
    ['guildUnavailable', () => discord.startOutage(guild)],
    ['guildAvailable', () => discord.restoreGuild(guild)],
    ['guildDelete', () => discord.removeBot(guild)],
  ];
  const heard = [];
  for (const [event] of steps) client.on(event, () => heard.push(event));
  for (const [, step] of steps) step();
  await expect.poll(() => heard).toEqual(steps.map(([event]) => event));
  await expect(send(board)).rejects.toMatchObject({ code: 50001 });
});

test('a DM has a user and no guild', async () => {
  const { discord, ann, post } = await bareBot();
  const { interaction } = await post(board, discord.addDm(ann));
  expect([interaction.guildId, interaction.member, interaction.context, interaction.user.id]).toEqual([
    null,
    null,
    1,
    ann.id,
  ]);
});

test('an interactions endpoint URL silences the gateway', async () => {
  const { discord, client, channel, ann, ping } = await bareBot({ interactionsEndpointUrl: 'https://example.com/' });
  expect((await client.application.fetch()).interactionsEndpointURL).toBe('https://example.com/');
  discord.run(ann, channel, 'play start', { size: 1 });
  discord.settings.interactionsEndpointUrl = null;
  expect((await ping()).interaction.commandName).toBe('ping');
});
