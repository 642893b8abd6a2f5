import { afterEach, describe, expect, test, vi } from 'vitest';
import { createLateness } from '../../src/discord/interactions/reply.ts';
import { mayMissDeadline } from '../../src/pictures/headroom.ts';
import { snowflakeAt } from '../../src/playground/stand-in/snowflake.ts';
import { checkUplink, SimulatedUplink } from '../../src/playground/stand-in/uplink.ts';
import { openLine } from './line.ts';

const DEADLINE_MS = 3000;

afterEach(() => void vi.useRealTimers());

describe.each([
  { roundTripMs: 0, isFair: true },
  { roundTripMs: 300, isFair: false },
  { roundTripMs: 300, isFair: true },
])('from a cold start, $roundTripMs ms away (shared evenly: $isFair)', (distance) => {
  test('10 Mbit/s answers 12 presses a second in time, 9 in 10 with a picture', async () => {
    const { worstMs, share } = await openLine({ ...distance, megabitsASecond: 10 }).play(12, 15);
    expect(worstMs).toBeLessThan(DEADLINE_MS);
    expect(share).toBeGreaterThanOrEqual(0.9);
  });

  test.each([
    { megabitsASecond: 10, rate: 100, seconds: 6, calmRate: 12 },
    { megabitsASecond: 1, rate: 5, seconds: 30, calmRate: 1 },
  ])(
    '$megabitsASecond Mbit/s answers $rate a second in time, with steady boards, and pictures come back after',
    async ({ megabitsASecond, rate, seconds, calmRate }) => {
      const { play } = openLine({ ...distance, megabitsASecond });
      const rush = await play(rate, seconds, { gap: 3 });
      expect(rush.worstMs).toBeLessThan(DEADLINE_MS);
      expect(rush.share).toBeGreaterThan(0.02);
      expect(rush.share).toBeLessThan(0.5);
      expect(rush.mostSwitches).toBeLessThanOrEqual(3);
      expect((await play(calmRate, 15)).boards.filter((marks) => !/^t{0,10}P+$/.test(marks))).toEqual([]);
    },
  );
});

test.each([false, true])(
  'a wide line that narrows to 1 Mbit/s unwarned makes nobody late (shared: %s)',
  async (isFair) => {
    const line = { megabitsASecond: 1000, roundTripMs: 0, isFair };
    const { play, uplink } = openLine(line);
    await Promise.all([1, 2, 3, 4].map(() => uplink.carry(60_000, async () => {})));
    Object.assign(line, { megabitsASecond: 1, roundTripMs: 300 });
    expect((await play(5, 9, { gap: 3 })).worstMs).toBeLessThan(DEADLINE_MS);
  },
);

test('edits, which have no deadline, do not fill the line against answers', async () => {
  const { play } = openLine({ megabitsASecond: 1, roundTripMs: 100 });
  const { worstMs } = await play(8, 20, { gap: 3, optionsOf: (board) => ({ isEdit: board % 8 > 0 }) });
  expect(worstMs).toBeLessThan(DEADLINE_MS);
});

test('the same picture goes with time in hand, and gives way to text with little', async () => {
  const { frame } = openLine({ megabitsASecond: 1, roundTripMs: 100 });
  expect(await frame('a')).toMatchObject({ mark: 'P' });
  const hurried = await frame('a', { lateMs: 2300 });
  expect(hurried.mark).toBe('t');
  expect(hurried.tookMs).toBeLessThan(DEADLINE_MS);
});

test('a wide line to a slow Discord is not taken for a narrow one', async () => {
  const { play } = openLine({ megabitsASecond: 100, roundTripMs: 50, discordMs: 700 });
  await play(20, 15);
  expect((await play(20, 5)).share).toBe(1);
});

test('one slow answer costs the next frame nothing', async () => {
  const line = { megabitsASecond: 10, roundTripMs: 50, discordMs: 0 };
  const { frame } = openLine(line);
  await frame('a');
  line.discordMs = 8000;
  await frame('a');
  expect(await frame('a')).toMatchObject({ mark: 'P' });
});

test('a line too slow for any picture gets text, and is tried again until it has mended', async () => {
  const line = { megabitsASecond: 0.15, roundTripMs: 50 };
  const { play, uplink } = openLine(line);
  expect((await play(1, 18, { gap: 1 })).boards).toEqual([expect.stringMatching(/^P{1,2}t+$/)]);
  expect(mayMissDeadline(uplink, DEADLINE_MS)).toBe(true);
  line.megabitsASecond = 10;
  expect((await play(1, 60)).boards).toEqual([expect.stringMatching(/^t*P{20,}$/)]);
});

test('a request that is overtaken, or that fails, fills the line no more', async () => {
  const { uplink, frame } = openLine({ megabitsASecond: 10, roundTripMs: 0 });
  await expect(uplink.carry(60_000, () => Promise.reject(new Error('Reset')))).rejects.toThrow('Reset');
  void uplink.carry(60_000, () => new Promise(() => {}));
  expect(uplink.bytesUnderWay).toBe(60_000);
  vi.advanceTimersByTime(1000);
  await frame('a');
  expect(uplink.bytesUnderWay).toBe(0);
});

test("lateness is measured from the promptest interaction, however wrong the host's clock", () => {
  const discordAt = 2e12;
  let skewMs = 600_000;
  const latenessOf = createLateness(() => discordAt + skewMs);
  const ages = [40, 40, 1540, 40].map((ageMs) => latenessOf(snowflakeAt(discordAt - ageMs)));
  expect(ages).toEqual([0, 0, 1500, 0]);
  for (const stepMs of [3_600_000, -7_200_000]) {
    skewMs += stepMs;
    expect(latenessOf(snowflakeAt(discordAt))).toBe(0);
  }
});

test.each([
  [false, [350, 450]],
  [true, [450, 450]],
])("the stand-in's line is shared (evenly: %s), and only a new connection pays a handshake", async (isFair, times) => {
  vi.useFakeTimers();
  const [wire, connection] = [new SimulatedUplink(), {}];
  const timeOf = async (on) => {
    const from = performance.now();
    // With its headers, this takes 100 ms at 1 Mbit/s.
    await wire.carry({ megabitsASecond: 1, roundTripMs: 100, isFair }, on, 11_519);
    return performance.now() - from;
  };
  const all = Promise.all([timeOf(connection), timeOf({})]).then(async (both) => [...both, await timeOf(connection)]);
  await vi.runAllTimersAsync();
  expect(await all).toEqual([...times, 150]);
});

test('a line with no width, or a negative distance, is refused in words', () => {
  expect(() => checkUplink({ megabitsASecond: 0, roundTripMs: 0 })).toThrow(/megabitsASecond above 0/);
  expect(() => checkUplink({ megabitsASecond: 1, roundTripMs: -1 })).toThrow(/roundTripMs of 0 or more/);
});

test('a picture that waits for its acknowledgement keeps its room, and none behind it is acknowledged first', async () => {
  const { uplink } = openLine({ megabitsASecond: 10, roundTripMs: 0 });
  expect(mayMissDeadline(uplink, 1000)).toBe(true);
  const waiting = uplink.reserveWhile(60_000, () => Promise.reject(new Error('Late')));
  expect([uplink.bytesUnderWay, mayMissDeadline(uplink, 1000)]).toEqual([60_000, false]);
  await expect(waiting).rejects.toThrow('Late');
  expect([uplink.bytesUnderWay, uplink.picturesUnderWay]).toEqual([0, 0]);
});
