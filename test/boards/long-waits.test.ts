// The library keeps rate limits by the wall clock, so one noted before the clock is set back looks as much longer.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failureOf } from '../../src/discord/rest/errors.ts';
import { createRest } from '../../src/discord/rest/pipeline.ts';
import { createClock } from '../../src/runtime/clock.ts';
import { createLog } from '../../src/runtime/log.ts';

const SPENT = { 'X-RateLimit-Limit': '5', 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': '0.05' };

async function restWithSpentLimits() {
  const server = createServer((_request, response) => response.writeHead(204, SPENT).end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const rest = createRest(`http://127.0.0.1:${server.address().port}`, 'token', createClock({}, createLog('silent')));
  onTestFinished(rest.close);
  return rest;
}

test.each([
  ['POST', '/channels/100000000000000000/messages'],
  ['DELETE', '/channels/100000000000000000/messages/900000000000000000'],
])(
  'a %s in a channel waits out a short limit, but not an hour that the clock was set back by',
  async (method, path) => {
    const rest = await restWithSpentLimits();
    await rest.request(method, path);
    const { now } = Date;
    const hourAhead = vi.spyOn(Date, 'now');
    onTestFinished(() => hourAhead.mockRestore());
    hourAhead.mockImplementation(() => now() + 3_600_000);
    await rest.request(method, path);
    hourAhead.mockRestore();
    expect(await rest.request(method, path).catch(failureOf)).toBe('tryLater');
  },
);
