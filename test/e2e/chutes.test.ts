// Playing Chutes and Ladders through the real client, when nothing goes wrong with Discord.
import { expect, test } from 'vitest';
import { CPU_PAUSE_MS, DOUBLE_PRESS_MS, LOBBY_LIFE_MS } from '../../src/games/chutes/rules/turns.ts';
import { DESERTED_HOLD_MS, EXPIRE_AFTER_MS } from '../../src/games/table/rules.ts';
import { isDeserted } from '../../src/games/table/seats.ts';
import {
  changeSetting,
  expectPrivate,
  expectTrueBoard,
  hallWithGame,
  nextPress,
  playStep,
  playToEnd,
  seatAndStart,
  spinsIn,
  statusIn,
  tableIn,
} from '../games/chutes/in-discord.ts';
import { TIMEOUT_MS } from '../games/chutes/table.ts';
import { openHall } from '../support/hall.ts';
import { choicesOf, labelsOf, textOf } from '../support/messages.ts';

const leaderboardIn = async (hall, game = 'chutes') =>
  textOf((await hall.run(hall.ann, 'leaderboard', { game })).message);

async function desertTable(hall) {
  while (!isDeserted(tableIn(hall))) await hall.pass(TIMEOUT_MS);
  await hall.pass(CPU_PAUSE_MS);
}

test('/chutes spin starts a game against a CPU and spins, and others can join it', async () => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, 'chutes spin');
  expect(textOf(message)).toMatch(/Ann\*\* spun \*\*\d/);
  await hall.pass(CPU_PAUSE_MS);
  expect(textOf(hall.board())).toMatch(/CPU 1 spun \*\*\d/);
  await hall.press(hall.bob, hall.board(), 'Join');
  await hall.run(hall.cat, 'chutes spin');
  while (tableIn(hall).round <= 2) await playStep(hall);
  expect(spinsIn(hall)).toEqual([2, 2, 1, 1]);
  expect(labelsOf(hall.board())).toEqual(['Spin', 'Leave']);
  expectTrueBoard(hall);
});

test('the lobby takes tokens and CPUs, and shows the edge of going first', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'chutes start', { board: 'classic' });
  await hall.select(hall.bob, hall.board(), 'Choose your token', ['Whale']);
  await hall.press(hall.ann, hall.board(), 'Add CPU');
  expect(textOf(hall.board())).toContain('CPU 1');
  await hall.press(hall.ann, hall.board(), 'Remove CPU');
  expect(textOf(hall.board())).toContain('🦊 **Ann** · **50.8%**\n🐳 **Bob** · **49.2%**');
});

test('a wrong square gets a private hint and another go', async () => {
  const hall = await hallWithGame({ moves: 'manual' });
  await playStep(hall);
  expectPrivate(await hall.press(hall.ann, hall.board(), '3'), /Your piece is on \*\*Start/);
  await playStep(hall);
  expect(hall.board().files[0].description).toContain('lifted');
  const wrong = labelsOf(hall.board()).find((label) => label !== nextPress(hall).label);
  expectPrivate(await hall.press(hall.ann, hall.board(), wrong), /Nearly!.*another go/);
  await playStep(hall);
  expect(textOf(hall.board())).toContain('**Bob**, your spin');
});

test('a double /chutes spin is one spin at every turn of a practice game, the winning one too', async () => {
  const hall = await openHall();
  await seatAndStart(hall, [hall.ann]);
  for (let spins = 1; !tableIn(hall).end; spins++) {
    await hall.run(hall.ann, 'chutes spin');
    expectPrivate(await hall.run(hall.ann, 'chutes spin'), /one spin|finished the game/);
    expect(spinsIn(hall)).toEqual([spins]);
    await hall.pass(DOUBLE_PRESS_MS);
  }
  expect(await leaderboardIn(hall)).not.toContain('Ann ·');
  await hall.run(hall.ann, 'chutes spin');
  expect(spinsIn(hall)).toEqual([1, 0]);
});

test('Leave asks first, and a friend who joins to leave gifts no win', async () => {
  const hall = await hallWithGame();
  expectPrivate(await hall.press(hall.bob, hall.board(), 'Leave'), /costs you nothing/);
  await playStep(hall);
  await playStep(hall);
  const asked = await hall.press(hall.bob, hall.board(), 'Leave');
  expectPrivate(asked, /counts as a loss/);
  expect(tableIn(hall).end).toBeNull();
  expectPrivate(await hall.press(hall.bob, asked.message, 'Yes'), /You have left/);
  await hall.pass(CPU_PAUSE_MS);
  expect(textOf(hall.board())).toContain('The only rival left too early');
  expect(await leaderboardIn(hall)).toMatch(/Bob · 0 wins against people, 0 against CPUs, in 1 game/);
  expect(await leaderboardIn(hall)).not.toContain('Ann ·');
  expect(await leaderboardIn(hall, 'overall')).toMatch(/Bob · \*\*[-−]1 point/);
});

test('Join when seated and Start when begun get no notice, and "No" takes the question away', async () => {
  const hall = await openHall();
  const { message: lobby } = await hall.run(hall.ann, 'chutes start');
  const countForAnn = () => hall.discord.messages(hall.channel, hall.ann).length;
  expect((await hall.press(hall.ann, lobby, 'Join')).answered).toBe(true);
  await hall.press(hall.ann, lobby, 'Start');
  expect((await hall.press(hall.ann, lobby, 'Start', { stale: true })).answered).toBe(true);
  expect(countForAnn()).toBe(1);
  const asked = await hall.press(hall.ann, hall.board(), 'Leave');
  expect(countForAnn()).toBe(2);
  await hall.press(hall.ann, asked.message, 'No, play on');
  expect([countForAnn(), tableIn(hall).end]).toEqual([1, null]);
});

test('help, and commands with no game or with bad options, answer privately and start nothing', async () => {
  const hall = await openHall();
  await changeSetting(hall, 'Turn timeout', ['30']);
  expectPrivate(await hall.run(hall.ann, 'chutes help'), /After 30 seconds/);
  expectPrivate(await hall.run(hall.ann, 'chutes show'), /no game/);
  expectPrivate(await hall.run(hall.ann, 'chutes leave'), /no game/);
  for (const options of [{ cpus: 6 }, { cpus: -1 }, { board: 'huge' }, { moves: 'psychic' }]) {
    expectPrivate(await hall.run(hall.ann, 'chutes start', options, hall.channel, { unchecked: true }), /0 to 5/);
  }
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test('a bystander and a player out of turn each hear why', async () => {
  const hall = await hallWithGame();
  const earlier = hall.board();
  expectPrivate(await hall.press(hall.cat, earlier, 'Spin'), /not playing/);
  expectPrivate(await hall.press(hall.cat, earlier, 'Leave'), /not playing/);
  expectPrivate(await hall.press(hall.bob, earlier, 'Spin'), /not your turn.*Ann/);
  expectPrivate(await hall.run(hall.bob, 'chutes spin'), /not your turn.*Ann/);
  expect(spinsIn(hall)).toEqual([0, 0]);
});

test.each([
  ['practice', 1],
  ['a game of two', 2],
])('in %s, every button pressed twice, the winning one too, has one effect', async (_, people) => {
  const hall = await openHall();
  await seatAndStart(hall, [hall.ann, hall.bob].slice(0, people));
  for (let spins = 1; !tableIn(hall).end; spins++) {
    const [{ userId }, board] = [nextPress(hall), hall.board()];
    await Promise.all([1, 2].map(() => hall.press(userId, board, 'Spin', { stale: true })));
    if (!tableIn(hall).end) await hall.press(userId, hall.board(), 'Spin');
    await hall.pass(DOUBLE_PRESS_MS);
    expect(spinsIn(hall).reduce((sum, count) => sum + count)).toBe(spins);
  }
  expect(hall.rows('SELECT * FROM results')).toHaveLength(people);
  expectTrueBoard(hall);
});

test('of two people who start at once, one gets the table and the other a link to it', async () => {
  const hall = await openHall();
  const answers = await Promise.all([hall.ann, hall.bob].map((user) => hall.run(user, 'chutes start')));
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(1);
  const second = answers.find(({ message }) => message.id !== hall.board().id);
  expectPrivate(second, new RegExp(`/${hall.channel.id}/${hall.board().id}`));
});

test('two people who type /chutes spin at once end up at one table', async () => {
  const hall = await openHall();
  await Promise.all([hall.ann, hall.bob].map((user) => hall.run(user, 'chutes spin')));
  await hall.pass(CPU_PAUSE_MS);
  expect(tableIn(hall).seats).toHaveLength(3);
  expectTrueBoard(hall);
});

test('when the host walks off, another player starts, and finishes against the CPU in their seat', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'chutes start', { board: 'classic' });
  await hall.press(hall.bob, hall.board(), 'Join');
  expectPrivate(await hall.press(hall.bob, hall.board(), 'Start'), /up to the host/);
  await hall.pass(TIMEOUT_MS);
  expect(textOf(hall.board())).toContain('Anyone seated can press **Start**');
  await hall.press(hall.bob, hall.board(), 'Start');
  for (let round = 1; !tableIn(hall).end; round++) {
    await hall.pass(round <= 3 ? TIMEOUT_MS : CPU_PAUSE_MS);
    expect(spinsIn(hall)[0]).toBe(round);
    if (!tableIn(hall).end) await playStep(hall);
  }
  expect(textOf(hall.board())).toMatch(/Ann\*\*.* · away/);
  expect(await leaderboardIn(hall)).not.toMatch(/(Ann|Bob) ·/);
  expect(hall.rows('SELECT user_id id, ranked FROM results')).toEqual([{ id: hall.bob.id, ranked: 0 }]);
});

test('a turn waits for the server’s timeout, and pings the player where the server asks', async () => {
  const hall = await openHall();
  await changeSetting(hall, 'Turn timeout', ['120']);
  await changeSetting(hall, 'Turn pings on');
  await seatAndStart(hall, [hall.ann, hall.bob]);
  await playStep(hall);
  await hall.pass(119_000, 17_000);
  expect(hall.discord.messages(hall.channel).flatMap((message) => message.pinged)).toEqual([hall.bob.id]);
  expect(spinsIn(hall)).toEqual([1, 0]);
  await hall.pass(1000);
  expect(textOf(hall.board())).toContain('**Bob** timed out');
});

test('with nobody there the game pauses, wakes at a press, and in the end expires as a loss', async () => {
  const hall = await hallWithGame({ board: 'classic' });
  await playStep(hall);
  await playStep(hall);
  await desertTable(hall);
  expect(textOf(hall.board())).toContain('Paused');
  await hall.pass(EXPIRE_AFTER_MS - TIMEOUT_MS);
  expect(spinsIn(hall)).toEqual([4, 4]);
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(spinsIn(hall)).toEqual([5, 4]);
  expect(textOf(hall.board())).not.toContain('Paused');

  await desertTable(hall);
  await hall.pass(EXPIRE_AFTER_MS);
  expect(textOf(hall.board())).toContain('expired');
  expect(await leaderboardIn(hall, 'overall')).toMatch(/(Ann|Bob) · \*\*[-−]1 point.*\n.*(Ann|Bob) · \*\*[-−]1 point/);
});

test.each(['chutes spin', 'chutes start'])('a long deserted table makes way for /%s', async (command) => {
  const hall = await hallWithGame({ board: 'classic' });
  await desertTable(hall);
  expectPrivate(await hall.run(hall.cat, command), /already on here.*nobody comes back in 5 minutes/s);
  await hall.pass(DESERTED_HOLD_MS);
  await hall.run(hall.cat, command);
  expect(tableIn(hall).hostId).toBe(hall.cat.id);
});

test("a newcomer's looks and presses neither wake a deserted table nor prolong it, and they hear how long is left", async () => {
  const hall = await hallWithGame({ board: 'classic' });
  await playStep(hall);
  await desertTable(hall);
  await hall.pass(3 * 60_000);
  expectPrivate(await hall.run(hall.cat, 'chutes show'), /nobody comes back in 2 minutes/);
  expect(textOf(hall.board())).toContain('Paused');
  await hall.press(hall.cat, hall.board(), 'Spin');
  await hall.press(hall.cat, hall.board(), 'Leave');
  // Bob holds a seat, but never spun.
  await hall.run(hall.bob, 'chutes show');
  await hall.pass(90_000 - CPU_PAUSE_MS);
  expectPrivate(await hall.run(hall.cat, 'chutes spin'), /nobody comes back in 30 seconds/);
  await hall.pass(30_000);
  expectPrivate(await hall.run(hall.cat, 'chutes show'), /you can start a new game here/);
  await hall.run(hall.cat, 'chutes spin');
  expect(tableIn(hall).hostId).toBe(hall.cat.id);
  expect(hall.rows('SELECT user_id id FROM results')).toEqual([{ id: hall.ann.id }]);
});

test('someone who played cannot keep a deserted table by looking at it', async () => {
  const hall = await hallWithGame({ board: 'classic' });
  await playStep(hall);
  await desertTable(hall);
  await hall.pass(DESERTED_HOLD_MS);
  await hall.run(hall.ann, 'chutes show');
  await hall.run(hall.cat, 'chutes start');
  expect(tableIn(hall).hostId).toBe(hall.cat.id);
});

test('a deserted table is not closed for a game that may not start', async () => {
  const hall = await hallWithGame({ board: 'classic' });
  await desertTable(hall);
  await hall.pass(DESERTED_HOLD_MS);
  await changeSetting(hall, 'Games that are on', ['gold']);
  expectPrivate(await hall.run(hall.cat, 'chutes start'), /switched off/);
  expect(statusIn(hall)).toBe('paused');
});

test('a lobby that nobody starts expires and counts for nothing', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'chutes start', { cpus: 1 });
  await hall.pass(TIMEOUT_MS + LOBBY_LIFE_MS, TIMEOUT_MS);
  expect(statusIn(hall)).toBe('finished');
  expect(textOf(hall.board())).toContain('closed before the game began');
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
});

test('lobby, play, end and rematch each leave nothing of the phase before', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'chutes start', { cpus: 1, moves: 'manual' });
  expect(labelsOf(hall.board())).toEqual([
    'Join',
    'Start',
    'Leave',
    'Choose your token',
    'Add CPU',
    'Remove CPU',
    'Party',
  ]);
  await hall.press(hall.bob, hall.board(), 'Join');
  await hall.press(hall.ann, hall.board(), 'Start');
  expect(labelsOf(hall.board())).toEqual(['Spin', 'Leave']);
  expect(textOf(hall.board())).not.toMatch(/Join|seats/);

  await playToEnd(hall);
  const finished = hall.board();
  expect(choicesOf(finished)).toEqual(['Rematch', 'Try a party', 'Clip']);
  expect(textOf(finished)).toMatch(/Standings.*wins in \d+ spins/s);
  expect(textOf(finished)).not.toMatch(/\.\d% ·|your spin|<t:/);

  const { message } = await hall.press(hall.bob, finished, 'Rematch');
  expect(textOf(message)).toMatch(/Move your own piece.*2 of 6 seats.*Bob.*CPU 1/s);
  expect(textOf(message)).not.toMatch(/Ann|Standings|Last round|wins/);
});
