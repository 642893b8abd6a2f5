// Time that players could not use does not count.
import { expect, onTestFinished, test, vi } from 'vitest';
import { textOf } from '../support/messages.ts';
import { raidBeside, tableOn, untilClocksRun, uptimeOf } from './hosts.ts';

const HOUR = 3_600_000;
const TURN_MS = 60_000;
const DOWN = { times: Infinity, fail: { status: 503 } };
const deadlineIn = (hall) => Number(/<t:(\d+):R>/.exec(textOf(hall.board()))[1]) * 1000;
const versionOf = (hall, id) => hall.bot.hall.referee.get(id).version;

test.each([
  ['a sleep that stops the steady clock', { passedMs: HOUR, steadyMs: -HOUR, wallMs: 0 }],
  ['a stopped process', { passedMs: HOUR, steadyMs: 0, wallMs: 0 }],
  ['a clock stepped ahead', { passedMs: 1, steadyMs: 0, wallMs: HOUR }],
  ['a clock stepped back', { passedMs: 1, steadyMs: 0, wallMs: -HOUR }],
  ['a clock stepped back a little', { passedMs: 1, steadyMs: 0, wallMs: -40_000 }],
])('%s costs nobody a turn, and the board then shows the true deadline', async (_what, { passedMs, ...skew }) => {
  let jumpAt = Infinity;
  const skewed = (now, ms) => () => now() + (now() > jumpAt ? ms : 0);
  const hall = await tableOn((now) => ({ now: skewed(now, skew.wallMs), steadyNow: skewed(now, skew.steadyMs) }));
  const [deadline, version] = [deadlineIn(hall), versionOf(hall, 1)];
  jumpAt = hall.now();
  await hall.pass(passedMs);
  await untilClocksRun(hall);
  await hall.pass(4000, 2000);
  expect(deadlineIn(hall) - deadline).toBeCloseTo(passedMs, -3.5);
  await hall.pass(TURN_MS - 6000, 2000);
  expect([versionOf(hall, 1), hall.rows('SELECT * FROM results')]).toEqual([version, []]);
  await hall.pass(4000, 2000);
  expect(versionOf(hall, 1)).toBeGreaterThan(version);
});

test("left to the machine's own clocks, the bot does not take a step for time that has passed", async () => {
  const hall = await tableOn(() => ({ now: undefined }), { at: new Date().toISOString() });
  const [uptimeMs, startedAt] = [uptimeOf(hall), performance.now()];
  const stepped = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + HOUR);
  onTestFinished(() => stepped.mockRestore());
  await hall.bot.settle();
  expect(hall.logs.map(({ msg }) => msg)).toContainEqual(expect.stringContaining('its clock was set'));
  expect(uptimeOf(hall) - uptimeMs).toBeLessThan(performance.now() - startedAt + 1000);
});

test('after a sleep the clocks wait until the gateway has shown that it is alive', async () => {
  const hall = await tableOn();
  const { WebSocket } = await import('ws');
  const deaf = vi.spyOn(WebSocket.prototype, 'send').mockImplementation(() => {});
  onTestFinished(() => deaf.mockRestore());
  const before = uptimeOf(hall);
  await hall.pass(HOUR);
  await hall.pass(10_000, 2000);
  expect([hall.bot.connection.isUp(), uptimeOf(hall)]).toEqual([true, before]);
  deaf.mockRestore();
  await hall.run(hall.cat, 'help');
  await untilClocksRun(hall);
});

test('a gateway that goes silent while a player thinks stops the clocks long before the turn is over', async () => {
  const hall = await tableOn();
  const { WebSocket } = await import('ws');
  const deaf = vi.spyOn(WebSocket.prototype, 'send').mockImplementation(() => {});
  onTestFinished(() => deaf.mockRestore());
  const [before, version] = [uptimeOf(hall), versionOf(hall, 1)];
  await hall.pass(TURN_MS + 10_000, 1000);
  expect([uptimeOf(hall) - before, versionOf(hall, 1)]).toEqual([8000, version]);
  expect(await hall.bot.troubles()).toEqual([expect.stringContaining('heartbeat')]);
  deaf.mockRestore();
  await hall.run(hall.cat, 'help');
  await untilClocksRun(hall);
});

test('while REST fails every clock stops within seconds, and afterwards games and boards go on by themselves', async () => {
  const hall = await tableOn((now) => ({ now }));
  const where = await raidBeside(hall);
  const [deadline, before, downAt] = [deadlineIn(hall), uptimeOf(hall), hall.now()];
  const outage = hall.discord.fault(DOWN);
  await hall.pass(6000, 1000);
  const [stoppedAt, raidVersion, { edits }] = [uptimeOf(hall), versionOf(hall, 2), hall.board(where)];
  await hall.pass(120_000, 10_000);
  expect([uptimeOf(hall), versionOf(hall, 2)]).toEqual([stoppedAt, raidVersion]);
  outage.release();
  await hall.pass(5000, 1000);
  expect(versionOf(hall, 2)).toBeGreaterThan(raidVersion);
  expect(hall.board(where).edits).toBeGreaterThan(edits);
  expect(deadlineIn(hall) - deadline).toBe(hall.now() - downAt - (uptimeOf(hall) - before));
});

test('an outage is noticed while a player thinks and nothing is being sent, but an idle bot sends nothing', async () => {
  const hall = await tableOn();
  const before = uptimeOf(hall);
  const outage = hall.discord.fault(DOWN);
  await hall.pass(20_000, 1000);
  expect(uptimeOf(hall) - before).toBe(7000);
  outage.release();
  hall.bot.hall.referee.close(1, 'stopped');
  await hall.pass(4000, 2000);
  const { length } = hall.discord.requests;
  await hall.pass(20_000, 2000);
  expect(hall.discord.requests).toHaveLength(length);
});

test("one channel's trouble stops its own game and no other, and that game then goes on with no press", async () => {
  const hall = await tableOn((now) => ({ now }));
  const where = await raidBeside(hall);
  const before = uptimeOf(hall);
  const trouble = hall.discord.fault({ ...DOWN, on: ({ body }) => JSON.stringify(body ?? '').includes('"act:2:') });
  await hall.pass(8000, 1000);
  const [raidVersion, tableVersion, { edits }] = [versionOf(hall, 2), versionOf(hall, 1), hall.board(where)];
  await hall.pass(TURN_MS, 2000);
  expect([uptimeOf(hall) - before, versionOf(hall, 2)]).toEqual([8000 + TURN_MS, raidVersion]);
  expect(versionOf(hall, 1)).toBeGreaterThan(tableVersion);
  trouble.release();
  await hall.pass(TURN_MS + 12_000, 4000);
  expect(hall.board(where).edits).toBeGreaterThan(edits);
  expect(versionOf(hall, 2)).toBeGreaterThan(raidVersion);
});

test("a turn does not run out behind a board that cannot show it, and the board's deadline is put right", async () => {
  const hall = await tableOn((now) => ({ now }));
  const trouble = hall.discord.fault({ ...DOWN, on: 'tokenEdit' });
  await hall.pass(TURN_MS);
  const version = versionOf(hall, 1);
  await hall.pass(2 * TURN_MS, 4000);
  expect(versionOf(hall, 1)).toBe(version);
  trouble.release();
  const { edits } = hall.board();
  while (hall.board().edits < edits + 2) await hall.pass(2000);
  const leftMs = deadlineIn(hall) - hall.now();
  expect(leftMs).toBeGreaterThan(TURN_MS - 10_000);
  await hall.pass(leftMs - 1000);
  expect(versionOf(hall, 1)).toBe(version);
  await hall.pass(2000);
  expect(versionOf(hall, 1)).toBe(version + 1);
});

test('slow and failing requests are no outage while others are answered', async () => {
  const hall = await tableOn((now) => ({ now }));
  await raidBeside(hall);
  const before = uptimeOf(hall);
  hall.discord.fault({ ...DOWN, on: ['user', 'tokenEdit'] });
  for (let second = 0; second < 10; second++) {
    await hall.run(hall.cat, 'help');
    await hall.pass(1000);
  }
  expect(uptimeOf(hall) - before).toBe(10_000);
});
