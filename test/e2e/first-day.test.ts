// What a first host and its players meet on Discord.
import { Events } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { parseConfig } from '../../src/config.ts';
import { createClient } from '../../src/discord/gateway/client.ts';
import { createLog } from '../../src/runtime/log.ts';
import { playStep, seatAndStart } from '../games/chutes/in-discord.ts';
import { stillWorld } from '../playground/bare-bot.ts';
import { failuresIn } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';

const warnings = (hall) => hall.logs.filter(({ level }) => level === 'warn').map(({ msg }) => msg);
const isSuspecting = async ({ metrics }) =>
  /^goldhall_second_copy_suspected 1$/m.test(await metrics.registry.metrics());

test('two copies on one token get one warning that names the cause, and a metric until one stops', async () => {
  const hall = await openHall();
  const config = parseConfig({ ...hall.settings, DATABASE_PATH: `${hall.databasePath}.second` });
  const log = createLog('warn', config.token, {
    write: (line) => hall.logs.push({ ...JSON.parse(line), isSecond: true }),
  });
  const second = await startBot({ config, log, now: hall.now });
  onTestFinished(() => second.stop());
  for (let count = 0; count < 6; count++) {
    const held = hall.discord.fault({ on: 'callback', hold: true });
    await hall.discord.run(hall.ann, hall.channel, 'help');
    held.release();
    await Promise.all([hall.bot.settle(), second.settle()]);
  }
  const suspecting = await Promise.all([hall.bot, second].map(isSuspecting));
  expect(suspecting).toContain(true);
  expect(warnings(hall)).toEqual(
    suspecting.filter(Boolean).map(() => expect.stringMatching(/Another copy.*DISCORD_TOKEN/)),
  );

  await Promise.all([hall.pass(10_000), second.settle()]);
  await second.settle();
  expect(hall.discord.directMessages().map(({ content }) => content)).toContainEqual(
    expect.stringContaining('Another copy'),
  );

  const [left, stopped] = suspecting[0] ? [hall.bot, second] : [second, hall.bot];
  await stopped.stop();
  if (stopped === hall.bot) hall.bot = undefined;
  for (let count = 0; count < 20; count++) await hall.run(hall.ann, 'help');
  await left.settle();
  expect(await isSuspecting(left)).toBe(false);
});

test('an answer that the library sent twice is not taken for a second copy', async () => {
  const hall = await openHall();
  hall.discord.fault({ on: 'callback', when: 'after', reset: true });
  await hall.run(hall.ann, 'help');
  expect(failuresIn(hall).map(({ code }) => code)).toEqual([40060]);
  expect([warnings(hall), await isSuspecting(hall.bot)]).toEqual([[], false]);
});

test('with link previews off, each page of /help still says what to switch on', async () => {
  const hall = await openHall();
  const { discord, ann, channel } = hall;
  discord.setLinkPreviews(ann, false);
  const seen = () => textOf(discord.messages(channel, ann).at(-1));
  const { message } = await hall.run(ann, 'help');
  expect(seen()).toMatch(/^[^\n]*Settings › Chat, switch on \*\*Embeds and link previews[^\n]*$/);
  await hall.press(ann, message, 'More');
  expect(seen()).toContain('link previews');
});

test('without View Channel a board is the best that Discord takes, names that permission, and is refused once', async () => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['ViewChannel']);
  const { message: first } = await hall.run(hall.bob, 'gold start');
  expect([first.files.length, textOf(first)]).toEqual([1, expect.not.stringContaining('Give me')]);

  await seatAndStart(hall, [hall.ann], { cpus: 1 });
  for (let step = 0; step < 4; step++) await playStep(hall);
  expect(hall.board().embeds).toMatchObject([
    { description: expect.stringMatching(/49 50/), footer: { text: expect.stringContaining('Give me View Channel') } },
  ]);
  expect(failuresIn(hall).map(({ code }) => code)).toEqual([50013]);

  hall.discord.denyBot(hall.channel, []);
  await playStep(hall);
  await playStep(hall);
  expect([hall.board().files.length, textOf(hall.board())]).toEqual([1, expect.not.stringContaining('Give me')]);
});

test.each([
  [['ViewChannel', 'EmbedLinks'], 'View Channel'],
  [['SendMessages'], 'Send Messages'],
])('a bare board without %j hints at %s, which comes first', async (denied, permission) => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, denied);
  await seatAndStart(hall, [hall.ann], { cpus: 1 });
  expect(hall.board().content).toContain(`Give me ${permission}`);
  expect(hall.board().content).not.toContain('Embed Links');
});

test('the client keeps no server, channel or role, and no event about them upsets it', async () => {
  const { discord, guild, channel } = await stillWorld();
  const client = createClient(parseConfig({ DISCORD_API_URL: discord.apiUrl }));
  onTestFinished(() => client.destroy());
  const events = [];
  client.on(Events.Raw, ({ t }) => events.push(t));
  await client.login(discord.token);
  discord.archiveThread(discord.addChannel(guild, { kind: 'thread', parent: channel }));
  discord.addRole(guild, { name: 'Champion' });
  discord.denyBot(channel, ['AttachFiles']);
  discord.deleteChannel(discord.addChannel(guild));
  await expect.poll(() => events).toContain('CHANNEL_DELETE');
  expect([client.guilds.cache.size, client.channels.cache.size, client.users.cache.size]).toEqual([0, 0, 0]);
});

test('the metric for a second copy falls on a bot that nobody uses', async () => {
  const hall = await openHall();
  hall.discord.fault({ on: 'callback', times: 3, fail: { status: 400, code: 40060 } });
  for (const _try of [1, 2, 3]) void hall.discord.run(hall.ann, hall.channel, 'help').catch(() => {});
  await expect.poll(() => isSuspecting(hall.bot)).toBe(true);
  await hall.pass(2 * 60 * 60_000);
  expect(await isSuspecting(hall.bot)).toBe(false);
});
