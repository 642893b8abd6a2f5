// The library keeps rate limits by the wall clock, so one noted before the clock is set back looks as much longer.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { REST } from '@discordjs/rest';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restOptions } from '../../src/discord/connection/api.ts';
import { classify } from '../../src/discord/connection/failures.ts';

const SPENT = { 'X-RateLimit-Limit': '5', 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': '0.05' };

async function restWithSpentLimits() {
  const server = createServer((_request, response) => response.writeHead(204, SPENT).end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const unswept = { hashSweepInterval: 0, handlerSweepInterval: 0 };
  return new REST({ ...restOptions(`http://127.0.0.1:${server.address().port}`), ...unswept }).setToken('token');
}

test.each([
  ['post', '/channels/100000000000000000/messages'],
  ['delete', '/channels/100000000000000000/messages/900000000000000000'],
])(
  'a %s in a channel waits out a short limit, but not an hour that the clock was set back by',
  async (method, path) => {
    const rest = await restWithSpentLimits();
    await rest[method](path);
    const { now } = Date;
    const hourAhead = vi.spyOn(Date, 'now');
    onTestFinished(() => hourAhead.mockRestore());
    hourAhead.mockImplementation(() => now() + 3_600_000);
    await rest[method](path);
    hourAhead.mockRestore();
    expect(await rest[method](path).catch(classify)).toBe('passing');
  },
);
