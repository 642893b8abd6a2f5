import { expect, onTestFinished, test, vi } from 'vitest';
import { gold } from '../../src/games/gold/game.ts';
import { openHall } from '../support/hall.ts';
import { guess } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';

const HOUR = 3_600_000;

async function openTextHall() {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  const { referee, store } = hall.bot.hall;
  let channelId = 0;
  /** Games with no board to draw. */
  function startHunts(count, scope, hostIdOf) {
    store.servers.changeSettings(scope, { privateSolo: true });
    return store.transaction(() =>
      Array.from({ length: count }, (_, index) => {
        const [place, host] = [
          { scope, channelId: `${++channelId}` },
          { id: hostIdOf(index), name: 'Host' },
        ];
        return referee.start({ game: gold, options: {}, place, host }).session.id;
      }),
    );
  }
  const start = async (user) => textOf((await hall.run(user, 'chutes start')).message);
  return { hall, referee, store, startHunts, start };
}

test('a person may start 25 games, and another once one has ended or been left alone for an hour', async () => {
  const { hall, referee, startHunts, start } = await openTextHall();
  const ids = Array.from({ length: 25 }, (_, server) => startHunts(1, `${server + 1}`, () => hall.ann.id)[0]);
  expect(await start(hall.ann)).toMatch(/You have 25 games going.*Finish one.*(1 hour|60 minutes)/);
  referee.close(ids[0], 'stopped');
  await guess(hall, hall.ann, [1, 1, 1]);
  expect(await start(hall.ann)).toContain('25 games');
  await hall.pass(HOUR);
  expect(await start(hall.ann)).not.toContain('25 games');
  expect(hall.rows('SELECT id FROM sessions WHERE ended_at IS NULL')).toHaveLength(26);
});

test('a server may hold 1,000 games; at the limit they play on, and a night still begins its round', async () => {
  const { hall, startHunts, start } = await openTextHall();
  const night = (await hall.run(hall.ann, 'night start')).message;
  await hall.press(hall.bob, night, 'Join');
  startHunts(999, hall.guild.id, (index) => `${10n ** 17n + BigInt(index)}`);
  expect(await start(hall.cat)).toMatch(/limit of 1,?000 games.*\/settings/);
  await hall.press(hall.ann, night, 'Start');
  await hall.pass(60_000, 10_000);
  expect(hall.rows('SELECT id FROM sessions WHERE round_of NOT NULL')).toHaveLength(1);
});

test("ticks go in slices of time, and one server's backlog does not keep another's game waiting", async () => {
  const { referee, store, startHunts } = await openTextHall();
  const greedy = startHunts(10, '1', (index) => `${10n ** 17n + BigInt(index)}`);
  const [modest] = startHunts(1, '2', () => `${10n ** 17n}`);
  store.db.exec('UPDATE sessions SET due_at = id - 100');
  const ticked = [];
  referee.onChange(({ id }) => ticked.push(id));
  let spentMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (spentMs += 4));
  onTestFinished(() => clock.mockRestore());
  expect(referee.tickDue()).toBe(true);
  clock.mockRestore();
  expect(ticked).toEqual([greedy[0], modest, greedy[1]]);
});
