// Each commit is a wait for the disk, so their number is held here.
import { expect, onTestFinished, test, vi } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess } from '../support/hunts.ts';

/** `commitsOf` counts those that wrote something: until the answer left, and in all. */
async function openCountingHall() {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  const { db } = hall.bot.hall.store;
  const changes = db.prepare('SELECT total_changes()').pluck();
  const statements = Object.getPrototypeOf(changes);
  const { run } = statements;
  let [commits, changed] = [0, changes.get()];
  const spy = vi.spyOn(statements, 'run').mockImplementation(function (...values) {
    const result = run.apply(this, values);
    if (this.database === db && !db.inTransaction && changes.get() !== changed)
      [commits, changed] = [commits + 1, changes.get()];
    return result;
  });
  // A batch ends after 25 ms of work, which a busy machine can take for a single call.
  const stopwatch = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => {
    spy.mockRestore();
    stopwatch.mockRestore();
  });

  async function commitsOf(act) {
    await hall.bot.settle();
    const before = commits;
    let untilShown;
    const stop = hall.discord.onMessage(() => {
      untilShown ??= commits - before;
    });
    await act();
    await hall.bot.settle();
    stop();
    return { untilShown, inAll: commits - before };
  }
  return { hall, commitsOf };
}

test("a command costs one commit before its answer, a new name included, and one for its message's id", async () => {
  const { hall, commitsOf } = await openCountingHall();
  expect(await commitsOf(() => guess(hall, hall.ann, [1, 1, 1]))).toEqual({ untilShown: 1, inAll: 2 });
  const renamed = hall.discord.addMember(hall.guild, { id: hall.ann.id, name: 'Anna' });
  expect(await commitsOf(() => guess(hall, renamed, [2, 2, 2]))).toEqual({ untilShown: 1, inAll: 2 });
  expect(hall.rows('SELECT name FROM players')).toEqual([{ name: 'Anna' }]);
});

test('a private board and a press cost one commit each, and looking costs none', async () => {
  const { hall, commitsOf } = await openCountingHall();
  expect(await commitsOf(() => hall.run(hall.ann, 'gold daily'))).toEqual({ untilShown: 1, inAll: 1 });
  await hall.run(hall.ann, 'chutes start');
  expect(await commitsOf(() => hall.press(hall.bob, hall.board(), 'Join'))).toEqual({ untilShown: 1, inAll: 1 });
  expect(await commitsOf(() => hall.run(hall.ann, 'leaderboard'))).toEqual({ untilShown: 0, inAll: 0 });
});

test('commands that arrive together share a commit, as do the timers and chores of one beat', async () => {
  const { hall, commitsOf } = await openCountingHall();
  const crowd = () => Promise.all([hall.ann, hall.bob, hall.cat, hall.mod].map((user) => guess(hall, user, [1, 1, 1])));
  expect((await commitsOf(crowd)).untilShown).toBe(1);
  await hall.run(hall.ann, 'chutes start');
  expect((await commitsOf(() => hall.pass(3_600_000))).untilShown).toBe(1);
});
