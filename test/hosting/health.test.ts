import { once } from 'node:events';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { createMonitor } from '../../src/cli/monitor.ts';
import { openHall } from '../support/hall.ts';

const WELL = [200, 'ok\n'];
const unwell = (cause) => [503, expect.stringContaining(cause)];

async function openMonitored(options) {
  const hall = await openHall(options);
  const server = createMonitor(() => hall.bot).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  async function health() {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/healthz`);
    return [response.status, await response.text()];
  }
  return Object.assign(hall, { health });
}

test.each([
  [{ fail: { status: 503 } }, 'status 503'],
  [{ fail: { status: 403, code: 40_333 } }, 'status 403'],
  [{ fail: { status: 401 } }, 'rejects the token'],
  [{ rateLimit: { retryAfterMs: 3_600_000 } }, 'rate-limiting'],
  [{ reset: true }, 'Cannot reach Discord'],
])('while every request meets %j, even an idle bot says so, and is well again afterwards', async (plan, cause) => {
  const hall = await openMonitored();
  expect(await hall.health()).toEqual(WELL);
  const fault = hall.discord.fault({ ...plan, times: Infinity });
  await hall.pass(1000);
  expect(await hall.health()).toEqual(unwell(cause));
  await hall.pass(3000, 1000);
  expect(hall.logs.find(({ level }) => level === 'warn').cause).toContain(cause);
  fault.release();
  await hall.pass(61_000);
  expect(await hall.health()).toEqual(WELL);
});

test('it is unwell while answers alone fail', async () => {
  const hall = await openMonitored();
  const fault = hall.discord.fault({ on: 'callback', times: Infinity, fail: { status: 502 } });
  for (const user of [hall.ann, hall.bob, hall.cat]) void hall.discord.run(user, hall.channel, 'help');
  await expect
    .poll(hall.health)
    .toEqual(unwell('Answers to commands and presses fail: Discord answers with status 502'));
  fault.release();
  await hall.run(hall.ann, 'help');
  expect(await hall.health()).toEqual(WELL);
});

test('it is unwell while the gateway is down', async () => {
  const hall = await openMonitored({ standIn: { resumeAddress: 'unavailable' } });
  hall.discord.dropGateway();
  await expect.poll(hall.health).toEqual(unwell("not connected to Discord's gateway"));
  hall.discord.settings.resumeAddress = 'well';
  await expect.poll(hall.health).toEqual(WELL);
});

test('it is unwell while the database cannot be written', async () => {
  const hall = await openMonitored();
  const holder = new Sqlite(hall.databasePath).exec('BEGIN IMMEDIATE');
  await hall.pass(2000);
  expect(await hall.health()).toEqual(unwell('The database cannot be written'));
  holder.close();
  await hall.pass(2000);
  hall.takeErrors();
  expect(await hall.health()).toEqual(WELL);
});

test('it is unwell where Discord sends the presses elsewhere', async () => {
  const hall = await openMonitored({ standIn: { interactionsEndpointUrl: 'https://example.org/hook' } });
  expect(await hall.health()).toEqual(unwell('Interactions Endpoint URL'));
});

test("one channel's refusals leave it well, and asking often makes one request a second", async () => {
  const hall = await openMonitored();
  hall.discord.denyBot(hall.channel, ['ViewChannel']);
  await hall.run(hall.ann, 'gold start');
  await hall.pass(1000);
  for (let asks = 0; asks < 5; asks++) expect(await hall.health()).toEqual(WELL);
  expect(hall.discord.requests.filter(({ route }) => route === 'user')).toHaveLength(1);
});
