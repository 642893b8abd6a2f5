import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openServer, ROOM } from './support.ts';

const TOO_MANY = 'Closing: at most 1000 commands may wait for a reply.\n';

test('a line past the limit closes the connection before the line ends', async () => {
  const client = await (await openServer()).dial();
  expect(await client.ask('x'.repeat(256))).toBe('FAIL\n');
  client.socket.write(`ID\n${'x'.repeat(257)}`);
  expect(await client.read()).toBe('1\nClosing: a line may be at most 256 bytes.\n');
});

test.each(['LOOK', 'MAP', 'MOVE N', ''])(
  'a flood of %j gets one line and a close, and others play on',
  async (line) => {
    const server = await openServer();
    const [calm, flooder] = [await server.dial(), await server.dial()];
    flooder.socket.write(`${line}\n`.repeat(100_000));
    expect(await calm.ask('ID')).toBe('1\n');
    expect((await flooder.read()).match(/Closing.*/gs)).toEqual([TOO_MANY]);
    await expect.poll(() => server.raid.seats).toHaveLength(1);
  },
);

test('past its pace a client waits, while others are answered', async () => {
  const server = await openServer(ROOM, { limits: { commandsPerSecond: 0.001, burstCommands: 3 } });
  const [calm, hasty] = [await server.dial(), await server.dial()];
  hasty.socket.write('ID\n'.repeat(50));
  expect(await hasty.read(4)).toBe('2\n'.repeat(4));
  expect(await calm.ask('ID')).toBe('1\n');
  expect(await hasty.ask('ID\n'.repeat(1000), Infinity)).toBe(TOO_MANY);
});

test('a silent connection is closed, and its seat freed', async () => {
  const server = await openServer(ROOM, { limits: { idleMs: 100 } });
  expect(await (await server.dial()).read()).toBe('Closing: idle for 0.1 seconds.\n');
  expect(server.raid.seats).toEqual([]);
});

test.each([
  [{ connections: 2 }, 'Closing: the server is full, with 2 connections.\n'],
  [{ connectionsPerAddress: 2 }, 'Closing: one address may hold at most 2 connections.\n'],
])('with %j a third connection is turned away until one leaves', async (limits, words) => {
  const server = await openServer(ROOM, { limits });
  const [first] = [await server.dial(), await server.dial()];
  expect(await (await server.dial()).read()).toBe(words);
  await first.ask('QUIT', Infinity);
  await expect.poll(async () => (await server.dial()).ask('WIN')).toBe('Win: 2\n');
});

test('arbitrary bytes get FAIL or one closing line, and leave no seat behind', async () => {
  const server = await openServer();
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 2000, size: 'max' }), async (bytes) => {
      const client = await server.dial();
      // Telnet's commands begin with 255, and have their own answers.
      client.socket.end(bytes.filter((byte) => byte !== 255));
      expect(await client.read()).toMatch(/^(FAIL\n)*(Closing: a line may be at most 256 bytes\.\n)?$/);
      expect(server.raid.seats).toEqual([]);
    }),
    { seed: 40_004, numRuns: 60 },
  );
});

test("Telnet's commands cannot be sent for ever", async () => {
  const client = await (await openServer()).dial();
  client.socket.write(Buffer.concat([Buffer.of(255, 250), Buffer.alloc(20_000)]));
  expect(await client.read()).toBe("Closing: Telnet's commands may be at most 16384 bytes.\r\n");
});
