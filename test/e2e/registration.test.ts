// Registering the slash commands: once, in one place, and again whenever anything in them changes.
import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';

const puts = ({ discord }) => discord.requests.filter(({ route }) => route === 'putCommands');
const offered = ({ discord, ann, channel }, where = channel) =>
  discord.commandsOffered(ann, where).map(({ name }) => name);

/** A hall with one command, whose definition a test may change. */
async function openWithCommand(options) {
  const choices = [{ name: 'Heads', value: 'heads' }];
  const side = { type: 3, name: 'side', description: 'A side', choices };
  const definition = { name: 'toss', description: 'Toss a coin', options: [side] };
  const commands = [{ definition, run: () => ({ say: 'Heads.' }) }];
  const hall = await openHall({ commands, standIn: { rateLimits: false }, ...options });
  async function restart(settings) {
    await hall.stop();
    Object.assign(hall.settings, settings);
    await hall.start();
  }
  return Object.assign(hall, { definition, restart });
}

test('a change to translations alone is registered, once', async () => {
  const hall = await openWithCommand();
  const { definition } = hall;
  const [side] = definition.options;
  const changes = [
    [definition, { description_localizations: { fr: 'Pile ou face' } }],
    [definition, { description_localizations: { fr: 'Lancer une pièce', de: 'Münzwurf' } }],
    [definition, { description_localizations: { de: 'Münzwurf' } }],
    [side, { description_localizations: { ja: '面' } }],
    [side.choices[0], { name_localizations: { 'pt-BR': 'Cara' } }],
    [definition, { nsfw: true }],
  ];
  for (const [index, [part, change]] of changes.entries()) {
    Object.assign(part, change);
    await hall.restart();
    await hall.restart();
    expect(puts(hall), JSON.stringify(change)).toHaveLength(index + 2);
    expect(hall.discord.commands()).toMatchObject([definition]);
  }
  delete side.choices[0].name_localizations;
  await hall.restart();
  expect(hall.discord.commands()[0].options[0].choices).toEqual([{ name: 'Heads', value: 'heads' }]);
});

test('translations that Discord drops, or their order, are no change', async () => {
  const hall = await openWithCommand();
  hall.definition.description_localizations = { fr: 'Pile ou face', de: 'Münzwurf' };
  await hall.restart();
  hall.definition.description_localizations = { de: 'Münzwurf', 'en-US': 'Toss a coin', fr: 'Pile ou face' };
  hall.definition.options[0].choices[0].name_localizations = { tr: 'Heads' };
  await hall.restart();
  expect(puts(hall)).toHaveLength(2);
});

test('an Entry Point command is kept through an update and a clearing, and is no change itself', async () => {
  const hall = await openWithCommand();
  hall.discord.enableActivities();
  const entryPoint = hall.discord.commands().at(-1);
  await hall.restart();
  expect(puts(hall)).toHaveLength(1);
  hall.definition.description = 'Flip a coin';
  await hall.restart();
  expect(hall.discord.commands()).toMatchObject([{ description: 'Flip a coin' }, entryPoint]);
  await hall.restart({ DISCORD_GUILD_ID: hall.guild.id });
  expect(hall.discord.commands()).toEqual([entryPoint]);
});

function addServer(hall, options) {
  const other = hall.discord.addGuild(options);
  hall.discord.addMember(other, hall.ann);
  return { other, there: hall.discord.addChannel(other) };
}

test('however DISCORD_GUILD_ID is set, moved and unset, no server loses a command or lists it twice', async () => {
  const hall = await openWithCommand();
  await hall.restart({ DISCORD_GUILD_ID: hall.guild.id });
  const { other, there } = addServer(hall);
  for (const [guildId, expected] of [
    [hall.guild.id, [['toss'], []]],
    [other.id, [['toss'], ['toss']]],
    [undefined, [['toss'], ['toss']]],
  ]) {
    hall.definition.description = `Toss a coin in ${guildId}`;
    await hall.restart({ DISCORD_GUILD_ID: guildId });
    await hall.run(hall.ann, 'toss');
    expect([offered(hall), offered(hall, there)]).toEqual(expected);
    expect(hall.discord.commandsOffered(hall.ann, hall.channel)[0].description).toBe(hall.definition.description);
  }
  expect(hall.rows('SELECT * FROM command_lists')).toEqual([]);
});

test.each([false, true])(
  'DISCORD_GUILD_ID on a bot that another server uses (commands only: %s) is ignored, with a warning',
  async (commandsOnly) => {
    const hall = await openWithCommand();
    const { there } = addServer(hall, { commandsOnly });
    if (commandsOnly) await hall.run(hall.ann, 'toss', {}, there);
    await hall.restart({ DISCORD_GUILD_ID: hall.guild.id });
    expect([offered(hall), offered(hall, there)]).toEqual([['toss'], ['toss']]);
    expect(hall.logs).toContainEqual(
      expect.objectContaining({ level: 'warn', msg: expect.stringContaining('is ignored') }),
    );
  },
);

test('a list that could not be cleared stops no start, and is cleared at the next', async () => {
  const hall = await openWithCommand();
  await hall.restart({ DISCORD_GUILD_ID: hall.guild.id });
  hall.discord.fault({ on: /PUT .*guilds/, times: Infinity, fail: { status: 503 } });
  await hall.restart({ DISCORD_GUILD_ID: undefined });
  expect(offered(hall)).toEqual(['toss', 'toss']);
  hall.discord.clearFaults();
  await hall.restart();
  expect(offered(hall)).toEqual(['toss']);
});

test('a list that the database has no record of is cleared when one of its commands is used', async () => {
  const hall = await openWithCommand();
  await hall.restart({ DISCORD_GUILD_ID: hall.guild.id });
  await hall.restart({ DISCORD_GUILD_ID: undefined, DATABASE_PATH: `${hall.databasePath}.other` });
  expect(offered(hall)).toEqual(['toss', 'toss']);
  expect((await hall.run(hall.ann, 'toss')).message.content).toBe('Heads.');
  await expect.poll(() => offered(hall)).toEqual(['toss']);
});

test('the list of a server that has removed the bot is forgotten', async () => {
  const hall = await openWithCommand();
  await hall.restart({ DISCORD_GUILD_ID: hall.guild.id });
  hall.discord.removeBot(hall.guild);
  await hall.restart({ DISCORD_GUILD_ID: undefined });
  expect(hall.rows('SELECT * FROM command_lists')).toEqual([]);
});

test('a command that Discord refuses is named', async () => {
  const hall = await openWithCommand();
  hall.definition.options[0].name = 'Which side';
  await expect(hall.restart()).rejects.toThrow(/^\/toss\.options\[0\]\.name.*check its definition/ms);
  hall.discord.violations.length = 0;
});
