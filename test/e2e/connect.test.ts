import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { forgetPerson } from '../../src/features/privacy/forgetting.ts';
import { dungeon } from '../../src/games/dungeon/game.ts';
import { decide } from '../../src/games/dungeon/rules/bot.ts';
import { PAUSE_AFTER_MS } from '../../src/games/dungeon/rules/clock.ts';
import { isProgram, isWon, phaseOf } from '../../src/games/dungeon/rules/queries.ts';
import { knowledgeOf } from '../../src/games/dungeon/rules/sight.ts';
import { EMPTY_MEMORY } from '../../src/games/dungeon/rules/state.ts';
import { ARROWS } from '../../src/games/dungeon/view/pad.ts';
import { seededRandom } from '../../src/games/random.ts';
import { isHuman, seated } from '../../src/games/table/seats.ts';
import { playAsBot } from '../../src/protocol/client/bot.ts';
import { connectTo } from '../../src/protocol/client/link.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { withoutNames, withoutPerson } from '../../src/referee/people.ts';
import { dialRaw, listenForTest, ROOM, runExample } from '../protocol/support.ts';
import { openHall } from '../support/hall.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

const dice = seededRandom(1);
const env = { DUNGEON_PORT: '0' };
const BAD_CODE = 'Closing: that code is wrong, used or expired. Get another with /dungeon connect.\n';
const programsIn = (hall) => hall.state('dungeon').seats.filter(isProgram);

async function openLobby(options = {}, values = { map: 'caverns', bots: 0 }) {
  const hall = await openHall({ env, ...options });
  await hall.run(hall.ann, 'dungeon start', values);
  return hall;
}

async function openRaid(options, values) {
  const hall = await openLobby(options, values);
  await hall.press(hall.ann, hall.board(), 'Start');
  return hall;
}

async function invite(hall, user = hall.ann) {
  const { message } = await hall.run(user, 'dungeon connect');
  expect(isPrivate(message)).toBe(true);
  const [, port, code] = textOf(message).match(/--port (\d+) --code (\w+)/);
  return { port: Number(port), code };
}

async function knock({ port, code }) {
  const client = await dialRaw(port);
  return { ...client, reply: await client.ask(`JOIN ${code}`) };
}

function nextPress(raid, raider) {
  const { direction } = decide(knowledgeOf(raid, raider), 'hard', EMPTY_MEMORY, dice);
  return ARROWS[direction ?? 'N'];
}

test('without DUNGEON_PORT, or without a raid, there is no code', async () => {
  const off = await openLobby({ env: {} });
  expect(textOf((await off.run(off.ann, 'dungeon connect')).message)).toContain('DUNGEON_PORT');
  const empty = await openHall({ env });
  expect(textOf((await empty.run(empty.ann, 'dungeon connect')).message)).toContain('no raid for you in this channel');
});

test("a code's life is given in words, since a countdown stands still on a phone", async () => {
  const hall = await openLobby();
  expect(textOf((await hall.run(hall.ann, 'dungeon connect')).message)).toMatch(/for \d+ minutes: until <t:\d+:t>/);
});

test.each([
  ['games.example.org:123', /`games\.example\.org:123`.*--host games\.example\.org --port 123 /s],
  ['[2001:db8::1]', /`\[2001:db8::1\]:\d+`.*--host 2001:db8::1 --port \d+ /s],
])('players are told the public address %s', async (address, pattern) => {
  const hall = await openLobby({ env: { ...env, DUNGEON_PUBLIC_ADDRESS: address } });
  expect(textOf((await hall.run(hall.ann, 'dungeon connect')).message)).toMatch(pattern);
});

test('a taken DUNGEON_PORT stops the start with a plain message', async () => {
  const port = await listenForTest(createServer());
  const opening = openHall({ env: { DUNGEON_PORT: String(port) } });
  await expect(opening).rejects.toThrow(`Port ${port} is taken. Choose another with DUNGEON_PORT.`);
});

test("a code seats the caller's bot under the raid's fog, until it hangs up", async () => {
  const hall = await openRaid();
  const client = await knock(await invite(hall, hall.bob));
  expect(client.reply).toBe("Welcome: you are Bob's bot, the Toad on the board.\n");
  const { fogged, width } = hall.state('dungeon');
  const map = (await client.ask('MAP', fogged.length / width + 1)).replaceAll('\n', '');
  expect([...map].filter((tile, place) => tile !== fogged[place])).toEqual(['P', 'P']);
  expect(map).toContain('XXXXX');
  await hall.pass(3000);
  expect(textOf(hall.board())).toContain("Bob's bot");
  client.socket.resetAndDestroy();
  await expect.poll(() => programsIn(hall)).toEqual([]);
});

test('a used, an expired and a made-up code get the same line, and a command gets no more', async () => {
  const hall = await openRaid();
  const [used, expired] = [await invite(hall), await invite(hall)];
  const replies = await Promise.all([knock(used), knock(used)]);
  expect(replies.map(({ reply }) => reply).sort()).toEqual([BAD_CODE, expect.stringMatching(/^Welcome/)]);
  await hall.pass(LIMITS.codeLifeMs);
  expect([(await knock(expired)).reply, (await knock({ ...used, code: 'GUESS' })).reply]).toEqual([BAD_CODE, BAD_CODE]);
  expect(await (await dialRaw(used.port)).ask('MAP\nLOOK', Infinity)).toBe(
    'Closing: the first line must be JOIN and a code from /dungeon connect.\n',
  );
  expect(JSON.stringify(hall.logs)).not.toContain(used.code);
});

test('wrong codes shut an address out for a while, on connections opened earlier too', async () => {
  const hall = await openRaid();
  const good = await invite(hall);
  const early = await dialRaw(good.port);
  for (let tries = 0; tries < LIMITS.wrongCodes; tries++) {
    expect((await knock({ ...good, code: tries })).reply).toBe(BAD_CODE);
  }
  expect(await early.ask(`JOIN ${good.code}`, Infinity)).toBe(
    'Closing: too many wrong codes. Try again in 5 minutes.\n',
  );
  await hall.pass(LIMITS.wrongCodeWindowMs);
  expect((await knock(await invite(hall))).reply).toMatch(/^Welcome/);
});

test('one person holds three codes and seats three programs, and a code that found no seat stays good', async () => {
  const hall = await openRaid();
  const [oldest, ...three] = [await invite(hall), await invite(hall), await invite(hall), await invite(hall)];
  expect((await knock(oldest)).reply).toBe(BAD_CODE);
  const [first] = await Promise.all(three.map(knock));
  const fourth = await invite(hall);
  expect((await knock(fourth)).reply).toBe('Closing: one person may bring at most 3 programs.\n');
  await first.ask('QUIT', Infinity);
  expect((await knock(fourth)).reply).toMatch(/^Welcome/);
});

test('in a lobby, an overlong line behind a waiting command closes the connection at once', async () => {
  const program = await knock(await invite(await openLobby()));
  program.socket.write(`HELLO\n${'A'.repeat(300)}`);
  expect(await program.read()).toBe('Closing: a line may be at most 256 bytes.\n');
});

test('in a lobby commands wait for Start, and a program that hangs up meanwhile keeps no seat', async () => {
  const hall = await openLobby();
  const [patient, gone] = [await knock(await invite(hall)), await knock(await invite(hall))];
  expect(await patient.ask('ID\nWIN\nLOOK')).toBe('2\n');
  gone.socket.end('LOOK\n');
  expect(await gone.read()).toBe('Closing: your input ended before the raid began.\n');
  expect(programsIn(hall)).toHaveLength(1);
  await hall.press(hall.ann, hall.board(), 'Start');
  expect(await patient.read(7)).toMatch(/^Win: \d+\n(.{5}\n){5}\n$/);
});

test('a raid that is ended closes its programs, and voids its codes', async () => {
  const hall = await openRaid();
  const [client, late] = [await knock(await invite(hall)), await invite(hall)];
  hall.bot.hall.referee.close(hall.rows('SELECT id FROM sessions')[0].id, 'stopped');
  await hall.run(hall.ann, 'dungeon start');
  expect([await client.read(), (await knock(late)).reply]).toEqual(Array(2).fill('Game over: the raid has ended.\n'));
});

test.each([
  ['in the bot', (hall) => forgetPerson(hall.bot.hall.store, hall.bot.hall.referee, hall.bob.id)],
  ['by another process', (hall) => goldhall(['forget', hall.bob.id], { env: hall.settings }).exited],
])("deleting a person's data %s closes their program and voids their codes", async (_, forget) => {
  const hall = await openRaid();
  const [client, spare] = [await knock(await invite(hall, hall.bob)), await invite(hall, hall.bob)];
  await forget(hall);
  await hall.pass(1000);
  expect(await client.read()).toBe('Closing: your seat was taken out of the raid.\n');
  expect((await knock(spare)).reply).toBe(BAD_CODE);
  expect(JSON.stringify(hall.state('dungeon'))).not.toContain('Bob');
});

test('while nothing can be saved, a move waits and a dropped seat is freed later', async () => {
  const hall = await openRaid();
  const [mover, leaver] = [await knock(await invite(hall)), await knock(await invite(hall))];
  const { db } = hall.bot.hall.store;
  db.pragma('query_only = ON');
  mover.socket.write('PICKUP\nID\n');
  await leaver.ask('QUIT', Infinity);
  await expect.poll(() => JSON.stringify(hall.logs)).toContain('move could not be saved');
  db.pragma('query_only = OFF');
  expect(await mover.read(3)).toMatch(/^(FAIL|GOLD: \d+)\n.*\n2\n$/);
  await hall.pass(1000);
  expect(programsIn(hall).map(({ seat }) => seat)).toEqual([2]);
});

test("the built-in bot wins over the wire under a raid's fog, which earns its owner nothing", async () => {
  const hall = await openRaid({}, { map: 'cellar', bots: 0 });
  const { port, code } = await invite(hall, hall.bob);
  const link = await connectTo('127.0.0.1', port);
  await link.join(code);
  const wait = async () => {
    await hall.run(hall.ann, 'dungeon pickup');
    await hall.pass(700);
  };
  await expect(playAsBot(link, { level: 'hard', random: seededRandom(1), say() {}, wait })).rejects.toThrow('have won');
  expect(hall.rows('SELECT user_id id, ending FROM results')).toEqual([{ id: hall.ann.id, ending: 'lost' }]);
});

test('someone who only watches their program starts the raid without a seat, at no cost', async () => {
  const hall = await openLobby({}, { map: 'cellar', bots: 1 });
  expect(textOf((await hall.run(hall.ann, 'dungeon connect')).message)).toMatch(/To only watch.*Leave.*Start/);
  const client = await knock(await invite(hall));
  await hall.press(hall.ann, hall.board(), 'Leave');
  expect(textOf((await hall.press(hall.bob, hall.board(), 'Start')).message)).toContain('not in this raid');
  await hall.press(hall.ann, hall.board(), 'Start');
  expect(await client.ask('WIN')).toBe('Win: 4\n');
  expect(textOf((await hall.run(hall.bob, 'dungeon connect')).message)).not.toContain('To only watch');
  expect(hall.state('dungeon').seats.filter(isHuman)).toEqual([]);
  await client.ask('QUIT', Infinity);
  expect(hall.rows('SELECT status FROM sessions')).toEqual([{ status: 'finished' }]);
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
});

test('a stop tells programs and frees their seats, without waking a paused raid', async () => {
  const hall = await openRaid();
  const client = await knock(await invite(hall));
  await hall.pass(PAUSE_AFTER_MS + 1000);
  await hall.stop();
  expect(await client.read()).toBe('Closing: the server is stopping.\n');
  expect([programsIn(hall), hall.rows('SELECT status FROM sessions')]).toEqual([[], [{ status: 'paused' }]]);
});

test('seats left by kill -9 are freed at the next start, even with the port off', async () => {
  const hall = await openRaid({ realTime: true });
  await knock(await invite(hall));
  await hall.kill();
  expect(programsIn(hall)).toHaveLength(1);
  delete hall.settings.DUNGEON_PORT;
  await hall.takeOver();
  expect(hall.state('dungeon')).toMatchObject({ hasBegun: true, end: null, seats: [{ player: { id: hall.ann.id } }] });
});

test('goldhall dungeon join takes a code, and fails plainly on a used one', async () => {
  const hall = await openRaid();
  const { port, code } = await invite(hall);
  const join = () => {
    const client = goldhall(['dungeon', 'join', '--port', String(port), '--code', code.toLowerCase()]);
    client.child.stdin.end('ID\n');
    return client.exited;
  };
  expect(await join()).toEqual({ code: 0, output: expect.stringMatching(/^2$/m) });
  expect(await join()).toEqual({ code: 1, output: BAD_CODE });
});

test('a person, a built-in bot and the example program finish one raid together', async () => {
  const file = { filename: 'room.txt', bytes: Buffer.from(ROOM) };
  const hall = await openLobby({}, { file, mode: 'team', bots: 1, level: 'hard' });
  const { port, code } = await invite(hall);
  const example = runExample(port, code);
  await expect.poll(() => programsIn(hall)).toHaveLength(1);
  await hall.press(hall.ann, hall.board(), 'Start');

  for (let raid = hall.state('dungeon'); phaseOf(raid) === 'raid'; raid = hall.state('dungeon')) {
    const [ann] = seated(raid);
    const program = seated(raid).at(-1);
    if (ann.escapedAt === undefined) await hall.press(hall.ann, hall.board(), nextPress(raid, ann));
    await hall.pass(1000);
    // The program runs on real time, so the test's clock waits for its step.
    const hasKeptUp = ({ end, seats }) =>
      end !== null || seats.at(-1).escapedAt !== undefined || seats.at(-1).restedAt > program.restedAt;
    await expect.poll(() => hasKeptUp(hall.state('dungeon'))).toBe(true);
  }

  const raid = hall.state('dungeon');
  expect(isWon(raid)).toBe(true);
  expect(seated(raid).map(({ player }) => player.id.split(':')[0])).toEqual([hall.ann.id, 'cpu', 'program']);
  expect(await example).toEqual({ code: 0, output: expect.stringContaining('I escaped!') });
  await hall.pass(3000);
  expect(labelsOf(hall.board())).toContain('Rematch');
  expect(hall.rows('SELECT user_id id FROM results')).toEqual([{ id: hall.ann.id }]);
});

test("a program's name shows as text beside its owner's, even through Telnet, and goes when the owner is deleted", async () => {
  const hall = await openLobby();
  const { port, code } = await invite(hall);
  const client = await dialRaw(port);
  client.socket.write(Buffer.of(255, 241));
  expect(await client.ask(`JOIN ${code}\r\0NAME *Zip*\r`, 2)).toMatch(/^Welcome: .*\r\nSUCCESS\r\n$/);
  await hall.pass(3000);
  expect(textOf(hall.board())).toContain("\\*Zip\\* (Ann's bot)");
  const finished = { ...hall.state('dungeon'), end: 'played' };
  const afterLeaving = { ...finished, seats: [], log: [{ kind: 'left', who: programsIn(hall)[0] }] };
  for (const raid of [finished, afterLeaving])
    expect(dungeon.movesOf(raid, hall.ann.id).programNames).toEqual(['*Zip*']);
  for (const without of [withoutPerson(finished, hall.ann.id, 'gone:1'), withoutNames(finished, 'Someone')]) {
    expect(JSON.stringify(without)).not.toContain('Zip');
  }
});

test("a raid full of programs with the worst names fits Discord's limits", async () => {
  const hall = await openLobby({}, { bots: 0 });
  for (let count = 0; count < 8; count++) {
    const owner = hall.discord.addMember(hall.guild, { name: '*'.repeat(32) });
    for (let each = 0; each < 3; each++) await (await knock(await invite(hall, owner))).ask(`NAME ${'_'.repeat(200)}`);
  }
  await hall.press(hall.ann, hall.board(), 'Start');
  await hall.pass(3000);
  expect(programsIn(hall).map(({ player }) => player.name.length)).toEqual(new Array(24).fill(20));
  for (const name of ['dungeon show', 'dungeon map', 'dungeon look'])
    expect(textOf((await hall.run(hall.ann, name)).message)).toContain('gold');
});
