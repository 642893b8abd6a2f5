// Discord's global limit, and the queue of boards that waits under it.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BoardQueue } from '../../src/discord/boards/queue.ts';
import { GLOBAL_SLOTS, GlobalLimit } from '../../src/discord/rest/global-limit.ts';
import { seededRandom } from '../../src/games/random.ts';
import { openHall } from '../support/hall.ts';
import { Backlog, bunch, busiestSecond, postMessages } from './backlog.ts';
import { onHost } from './hosts.ts';

function backlogOf(hall) {
  const backlog = new Backlog(hall.databasePath);
  onTestFinished(() => void backlog.store.db.close());
  return backlog;
}

test("a 429 for the global limit holds back the bot's other requests too, for as long as it says", async () => {
  const hall = await openHall();
  const { rest } = hall.bot.hall.api;
  const readGuild = () => rest.request('GET', `/guilds/${hall.guild.id}`, { mostTries: 1 });
  hall.discord.fault({ on: ({ path }) => path.includes('/guilds/'), rateLimit: { retryAfterMs: 5000, global: true } });
  await expect(readGuild()).rejects.toMatchObject({ status: 429 });
  const before = hall.discord.requests.length;
  await expect(readGuild()).rejects.toMatchObject({ status: 429 });
  expect(hall.discord.requests.slice(before).filter(({ path }) => path.includes('/guilds/'))).toEqual([]);
  await hall.pass(5000);
  await expect(readGuild()).resolves.toMatchObject({ id: hall.guild.id });
});

function limitOnFakeTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return new GlobalLimit(() => Date.now());
}
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test.each([1, 3])(
  'whatever the lag, the limit lets all through in order and never 50 in a second (seed %i)',
  async (seed) => {
    const [limit, random] = [limitOnFakeTime(), seededRandom(seed)];
    const [begun, arrivals] = [[], []];
    for (let index = 0; index < 200; index++) {
      const send = async () => {
        begun.push(index);
        await wait(random.pick([0, random.int(0, 1500)]));
        arrivals.push({ authorized: true, at: Date.now() });
        await wait(random.pick([0, random.int(0, 300)]));
        if (index % 7 === 0) throw new Error('reset');
      };
      setTimeout(() => limit.pass(send).catch(() => {}), index * 5 * seed);
    }
    await vi.runAllTimersAsync();
    expect(begun).toEqual([...Array(200).keys()]);
    expect(busiestSecond(arrivals, new Map())).toBeLessThanOrEqual(GLOBAL_SLOTS);
  },
);

test('a request that times out at the limit is never sent, and takes no slot', async () => {
  const limit = limitOnFakeTime();
  const send = vi.fn(async () => {});
  await Promise.all(Array.from({ length: GLOBAL_SLOTS }, () => limit.pass(send)));
  const timeout = new AbortController();
  const late = limit.pass(send, timeout.signal);
  timeout.abort();
  await expect(late).rejects.toMatchObject({ name: 'AbortError' });
  expect(limit.hasRoom()).toBe(false);
  await vi.advanceTimersByTimeAsync(1010);
  await Promise.all(Array.from({ length: GLOBAL_SLOTS }, () => limit.pass(send)));
  expect(send).toHaveBeenCalledTimes(2 * GLOBAL_SLOTS);
});

test('the queue keeps its order through any changes of list, and passes over the parked while their route is busy', () => {
  const [queue, random] = [new BoardQueue(), seededRandom(1)];
  const isParked = new Map();
  for (let step = 0; step < 200; step++) {
    const [id, change, parks] = [random.int(1, 20), random.pick(['join', 'leave', 'setParked']), random.int(0, 2) > 0];
    queue[change](id, parks);
    if (change === 'leave') isParked.delete(id);
    else if (change === 'join') isParked.set(id, isParked.get(id) ?? false);
    else if (isParked.has(id)) isParked.set(id, parks);
    expect([...queue.walk(() => true)]).toEqual([...isParked.keys()]);
    expect([...queue.walk(() => false)]).toEqual([...isParked.keys()].filter((each) => !isParked.get(each)));
  }
});

test('boards that wait for the channel route go longest wait first, and a beat looks only at those at the front', async () => {
  const hall = await openHall();
  const messages = await postMessages(hall.discord, 20);
  const backlog = backlogOf(hall);
  backlog.stir(backlog.addBoards(messages));
  await hall.pass(1000);
  const walked = vi.spyOn(BoardQueue.prototype, 'setParked');
  onTestFinished(() => walked.mockRestore());
  await hall.bot.settle();
  expect(walked).not.toHaveBeenCalled();
  const rounds = [];
  for (let beat = 0; beat < 10; beat++) {
    await hall.pass(50);
    rounds.push(messages.map(({ messageId }) => hall.discord.message(messageId).edits).join(''));
  }
  for (const edited of rounds) expect(edited).toMatch(/^1+0*$/);
  expect([rounds[0].at(-1), rounds.at(-1)]).toEqual(['0', '1'.repeat(20)]);
});

test('boards, deletes of pings, other deletions and the ritual together stay under 50 a second when lag bunches them', async () => {
  const hall = await openHall({
    build: onHost(() => ({ now: undefined })),
    standIn: { now: Date.now, rateLimits: false },
  });
  const { discord } = hall;
  await hall.stop();
  const [boards, spares] = [await postMessages(discord, 50), await postMessages(discord, 30)];
  const backlog = backlogOf(hall);
  const [sessionId, ...others] = backlog.addBoards(boards);
  backlog.stir(others);
  backlog.addDeletions(spares.splice(0, 5));
  backlog.addRituals(discord, 15);
  for (const data of spares) {
    backlog.store.outbox.add({
      kind: 'ping',
      subject: `${sessionId}`,
      key: data.messageId,
      dueAt: 0,
      triedAt: 0,
      data,
    });
  }
  await hall.start();
  const from = discord.requests.length;
  const sent = () => discord.requests.slice(from);
  const heldUntil = await bunch(discord, () => sleep(700));
  await expect.poll(() => sent().length).toBeGreaterThan(60);
  expect(busiestSecond(sent(), heldUntil)).toBeLessThanOrEqual(50);
  expect(sent().map(({ route }) => route)).toEqual(
    expect.arrayContaining(['channelEdit', 'channelDelete', 'takeRole']),
  );
});
