import { expect, test } from 'vitest';
import { SERVER_ROUND_IDLE_MS } from '../../src/games/dungeon/rules/clock.ts';
import { BURST_STEPS, STEP_INTERVAL_MS } from '../../src/games/dungeon/rules/speed.ts';
import { hurried, ONE_STEP, openServer, ROOM, runExample, WON } from './support.ts';

/** Two seats, each beside the exit or one step further. */
const CROSS = 'win 0\n#.##\n.E..\n#.##\n';

test('the winning move gets the exact words and a close, and the next round starts', async () => {
  const server = await openServer(ONE_STEP);
  for (let round = 0; round < 3; round++) {
    const client = await server.dial();
    expect(await client.ask('ID\nMOVE W\nMOVE E\nLOOK', Infinity)).toBe(`1\nFAIL\n${WON}`);
  }
});

test('a loser gets one line naming the winner', async () => {
  const server = await openServer(CROSS, { now: hurried });
  const loser = await server.dial();
  expect(await loser.ask('ID')).toBe('1\n');
  // Wherever the loser stands, it is moved aside in the end.
  expect(await runExample(server.port)).toEqual({ code: 0, output: 'I escaped!\n' });
  expect(await loser.read()).toBe('Game over: Player 2 has won the game.\n');
});

test('a built-in bot that wins is named too', async () => {
  const client = await (await openServer(CROSS, { now: hurried, bots: 1, level: 'hard' })).dial();
  expect(await client.read()).toBe('Game over: Fox bot has won the game.\n');
});

test('commands work a byte at a time, many at once, and without a last line break', async () => {
  const client = await (await openServer()).dial();
  for (const letter of 'WIN\r\nHEL') await new Promise((sent) => client.socket.write(letter, sent));
  expect(await client.read(1)).toBe('Win: 2\n');
  client.socket.end(`LO\n${'ID\r\nwin\n'.repeat(150)}\nHELLO`);
  expect(await client.read()).toBe(`GOLD: 2\n${'1\nWin: 2\n'.repeat(150)}FAIL\nGOLD: 2\n`);
});

test('a move over the speed limit waits, holding back only the replies behind it', async () => {
  let time = 0;
  const server = await openServer('win 2\nG..E..G\n', { now: () => time });
  const [hasty, other] = [await server.dial(), await server.dial()];
  expect(await hasty.ask(`${'MOVE N\n'.repeat(BURST_STEPS + 1)}WIN`, BURST_STEPS)).toBe('FAIL\n'.repeat(BURST_STEPS));
  let rest;
  const reading = hasty.read(2).then((text) => (rest = text));
  for (let asked = 0; asked < 20; asked++) expect(await other.ask('ID')).toBe('2\n');
  expect(rest).toBeUndefined();
  time += STEP_INTERVAL_MS;
  expect(await reading).toBe('FAIL\nWin: 2\n');
});

test('every delayed move is made', async () => {
  const server = await openServer('win 1\nE.G\n');
  const client = await server.dial();
  const replies = await client.ask(`${'MOVE E\nMOVE W\n'.repeat(4)}QUIT`, Infinity);
  // Only the first can fail, from the east end.
  expect(replies.match(/SUCCESS|FAIL/g).slice(1)).toEqual(Array(7).fill('SUCCESS'));
});

test('a map five wide is padded, so that only a view has lines of five characters', async () => {
  const client = await (await openServer('win 1\n#####\n#G.E#\n#####\n')).dial();
  expect(await client.ask('MAP', 4)).toMatch(/^######\n#[GP][.P][EP]##\n######\n\n$/);
});

test('others show as P, and QUIT or a dropped connection frees only that seat', async () => {
  const server = await openServer();
  const [first, second, third] = [await server.dial(), await server.dial(), await server.dial()];
  const raiderCount = async () => (await third.ask('MAP', 7)).match(/P/g).length;
  expect(await raiderCount()).toBe(3);
  expect(await first.ask('QUIT\nID', Infinity)).toBe('');
  expect(await raiderCount()).toBe(2);
  second.socket.write('MOVE N\n'.repeat(900));
  await second.read(1);
  second.socket.destroy();
  await expect.poll(raiderCount).toBe(1);
  expect(await (await server.dial()).ask('ID')).toBe('4\n');
});

test('a join is refused only while the dungeon is full', async () => {
  const server = await openServer(ONE_STEP);
  const seated = await server.dial();
  expect(await (await server.dial()).read()).toBe('Closing: the dungeon is full, with 1 seat taken.\n');
  await seated.ask('QUIT', Infinity);
  expect(await (await server.dial()).ask('ID')).toBe('1\n');
});

test('looking alone does not hold a seat for ever', async () => {
  let time = 0;
  const client = await (await openServer(ROOM, { now: () => time })).dial();
  await client.ask('LOOK', 6);
  time += SERVER_ROUND_IDLE_MS + 1000;
  expect(await client.read()).toBe('Closing: you stood idle too long, and lost your seat.\n');
});

test('POS tells a program which P of the map it is, and it can name itself once', async () => {
  const server = await openServer(CROSS.replace('win 0', 'win 0\n#.##\n#.##'));
  const [first, second] = [await server.dial(), await server.dial()];
  for (const client of [first, second]) {
    const [, x, y] = /^POS: (\d+) (\d+)\n$/.exec(await client.ask('pos')).map(Number);
    const seat = Number(await client.ask('ID'));
    expect(y * 4 + x).toBe(server.raid.seats[seat - 1].at);
  }
  expect(await first.ask('MONSTER')).toBe('MONSTER: none\n');
  expect(await first.ask('NAME\nNAME \x1b\nname  Deep  Gold \nNAME Other', 4)).toBe('FAIL\nFAIL\nSUCCESS\nFAIL\n');
  expect(server.raid.seats.map(({ player }) => player.name)).toEqual(['Deep Gold', '']);
});

test("PuTTY's opening is declined option by option, and its lines end in CR LF", async () => {
  const client = await (await openServer()).dial();
  client.socket.setEncoding('latin1');
  const opening = [251, 31, 251, 32, 251, 24, 251, 39, 253, 1, 251, 3, 253, 3].flatMap((byte, index) =>
    index % 2 ? byte : [255, byte],
  );
  const windowSize = [255, 250, 31, 0, 80, 0, 10, 255, 240];
  for (const byte of [...opening, ...windowSize]) client.socket.write(Buffer.of(byte));
  const refusals = opening.map((byte) => ({ 251: 254, 253: 252 })[byte] ?? byte);
  expect(await client.ask('WIN\r')).toBe(`${Buffer.from(refusals).toString('latin1')}Win: 2\r\n`);
  client.socket.write('ID\r\0HELLO\r');
  expect(await client.read(2)).toBe('1\r\nGOLD: 2\r\n');
});
