import { once } from 'node:events';
import { Client, GatewayIntentBits, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in.ts';

export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: custom_id, custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const board = { content: 'board', components: [row(button('go'))] };
export const file = (name, text = name) => ({ name, data: Buffer.from(text) });
export const field = (custom_id, more = {}) => ({
  type: 18,
  label: custom_id.toUpperCase(),
  component: { type: 4, style: 1, custom_id, ...more },
});
export const form = (...components) => ({ custom_id: 'form', title: 'Form', components });
export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

const commands = [
  { name: 'ping', description: 'Ping' },
  { name: 'admin', description: 'Admin', default_member_permissions: '32', contexts: [0] },
  {
    name: 'play',
    description: 'Play',
    options: [
      option(1, 'start', {
        options: [
          option(4, 'size', { required: true, min_value: 1, max_value: 9 }),
          option(3, 'mode', { choices: [{ name: 'Race', value: 'race' }] }),
          option(3, 'map', { autocomplete: true }),
          option(5, 'fog'),
          option(6, 'rival'),
          option(11, 'file'),
        ],
      }),
    ],
  },
];

/** A stand-in whose clock moves only when the test moves it. */
export async function stillWorld(options = {}) {
  const clock = { ms: Date.UTC(2026, 0, 1) };
  const discord = await startStandIn({ now: () => clock.ms, rateLimits: false, ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const ann = discord.addMember(guild, { name: 'Ann', nick: 'Annie' });
  const mod = discord.addMember(guild, { name: 'Mod', moderator: true });
  return { clock, discord, guild, channel, ann, mod };
}

export async function logIn(discord, options = {}, token = discord.token) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  return client;
}

/** A discord.js client with no behaviour of its own: the test answers each interaction. */
export async function bareBot(options = {}) {
  const world = await stillWorld(options);
  const { discord, ann, channel } = world;
  const client = await logIn(discord);
  await client.rest.put(Routes.applicationCommands(discord.applicationId), { body: commands });

  /** Gives the interaction that an action causes, and the promise of its outcome. */
  const receive = async (outcome) => {
    const [interaction] = await once(client, 'interactionCreate');
    return { interaction, outcome };
  };
  const ping = (where = channel) => receive(discord.run(ann, where, 'ping'));
  const post = async (body = board, where = channel) => {
    const { interaction, outcome } = await ping(where);
    await interaction.reply(body);
    return { interaction, message: (await outcome).message };
  };
  const send = (body, files = [], where = channel) =>
    client.rest.post(Routes.channelMessages(where.id), { body, files });
  const edit = ({ id }, body, files = [], where = channel) =>
    client.rest.patch(Routes.channelMessage(where.id, id), { body, files });
  const callback = ({ id, token }, body) =>
    client.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
  return { ...world, client, receive, ping, post, send, edit, callback };
}
