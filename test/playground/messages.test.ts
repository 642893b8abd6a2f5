import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { bareBot, board, button, field, file, form, option, row } from './bare-bot.ts';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const inEmbed = (embed) => ({ embeds: [embed] });
const inRow = (...components) => ({ components: [row(...components)] });
const choice = (value) => ({ label: 'A', value });
const select = (more) => ({ type: 3, custom_id: 'pick', options: [choice('a')], ...more });
const picture = inEmbed({ image: { url: 'attachment://board.png' } });

/** The code of a refusal, or `accepted`. */
const verdict = (request) => request.then(() => 'accepted').catch(({ code }) => code);

test('every size limit of a message is exact', async () => {
  const { send } = await bareBot();
  const limits = {
    content: [2000, (n) => ({ content: x(n) })],
    embeds: [10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    title: [256, (n) => inEmbed({ title: x(n) })],
    description: [4096, (n) => inEmbed({ description: x(n) })],
    fields: [25, (n) => inEmbed({ fields: many(n, (name) => ({ name, value: 'v' })) })],
    fieldName: [256, (n) => inEmbed({ fields: [{ name: x(n), value: 'v' }] })],
    fieldValue: [1024, (n) => inEmbed({ fields: [{ name: 'n', value: x(n) }] })],
    footer: [2048, (n) => inEmbed({ footer: { text: x(n) } })],
    author: [256, (n) => inEmbed({ author: { name: x(n) } })],
    allEmbeds: [6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
    rows: [5, (n) => ({ components: many(n, (id) => row(button(id))) })],
    buttons: [5, (n) => inRow(...many(n, button))],
    customId: [100, (n) => inRow(button(x(n), { label: 'A' }))],
    label: [80, (n) => inRow(button('a', { label: x(n) }))],
    options: [25, (n) => inRow(select({ options: many(n, choice) }))],
    placeholder: [150, (n) => inRow(select({ placeholder: x(n) }))],
    nonce: [25, (n) => ({ content: 'a', nonce: x(n) })],
  };
  for (const [name, [most, make]] of Object.entries(limits)) {
    expect([await verdict(send(make(most))), await verdict(send(make(most + 1)))], name).toEqual(['accepted', 50035]);
  }
});

test('a malformed message is refused whole', async () => {
  const { discord, channel, send } = await bareBot();
  const bodies = {
    duplicateIds: { components: [row(button('a')), row(button('a', { disabled: true }))] },
    emptyRow: inRow(),
    noFace: inRow(button('a', { label: undefined })),
    noId: inRow(button(undefined, { label: 'A' })),
    linkWithId: inRow(button('a', { style: 5, url: 'https://example.com' })),
    shortcode: inRow(button('a', { emoji: { name: ':fox:' } })),
    lookAlike: inRow(button('a', { emoji: { name: '←' } })),
    twoEmoji: inRow(button('a', { emoji: { name: '🦊🦊' } })),
    selectBesideButton: inRow(select(), button('a')),
    duplicateValues: inRow(select({ options: [choice('a'), choice('a')] })),
    morePicksThanOptions: inRow(select({ max_values: 2 })),
    tooManyDefaults: inRow({ type: 8, custom_id: 'c', default_values: many(2, () => ({ id: '1', type: 'channel' })) }),
    emptyField: inEmbed({ fields: [{ name: 'n', value: '' }] }),
    danglingPicture: picture,
    parseAndList: { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
  };
  for (const [name, body] of Object.entries(bodies)) expect(await verdict(send(body)), name).toBe(50035);
  expect(await verdict(send({ content: ' ' }))).toBe(50006);
  expect(discord.messages(channel)).toEqual([]);
  expect(discord.violations).toHaveLength(Object.keys(bodies).length + 1);
  expect(await verdict(send(inRow(...['🦊', '⬅️', '1️⃣'].map((name) => button(name, { emoji: { name } })))))).toBe(
    'accepted',
  );
  await expect(send(bodies.shortcode)).rejects.toThrow('components[0].components[0].emoji[COMPONENT_INVALID_EMOJI]');
});

test('a modal holds one to five Labels, within their limits', async () => {
  const { ping, callback } = await bareBot();
  const { interaction } = await ping();
  const show = (data) => verdict(callback(interaction, { type: 9, data }));
  const forms = {
    none: form(),
    six: form(...many(6, field)),
    duplicateIds: form(field('a'), field('a')),
    longTitle: { ...form(field('a')), title: x(46) },
    longLabel: form(field(x(46))),
    inRow: form(row(field('a').component)),
    prefillTooLong: form(field('a', { max_length: 1, value: '12' })),
    disabled: form({ type: 18, label: 'A', component: select({ disabled: true }) }),
  };
  for (const [name, data] of Object.entries(forms)) expect(await show(data), name).toBe(50035);
  expect(await show({ ...form(...many(4, field), field(x(45))), title: x(45) })).toBe('accepted');
});

test('an edit appends files unless it lists its attachments', async () => {
  const { discord, send, edit } = await bareBot();
  const sent = await send(picture, [file('board.png', 'one')]);
  const contents = () => discord.message(sent).files.map(({ bytes }) => String(bytes));
  expect(sent.attachments).toEqual([]);
  await edit(sent, { content: 'kept' });
  await edit(sent, {}, [file('board.png', 'two')]);
  expect(contents()).toEqual(['one', 'two']);
  const replaced = await edit(sent, { attachments: [{ id: '0' }] }, [file('board.png', 'three')]);
  expect(contents()).toEqual(['three']);
  expect(await (await fetch(replaced.embeds[0].image.url)).text()).toBe('three');
  expect((await fetch(sent.embeds[0].image.url)).status).toBe(404);
  expect(await verdict(edit(sent, { attachments: [] }))).toBe(50035);
  await edit(sent, { attachments: [], embeds: [] });
  expect(contents()).toEqual([]);
  expect(await verdict(send({}, many(11, file)))).toBe(30015);
  expect(await verdict(send({}, [file('big.txt', x(10 * 1024 * 1024 + 1))]))).toBe(40005);
});

test('only allowed mentions in a new message ping', async () => {
  const { discord, ann, mod, post, send, edit } = await bareBot();
  const content = `<@${ann.id}> <@${mod.id}> @everyone`;
  const pinged = async (sending) => discord.message(await sending).pinged;
  expect(await pinged(send({ content }))).toEqual([ann.id, mod.id, 'everyone']);
  expect((await post({ content })).message.pinged).toEqual([ann.id, mod.id]);
  expect(await pinged(send({ content, allowed_mentions: { users: [mod.id] } }))).toEqual([mod.id]);
  expect(await pinged(send({ content, allowed_mentions: { parse: [] } }))).toEqual([]);
  expect(await pinged(edit(await send(inEmbed({ description: content })), { content }))).toEqual([]);
});

test('an enforced nonce makes a retried send count once, for a few minutes', async () => {
  const { clock, send } = await bareBot();
  const body = { content: 'a', nonce: 'n', enforce_nonce: true };
  const { id } = await send(body);
  expect((await send(body)).id).toBe(id);
  clock.ms += 10 * 60_000;
  expect((await send(body)).id).not.toBe(id);
});

test("a channel's permissions bind the channel route and its threads, but not a first reply", async () => {
  const { discord, guild, channel, post, send, edit } = await bareBot();
  const thread = discord.addChannel(guild, { kind: 'thread', parent: channel });
  const sent = await send(board);
  discord.denyBot(channel, ['SendMessages']);
  expect(await verdict(send(board))).toBe(50013);
  expect([await verdict(edit(sent, board)), await verdict(send(board, [], thread))]).toEqual(['accepted', 'accepted']);
  discord.denyBot(channel, ['AttachFiles']);
  expect(await verdict(send({}, [file('a.png')], thread))).toBe(50013);
  discord.denyBot(channel, ['ViewChannel']);
  expect(await verdict(edit(sent, board))).toBe(50001);
  const { interaction } = await post();
  expect(interaction.appPermissions.bitfield).toBe(0n);
  expect(await verdict(interaction.editReply('by token'))).toBe('accepted');
  expect(discord.violations).toEqual([]);
});

test('an archived thread takes no edits until a message reopens it, and a locked one stays shut', async () => {
  const { discord, guild, send, edit } = await bareBot();
  const forum = discord.addChannel(guild, { kind: 'forum' });
  const post = discord.addChannel(guild, { kind: 'thread', parent: forum });
  expect(await verdict(send(board, [], forum))).toBe(50008);
  const sent = await send(board, [], post);
  discord.archiveThread(post);
  expect(await verdict(edit(sent, board, [], post))).toBe(50083);
  await send(board, [], post);
  expect(await verdict(edit(sent, board, [], post))).toBe('accepted');
  discord.archiveThread(post, { locked: true });
  expect(await verdict(send(board, [], post))).toBe(160005);
});

test('what was deleted is unknown', async () => {
  const { discord, channel, send, edit } = await bareBot();
  const sent = await send(board);
  discord.deleteMessage(sent);
  expect(await verdict(edit(sent, board))).toBe(10008);
  discord.deleteChannel(channel);
  expect(await verdict(send(board))).toBe(10003);
});

test('a full history drops the message longest untouched', async () => {
  const { discord, channel, send, edit } = await bareBot({ historyLimit: 2 });
  const first = await send({ content: 'first' });
  await send({ content: 'second' });
  await edit(first, { content: 'edited' });
  await send({ content: 'third' });
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['edited', 'third']);
});

test('a malformed command definition is refused', async () => {
  const { discord, client } = await bareBot();
  const put = (...body) => verdict(client.rest.put(Routes.applicationCommands(discord.applicationId), { body }));
  const command = (...options) => ({ name: 'a', description: 'A', options });
  const choices = (count, length = 1) => many(count, (name) => ({ name: name + x(length), value: name + x(length) }));
  const commands = {
    capital: { name: 'Gold', description: 'A' },
    space: command(option(3, 'a b')),
    noDescription: { name: 'a' },
    longDescription: { name: 'a', description: x(101) },
    requiredLast: command(option(3, 'a'), option(3, 'b', { required: true })),
    sameName: command(option(3, 'a'), option(4, 'a')),
    mixed: command(option(1, 'a'), option(3, 'b')),
    tooDeep: command(option(1, 'a', { options: [option(1, 'b')] })),
    manyOptions: command(...many(26, (name) => option(3, name))),
    manyChoices: command(option(3, 'a', { choices: choices(26) })),
    wrongChoices: command(option(4, 'a', { choices: choices(1) })),
    choicesAndAutocomplete: command(option(3, 'a', { choices: choices(1), autocomplete: true })),
    tooLarge: command(...many(2, (name) => option(3, name, { choices: choices(25, 90) }))),
  };
  for (const [name, body] of Object.entries(commands)) expect(await put(body), name).toBe(50035);
  expect(await put(command(), command())).toBe(50035);
  expect(await put(...many(101, (name) => ({ name, description: 'A' })))).toBe(30032);
  expect(discord.commands()).toHaveLength(3);
});

test('registered commands come back with defaults, and keep their ids', async () => {
  const { discord, guild, client } = await bareBot();
  const route = Routes.applicationGuildCommands(discord.applicationId, guild.id);
  const put = async (description) =>
    (
      await client.rest.put(route, {
        body: [{ name: 'a', description, options: [option(3, 'b', { required: false })] }],
      })
    )[0];
  const [first, same, changed] = [await put('A'), await put('A'), await put('B')];
  expect(first).toMatchObject({ type: 1, guild_id: guild.id, nsfw: false, default_member_permissions: null });
  expect(first.options).toEqual([option(3, 'b')]);
  expect(same).toEqual(first);
  expect([changed.id === first.id, changed.version === first.version]).toEqual([true, false]);
  expect(await client.rest.get(route)).toMatchObject([{ id: first.id, description: 'B' }]);
});
