// A whole night for 25 simulated people, through the real client, with Discord's lag and rate limits.
// Real processes are killed between two rounds and within one. The rest is played on a clock that the test moves.
import { expect, onTestFinished, test } from 'vitest';
import { callCrowd } from '../playground/crowd-support.ts';
import { openHall } from '../support/hall.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

/** Plays all of it in real time, which takes about nine minutes. */
const IS_UNABRIDGED = process.env.WHOLE_NIGHT === '1';
const DISCORDS_LAG = { minMs: 300, maxMs: 600 };
/** A moved clock waits for each answer, so there the lag is only enough to reorder presses. */
const BRIEF_LAG = { minMs: 0, maxMs: 10 };
/** The moved clock begins this far back, so that the machine's own is always later. */
const HEAD_START_MS = 10 * 60_000;

/** The bot's lives, each on the moved clock or in a process of its own, and what became of the presses in them. */
async function openEvening() {
  const hall = await openHall({ at: new Date(Date.now() - HEAD_START_MS).toISOString() });
  const { discord, channel } = hall;
  const presses = [];
  let life = { isReal: false };
  const counted =
    (action) =>
    async (...args) => {
      const madeIn = life;
      const outcome = await action(...args);
      if (madeIn && madeIn === life) presses.push({ ...outcome, isReal: madeIn.isReal });
      return outcome;
    };
  const hands = { ...discord, press: counted(discord.press) };
  const { crowd, members, playUntil } = callCrowd(hall, 24, { hands, also: [hall.ann] });
  let stopBeating = () => {};
  onTestFinished(() => stopBeating());

  async function end() {
    const ended = life;
    life = undefined;
    if (!ended?.isReal) return hall.stop();
    expect((await ended.process.kill('SIGKILL')).output).not.toMatch(/"level":"(error|fatal)"/);
  }

  async function beginProcess() {
    await end();
    Object.assign(discord.settings, { now: Date.now, lag: DISCORDS_LAG });
    discord.denyBot(channel, []);
    // They go on pressing while the bot is down.
    stopBeating();
    stopBeating = crowd.keepPlaying();
    const process = goldhall(['start'], { env: hall.settings, cwd: hall.folder });
    await process.printed(/Goldhall is ready/);
    life = { isReal: true, process };
  }

  async function beginMovedClock() {
    if (IS_UNABRIDGED) return beginProcess();
    stopBeating();
    await end();
    await hall.pass(discord.settings.now() - hall.now());
    Object.assign(discord.settings, { now: hall.now, lag: BRIEF_LAG });
    // Text boards, since minutes of pictures would be drawn in seconds.
    discord.denyBot(channel, ['AttachFiles']);
    await hall.start();
    life = { isReal: false };
  }

  const until = (isDone) =>
    life.isReal ? expect.poll(isDone, { timeout: 600_000, interval: 200 }).toBe(true) : playUntil(isDone, 900, 2000);
  return { hall, hands, members, presses, beginProcess, beginMovedClock, until };
}

test('25 people play a whole night across kills', { timeout: IS_UNABRIDGED ? 1_800_000 : 300_000 }, async () => {
  const { hall, hands, members, presses, beginProcess, beginMovedClock, until } = await openEvening();
  const { discord, channel } = hall;
  const night = () => hall.state('night');
  const rounds = () => hall.rows('SELECT id, game, round_number, status FROM sessions WHERE round_of NOT NULL');
  const shows = (pattern) => () => discord.messages(channel).some((message) => pattern.test(textOf(message)));
  const pressesMore = (count) => {
    const wanted = presses.length + count;
    return () => presses.length >= wanted;
  };

  await beginMovedClock();
  await hall.run(hall.ann, 'night start');
  await until(shows(/25 of 100/));
  await hands.press(hall.ann, hall.board(), 'Start');
  await until(shows(/Round 2 of 3: /));
  const soonAt = discord.settings.now() + 10_000;
  await until(() => discord.settings.now() >= soonAt);

  await beginProcess();
  await Promise.all(members.map((member) => hands.press(member, hall.board(), 'Scores')));
  expect([night().stage.is, rounds().length], 'the first kill is between two rounds').toEqual(['countdown', 1]);
  await beginProcess();
  await until(() => rounds().length === 2);
  await until(pressesMore(100));
  expect(rounds().at(-1).status, 'the second kill is within a round').toBe('running');
  await beginProcess();
  await until(pressesMore(50));
  await beginMovedClock();
  await until(() => labelsOf(hall.board()).includes('Again'));
  // Long enough for a replaced board to be deleted.
  const quietAt = discord.settings.now() + 6000;
  await until(() => discord.settings.now() >= quietAt);

  expect(presses.filter(({ answered }) => !answered)).toEqual([]);
  expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
  expect(rounds().map((round) => [round.round_number, round.status])).toEqual([1, 2, 3].map((n) => [n, 'finished']));
  expect(new Set(rounds().map(({ game }) => game)).size).toBe(3);
  expect(night().rounds.map(({ sessionIds, scores }) => [...sessionIds, scores.length])).toEqual(
    rounds().map(({ id }) => [id, 25]),
  );
  expect(hall.rows("SELECT 1 FROM results WHERE game = 'night' AND ranked")).toHaveLength(25);
  expect(discord.messages(channel).map(({ embeds }) => embeds[0]?.title)).toEqual([
    ...[1, 2, 3].map((round) => expect.stringContaining(`Round ${round}`)),
    expect.stringContaining('Game night'),
  ]);

  const slowestMs = Math.max(...presses.map(({ latencyMs }) => latencyMs));
  const inRealTime = presses.filter(({ isReal }) => isReal).length;
  console.log(`${presses.length} presses, ${inRealTime} of them in real time; the slowest took ${slowestMs} ms`);
  // 10015 is how the bot learns that a reply cut off by a kill never arrived.
  const broken = discord.violations.splice(0).filter(({ code }) => code !== 10015);
  expect(broken).toEqual([]);
});
