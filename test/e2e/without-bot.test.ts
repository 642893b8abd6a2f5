// A server that added the app by a link without the `bot` scope: interactions' tokens are all that there is.
import { expect, test } from 'vitest';
import { CPU_PAUSE_MS } from '../../src/games/chutes/rules/turns.ts';
import { expectTrueBoard, playStep, seatAndStart, spinsIn, statusIn } from '../games/chutes/in-discord.ts';
import { openNightHall, STEP_MS } from '../games/night/in-discord.ts';
import { failuresIn } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { CHANNEL_MENU, choose, DAY, MINUTE, playDaily, ROLE_MENU } from '../support/ritual.ts';

const commandsOnly = { guild: { commandsOnly: true } };
const restart = async (hall) => [await hall.stop(), await hall.start()];
/** With the bot down, so that the games' clocks stand still. */
const outlastToken = async (hall) => [await hall.stop(), await hall.pass(20 * MINUTE), await hall.start()];

test("a CPU's turn is shown by token, also after a restart, and a game waits once the token is dead", async () => {
  const hall = await openHall(commandsOnly);
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false, turnPings: true });
  await seatAndStart(hall, [hall.ann], { cpus: 1 });
  await playStep(hall);
  await restart(hall);
  await hall.pass(2 * CPU_PAUSE_MS, CPU_PAUSE_MS);
  expect([statusIn(hall), spinsIn(hall)]).toEqual(['running', [1, 1]]);
  expectTrueBoard(hall);

  await playStep(hall);
  await outlastToken(hall);
  await hall.pass(2 * CPU_PAUSE_MS, CPU_PAUSE_MS);
  expect(statusIn(hall)).toBe('paused');
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(statusIn(hall)).toBe('running');
  expectTrueBoard(hall);
  expect(failuresIn(hall)).toEqual([]);
});

test('a game night goes through its rounds and a restart to the podium', async () => {
  const hall = await openNightHall(commandsOnly);
  const { ann, bob } = hall;
  await hall.open([ann, bob], 2);
  for (const round of [1, 2]) {
    await restart(hall);
    await hall.toRound();
    const { message } = await hall.press(bob, hall.nightBoard(), 'Play');
    expect(textOf(message)).toContain(`Round ${round}`);
    for (const person of [ann, bob]) await hall.press(person, hall.discord.message(message), 'Tap');
    await hall.pass(12_000, STEP_MS);
  }
  expect(textOf(hall.nightBoard())).toContain('Ann wins the night');
  expect(failuresIn(hall)).toEqual([]);
});

test("the ritual's settings and /help say what is missing, and an invitation mends it", async () => {
  const hall = await openHall(commandsOnly);
  const { discord, guild, channel, ann } = hall;
  const role = discord.addRole(guild, { name: 'Champion' });
  expect(await choose(hall, CHANNEL_MENU, [channel])).toContain('Invite me again, with the bot included');
  expect(await choose(hall, ROLE_MENU, [role])).toContain('Invite me again, with the bot included');
  const more = async () => textOf((await hall.press(ann, (await hall.run(ann, 'help')).message, 'More')).message);
  expect(await more()).toContain('my commands but not my bot');

  discord.restoreGuild(guild);
  expect(await more()).not.toContain('⚠️');
  expect(await choose(hall, CHANNEL_MENU, [channel])).toContain('✅');
  await playDaily(hall, ann);
  await hall.pass(DAY);
  expect(discord.messages(channel)).toHaveLength(1);
});

test('data stays while people play, through any restarts, and goes 30 days after they stop', async () => {
  const hall = await openHall(commandsOnly);
  const results = () => hall.rows('SELECT id FROM results').length;
  for (const played of [1, 2, 3]) {
    await playHunt(hall, hall.ann);
    if (played < 3) await restart(hall);
    await hall.pass(29 * DAY);
    expect(results()).toBe(played);
  }
  await hall.pass(DAY);
  expect(results()).toBe(0);
});

test('a night that outlasts the token of its board comes back at the next press, and so does its podium', async () => {
  const hall = await openNightHall(commandsOnly);
  const { ann, bob, discord } = hall;
  async function playRound() {
    await hall.toRound();
    const { message } = await hall.press(bob, hall.nightBoard(), 'Play');
    await outlastToken(hall);
    for (const person of [ann, bob]) await hall.press(person, discord.message(message), 'Tap');
    await hall.pass(12_000, STEP_MS);
  }
  await hall.open([ann, bob], 2);
  await hall.pass(STEP_MS);
  await outlastToken(hall);
  await hall.toRound();
  await hall.press(ann, hall.nightBoard(), 'Scores');
  await playRound();
  await hall.press(ann, hall.nightBoard(), 'Play');
  expect(textOf(hall.nightBoard())).toContain('Round 1 of 2 is over');
  await playRound();
  await hall.press(ann, hall.nightBoard(), 'Play');
  await outlastToken(hall);
  await hall.pass(12_000, STEP_MS);
  expect(textOf(hall.nightBoard())).toContain('Round 2 of 2 is over');
  await hall.press(ann, hall.nightBoard(), 'Scores');
  expect(textOf(hall.nightBoard())).toContain('Ann wins the night');
  expect(failuresIn(hall)).toEqual([]);
});
