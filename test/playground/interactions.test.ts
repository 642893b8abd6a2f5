import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { bareBot, board, button, field, form, row } from './bare-bot.ts';

const flags = MessageFlags.Ephemeral;

test('a command arrives with its member, channel and typed options', async () => {
  const { discord, guild, channel, ann, mod, receive } = await bareBot();
  const thread = discord.addChannel(guild, { kind: 'thread', parent: channel });
  const file = { filename: 'my map.txt', bytes: Buffer.from('###') };
  const { interaction } = await receive(
    discord.run(ann, thread, '/play start', { size: 3, fog: false, rival: mod, file }),
  );
  const { options, member } = interaction;
  expect([options.getSubcommand(), options.getInteger('size'), options.getBoolean('fog')]).toEqual(['start', 3, false]);
  expect(options.getMember('rival').permissions.has('ManageGuild')).toBe(true);
  expect([member.displayName, interaction.memberPermissions.has('ManageGuild')]).toEqual(['Annie', false]);
  expect([interaction.channel.parentId, interaction.context]).toEqual([channel.id, 0]);
  expect(await (await fetch(options.getAttachment('file').url)).text()).toBe('###');
});

test("what Discord's app would stop never reaches the bot", async () => {
  const { discord, channel, ann, mod, post, receive } = await bareBot();
  const start = (values) => discord.run(ann, channel, 'play start', values);
  await expect(start({})).rejects.toThrow('size is required');
  await expect(start({ size: 10 })).rejects.toThrow('at most 9');
  await expect(start({ size: 1.5 })).rejects.toThrow('not a valid integer');
  await expect(start({ size: 1, mode: 'walk' })).rejects.toThrow('one of: race');
  await expect(discord.run(ann, channel, 'play')).rejects.toThrow('needs a subcommand');
  await expect(discord.run(ann, channel, 'admin')).rejects.toThrow('no /admin');
  await expect(discord.run(mod, discord.addDm(mod), 'admin')).rejects.toThrow('no /admin');
  const { interaction } = await receive(discord.run(ann, channel, 'admin', {}, { overridePermissions: true }));
  expect(interaction.commandName).toBe('admin');
  const { message } = await post({ components: [row(button('off', { disabled: true }))] });
  await expect(discord.press(ann, message, 'off')).rejects.toThrow('disabled');
});

test('an answer after 3 s is refused, and its token is dead', async () => {
  const { discord, clock, ping } = await bareBot();
  const inTime = await ping();
  const { interaction, outcome } = await ping();
  clock.ms += 3000;
  await inTime.interaction.reply('just');
  clock.ms += 1;
  await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  await expect(interaction.webhook.send('late')).rejects.toMatchObject({ code: 10015 });
  expect(await outcome).toMatchObject({ answered: false, type: null });
  expect(discord.violations.filter(({ kind }) => kind === 'unanswered')).toHaveLength(1);
});

test('an interaction is acknowledged once, and a refused callback does not count', async () => {
  const { discord, ping, callback } = await bareBot();
  const { interaction } = await ping();
  await expect(callback(interaction, { type: 4, data: {} })).rejects.toMatchObject({ code: 50006 });
  await callback(interaction, { type: 5 });
  await expect(interaction.reply('again')).rejects.toMatchObject({ code: 40060 });
  expect(discord.violations.map(({ code }) => code)).toEqual([50006, 40060]);
});

test('each kind of interaction takes only its own callback types', async () => {
  const { discord, channel, ann, ping, post, receive, callback } = await bareBot();
  const dataOf = (type) => (type === 9 ? form(field('x')) : { content: 'x', choices: [] });
  const { message } = await post();
  const submitFrom = async ({ interaction, outcome }) => {
    await callback(interaction, { type: 9, data: dataOf(9) });
    return receive(discord.submit(ann, (await outcome).modal, { x: '1' }));
  };
  const press = () => receive(discord.press(ann, message, 'go'));
  const accepted = async (act) => {
    const types = [];
    for (const type of [1, 4, 5, 6, 7, 8, 9]) {
      const refusal = await callback((await act()).interaction, { type, data: dataOf(type) }).catch((error) => error);
      if (refusal?.code !== 50035) types.push(type);
    }
    return types;
  };
  expect(await accepted(ping)).toEqual([4, 5, 9]);
  expect(await accepted(press)).toEqual([4, 5, 6, 7, 9]);
  expect(await accepted(() => receive(discord.autocomplete(ann, channel, 'play start', 'map')))).toEqual([8]);
  expect(await accepted(async () => submitFrom(await ping()))).toEqual([4, 5]);
  expect(await accepted(async () => submitFrom(await press()))).toEqual([4, 5, 6, 7]);
});

test('@original is the pressed message after an update, and the new one after a reply', async () => {
  const { discord, channel, ann, post, receive } = await bareBot();
  const { message } = await post();
  const silent = await receive(discord.press(ann, message, 'go'));
  await silent.interaction.deferUpdate();
  await silent.interaction.editReply('moved');
  const refusal = await receive(discord.press(ann, message, 'go'));
  const { resource } = await refusal.interaction.reply({ content: 'no', flags, withResponse: true });
  expect(resource.message.flags.has(flags)).toBe(true);
  await refusal.interaction.editReply('still no');
  await expect(refusal.interaction.webhook.editMessage(message.id, 'x')).rejects.toMatchObject({ code: 10008 });
  expect(discord.messages(channel, ann).map(({ content }) => content)).toEqual(['moved', 'still no']);
});

test('a token lasts 15 minutes, or until a test expires it', async () => {
  const { discord, clock, post } = await bareBot();
  const first = await post();
  clock.ms += 15 * 60_000;
  await first.interaction.editReply('still');
  clock.ms += 1;
  await expect(first.interaction.editReply('gone')).rejects.toMatchObject({ status: 401, code: 50027 });
  const second = await post();
  discord.expireTokens();
  await expect(second.interaction.editReply('gone')).rejects.toMatchObject({ status: 401, code: 50027 });
});

test("a private reply is its owner's alone, and out of the channel route's reach", async () => {
  const { discord, channel, ann, mod, post, edit } = await bareBot();
  const { message } = await post({ ...board, flags });
  expect([discord.messages(channel, ann), discord.messages(channel, mod)]).toEqual([[message], []]);
  await expect(discord.press(mod, message, 'go')).rejects.toThrow('cannot see');
  await expect(edit(message, { content: 'x' })).rejects.toMatchObject({ code: 10008 });
  discord.settings.forcePrivate = true;
  expect((await post()).message.privateTo).toBe(ann.id);
});

test('the first follow-up fills a deferred reply and keeps its visibility', async () => {
  const { discord, channel, ann, ping } = await bareBot();
  const { interaction } = await ping();
  await interaction.deferReply({ flags });
  await interaction.followUp('first');
  await interaction.followUp('second');
  expect(discord.messages(channel, ann)).toMatchObject([
    { content: 'first', privateTo: ann.id, flags },
    { content: 'second', privateTo: null },
  ]);
});

test('a lagging app can press a button that has since gone', async () => {
  const { discord, ann, post, receive } = await bareBot();
  const { interaction, message } = await post();
  await interaction.editReply({ components: [row(button('next'))] });
  await expect(discord.press(ann, message, 'go')).rejects.toThrow('It has: next');
  expect((await receive(discord.press(ann, message, 'go', { stale: true }))).interaction.customId).toBe('go');
});

test('selects, modals and autocomplete carry their values', async () => {
  const { discord, channel, ann, post, receive } = await bareBot();
  const tokens = { type: 3, custom_id: 'token', options: [{ label: 'Fox', value: 'fox' }] };
  const { message } = await post({
    components: [row(tokens), row({ type: 8, custom_id: 'where', channel_types: [0] })],
  });
  expect((await receive(discord.select(ann, message, 'token', ['Fox']))).interaction.values).toEqual(['fox']);
  const where = await receive(discord.select(ann, message, 'where', [channel]));
  expect([...where.interaction.channels.keys()]).toEqual([channel.id]);

  await where.interaction.showModal(form(field('x', { max_length: 2 }), field('y', { value: '7' })));
  const { modal } = await where.outcome;
  await expect(discord.submit(ann, modal, { x: '100' })).rejects.toThrow('1 to 2 characters');
  const { fields } = (await receive(discord.submit(ann, modal, { X: '42' }))).interaction;
  expect([fields.getTextInputValue('x'), fields.getTextInputValue('y')]).toEqual(['42', '7']);

  const typing = await receive(discord.autocomplete(ann, channel, 'play start', 'map', { map: 'ca' }));
  await typing.interaction.respond([{ name: 'Caves', value: `${typing.interaction.options.getFocused()}ves` }]);
  expect((await typing.outcome).choices).toEqual([{ name: 'Caves', value: 'caves' }]);
});

test('a collector on a deferred reply can edit its message', async () => {
  const { discord, ann, ping } = await bareBot();
  const { interaction } = await ping();
  await interaction.deferReply();
  const message = await interaction.editReply(board);
  message.createMessageComponentCollector({ max: 1 }).on('collect', async (press) => {
    await press.deferUpdate();
    await message.edit({ content: 'collected' });
  });
  expect((await discord.press(ann, message.id, 'go')).type).toBe(6);
  await expect.poll(() => discord.message(message).content).toBe('collected');
  expect(discord.violations).toEqual([]);
});
