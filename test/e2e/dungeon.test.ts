import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/games/dungeon/rules/grid.ts';
import { phaseOf } from '../../src/games/dungeon/rules/queries.ts';
import { ARROWS } from '../../src/games/dungeon/view/pad.ts';
import { beginRaid, bestPress, botSteps, playOn, raiderIn, raidIn, showsNewest } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { choicesOf, isPrivate, labelsOf, textOf } from '../support/messages.ts';

test('a race is won on the board, and feeds the leaderboard and a personal best', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { level: 'easy' });
  await playOn(hall, [hall.ann], board);
  expect(textOf(hall.board())).toMatch(/\*\*Ann\*\* escaped in \d:\d\d, and wins!/);
  const leaderboard = await hall.run(hall.bob, 'leaderboard', { game: 'dungeon' });
  expect(textOf(leaderboard.message)).toMatch(/Ann · rating 1\d\d\d · won 1 of 1 race/);
  expect(textOf((await hall.run(hall.ann, 'profile')).message)).toMatch(/escaped in \d:\d\d/);
});

test('a team of two people and a bot gets out together', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { mode: 'team', size: 'small', bots: 1 }, { guests: [hall.bob] });
  expect(textOf(board)).toMatch(/\*\*0 of \d+\*\*.*Collapse in \*\*\d+ (seconds|min)/s);
  await playOn(hall, [hall.ann, hall.bob], board);
  expect(textOf(hall.board())).toContain('The party escaped');
  expect(textOf((await hall.run(hall.bob, 'profile')).message)).toContain('1 team escape');
  expect(textOf((await hall.run(hall.bob, 'leaderboard', { game: 'dungeon' })).message)).toContain('Nobody is on');
});

test('a raid is won from the private controller, which is redrawn in place', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { map: 'cellar', bots: 0 });
  const { message: controller } = await hall.press(hall.ann, board, 'Look');
  expect(isPrivate(controller)).toBe(true);
  expect(textOf(controller)).toContain('you need **4 more**');
  await playOn(hall, [hall.ann], controller);
  await hall.pass(2000);
  expect(hall.discord.messages(hall.channel, hall.ann).map(textOf)).toEqual([
    expect.stringContaining('and wins!'),
    expect.stringContaining('and wins!'),
  ]);
  expect(choicesOf(hall.discord.message(controller))).toEqual(['Rematch']);
});

test('a raid is won by the classic verbs, each answered in private', async () => {
  const hall = await openHall();
  await beginRaid(hall, { map: 'cellar', bots: 0, classic: true });
  const ask = async (verb, values = {}) => (await hall.run(hall.ann, `dungeon ${verb}`, values)).message;
  expect(textOf(await ask('id'))).toBe('You are 🦊 **Ann**, in seat **1**.');
  expect(textOf(await ask('hello'))).toBe('You hold **0 gold**, and you need **4 more**.');
  expect((await ask('look')).files[0].description).toMatch(/^A close look at you, the Fox/);
  expect((await ask('map')).files[0].description).toMatch(/Fox: column \d+, row \d+/);
  while (phaseOf(raidIn(hall)) === 'raid') {
    const press = bestPress(hall, hall.ann);
    await (press === 'Pick up'
      ? ask('pickup')
      : ask('move', { direction: DIRECTIONS.find((to) => ARROWS[to] === press) }));
    await hall.pass(400);
  }
  expect(hall.discord.messages(hall.channel).map(textOf)).toEqual([expect.stringContaining('and wins!')]);
});

test.each([
  ['dungeon move', { direction: 'N' }, 'There is no raid'],
  ['dungeon start', { map: 'cellar', size: 'large' }, 'not both'],
  ['dungeon start', { map: '../cellar' }, 'no such map'],
  ['dungeon start', { bots: 25 }, '0 to 24 bots'],
  ['dungeon start', { level: 'godlike' }, 'from the lists'],
  ['dungeon help', {}, 'How to play'],
])('/%s %j is answered in private, and starts nothing', async (command, values, words) => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, command, values, hall.channel, { unchecked: true });
  expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringContaining(words)]);
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test('bumps and presses past the speed limit are acknowledged with no private message', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { map: 'cellar', bots: 0, classic: true });
  for (let press = 0; press < 12; press++) await hall.press(hall.ann, board, '⬆️');
  expect(raiderIn(hall, hall.ann).trail.length).toBeLessThanOrEqual(5);
  for (let press = 0; press < 9; press++) {
    await hall.pass(400);
    await hall.press(hall.ann, board, '⬆️');
  }
  await hall.press(hall.ann, board, 'Pick up');
  await hall.press(hall.ann, board, '⬆️');
  expect(hall.discord.messages(hall.channel, hall.ann).map(textOf)).toEqual([
    expect.stringContaining('bumped into a wall'),
  ]);
});

test("bots' steps reach the board, then pause with nobody acting, and go on at a press", async () => {
  const hall = await openHall();
  const board = await beginRaid(hall);
  await hall.pass(30_000, 500);
  const steps = botSteps(raidIn(hall));
  expect(steps).toBeGreaterThan(20);
  expect(hall.board().edits).toBeLessThan(20);
  expect(showsNewest(hall, board)).toBe(true);
  expect(textOf(hall.board())).toContain('Paused');
  await hall.pass(10 * 60_000);
  await hall.press(hall.ann, board, '⬆️');
  expect(botSteps(raidIn(hall))).toBe(steps);
  await hall.pass(3000, 500);
  expect(botSteps(raidIn(hall))).toBeGreaterThan(steps);
});

test('a direction joins a latecomer, and one who quits must wait', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall);
  await hall.press(hall.bob, board, '➡️');
  expect(textOf(hall.board())).toContain('**Bob** joined.');
  expect(textOf((await hall.run(hall.bob, 'dungeon quit')).message)).toContain('does not count against you');
  expect(textOf((await hall.run(hall.bob, 'dungeon join')).message)).toContain('rejoin in 20 seconds');
});

test('nobody has to wait to rejoin a paused raid, whose clock stands still', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { bots: 0 }, { guests: [hall.bob] });
  await hall.press(hall.ann, board, '➡️');
  await hall.pass(15_000);
  await hall.run(hall.bob, 'dungeon quit');
  await hall.pass(60_000, 5000);
  expect(textOf(hall.board())).toContain('Paused');
  const { message } = await hall.run(hall.bob, 'dungeon look');
  expect(textOf(message)).toContain('The raid goes on. **Join**');
  await hall.press(hall.bob, message, 'Join');
  expect(raidIn(hall).seats.map(({ hasLeft }) => hasLeft)).toEqual([false, false]);
});

test('a bystander and an early press each get one private answer', async () => {
  const hall = await openHall();
  const answer = async (outcome) => {
    const { message } = await outcome;
    expect(isPrivate(message)).toBe(true);
    return textOf(message);
  };
  const { message } = await hall.run(hall.ann, 'dungeon start', { classic: true });
  expect(await answer(hall.press(hall.bob, message, 'Start'))).toContain('not in this raid');
  expect(await answer(hall.run(hall.ann, 'dungeon pickup'))).toContain('still in its lobby');
  const { message: board } = await hall.press(hall.ann, message, 'Start');
  for (const label of ['Pick up', 'Look', 'Leave']) {
    expect(await answer(hall.press(hall.bob, board, label))).toContain('not in this raid');
  }
});

test('the others start without the host, an idler is removed, and an empty lobby expires', async () => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, 'dungeon start', { bots: 0 });
  await hall.press(hall.bob, message, 'Join');
  for (const button of ['Start', 'Add bot']) {
    expect(textOf((await hall.press(hall.bob, message, button)).message)).toContain('up to the host, Ann');
  }
  expect(textOf(hall.board())).toContain('**Ann** presses **Start**');
  await hall.pass(60_000);
  expect(textOf(hall.board())).toContain('Anyone seated can press **Start**');
  await hall.press(hall.bob, message, 'Start');
  for (let press = 0; press < 4; press++) {
    await hall.pass(15_500, 4000);
    await hall.press(hall.bob, message, '⬆️');
  }
  expect(textOf(hall.board())).toContain('**Ann** dozed off');
  await playOn(hall, [hall.bob], message);
  expect(textOf(hall.board())).toMatch(/Left early: Ann.*\*\*Bob\*\* escaped/s);

  await hall.run(hall.cat, 'dungeon start');
  await hall.pass(31 * 60_000);
  expect(textOf(hall.board())).toContain('nobody came back');
});

test.each([
  ['run', {}, []],
  ['move', { classic: true }, ['Pick up']],
])('the pad is laid out like the arrow keys, and its arrows %s', async (verb, options, extra) => {
  const hall = await openHall();
  const board = await beginRaid(hall, options);
  const { message: controller } = await hall.press(hall.ann, board, 'Look');
  for (const message of [board, controller]) {
    expect(message.components.slice(-2).map((row) => labelsOf({ components: [row] }))).toEqual([
      ['Look', '⬆️', ...extra],
      ['⬅️', '⬇️', '➡️'],
    ]);
    expect(message.components.at(-1).components[0].custom_id).toContain(`{"do":"${verb}","to":"W"}`);
  }
});

test('twenty moves leave exactly one attachment, which the embed points to', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall);
  for (let move = 0; move < 20; move++) {
    await hall.press(hall.ann, board, bestPress(hall, hall.ann));
    await hall.pass(1500);
    const { files, embeds } = hall.board();
    expect(files.map(({ filename }) => `attachment://${filename}`)).toEqual([embeds[0].image.url]);
  }
});

test('lobby, raid, finish and rematch each leave nothing of the phase before', async () => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, 'dungeon start', { map: 'cellar', level: 'easy' });
  expect(labelsOf(message)).toEqual(['Join', 'Leave', 'Start', 'Add bot', 'Remove bot']);
  await hall.press(hall.ann, message, 'Remove bot');
  await hall.press(hall.ann, message, 'Start');
  expect(textOf(hall.board())).not.toMatch(/seats|can \*\*Start/);
  expect(labelsOf(hall.board())).not.toContain('Start');
  await playOn(hall, [hall.ann], message);
  expect(textOf(hall.board())).not.toMatch(/runs out|picked up|monster/);
  expect(choicesOf(hall.board())).toEqual(['Rematch', 'Clip']);
  const { message: again } = await hall.press(hall.bob, message, 'Rematch');
  expect(textOf(again)).toMatch(/The Wine Cellar.*easy.*2 of 22 seats taken\n🦊 \*\*Bob\*\*\n🐸 \*\*Toad bot\*\*\n/s);
  expect(again.files[0].description).toBe("2 raiders at the dungeon's gate.");
});

test('each raider is told by a creature, which the text names too', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, {}, { guests: [hall.bob] });
  for (const name of ['🦊 **Ann', '🐸 **Toad bot', '🐙 **Kraken bot', '💀 **Bob'])
    expect(textOf(board)).toContain(name);
  expect(board.files[0].description).toMatch(/Fox: .* Toad: .* Kraken: .* Skull: /);
});

test("a player's Look wakes a paused raid, as the note on its board promises of any press", async () => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, 'dungeon start');
  await hall.press(hall.ann, message, 'Start');
  await hall.press(hall.ann, message, '⬆️');
  await hall.pass(30_000, 2000);
  expect(textOf(hall.board())).toContain('Paused');
  await hall.press(hall.ann, message, 'Look');
  await hall.pass(2000);
  expect(textOf(hall.board())).not.toContain('Paused');
});
