// The playground as `npm start` runs it.
import { createServer } from 'node:net';
import getPort, { portNumbers } from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../src/runtime/listen.ts';
import { daysAhead, openTab } from '../playground/tab.ts';
import { scratchFolder } from '../support/folders.ts';
import { controlsOf, textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

async function start(cwd, port = '0', env = {}) {
  const bot = goldhall(['start'], { cwd, env: { PLAYGROUND_PORT: port, ...env } });
  const [pageUrl] = await bot.printed(/(?<=Play at )http:\/\/127\.0\.0\.1:\d+\S*/);
  return { bot, tab: await openTab({ pageUrl }) };
}

test('skipped days reach the bot, cost no game in play, and are not undone by a kill', async () => {
  const cwd = scratchFolder();
  const { bot, tab } = await start(cwd);
  const run = async (name, values = {}, on = tab) => {
    await on.ask({ kind: 'run', name, values });
    return on.newest('message').message;
  };
  const dateOfDaily = async (on) => textOf(await run('gold daily', {}, on)).match(/\d+ \w+ \d{4}/)[0];
  // A hunt that is left for a day counts as given up.
  const board = await run('gold guess', { x: 1, y: 2, z: 3 });
  for (const _day of [1, 2]) await tab.ask({ kind: 'skipDay' });
  const { now } = tab.newest('shared');
  const date = await dateOfDaily(tab);
  expect([daysAhead(now), date]).toEqual([
    2,
    new Date(now).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
  ]);
  const guess = controlsOf(board).find(({ label }) => label === 'Guess');
  const { modal } = await tab.ask({ kind: 'press', messageId: board.id, customId: guess.custom_id });
  expect(modal.title).toContain('1, 2, 3');

  const { output } = await bot.kill();
  expect(output).not.toMatch(/"level":"(warn|error)"/);
  const restarted = (await start(cwd)).tab;
  expect([daysAhead(restarted.newest('shared').now), await dateOfDaily(restarted)]).toEqual([2, date]);
});

test.each([false, true])(
  'a watch link still works after a restart (with WATCH_PORT where the dungeon would be: %s)',
  async (isSet) => {
    // Below the range from which the system hands out ports, so that no other test takes the next one meanwhile.
    const [cwd, port] = [scratchFolder(), String(await getPort({ port: portNumbers(24_000, 25_000) }))];
    const env = isSet ? { WATCH_PORT: String(Number(port) + 2) } : {};
    const { bot, tab } = await start(cwd, port, env);
    await tab.ask({ kind: 'run', name: 'gold guess', values: { x: 1, y: 2, z: 3 } });
    await tab.ask({ kind: 'run', name: 'watch', values: {} });
    const [link] = textOf(tab.newest('message').message).match(/http:[^>]+/);
    await bot.kill();
    await start(cwd, port, env);
    expect((await fetch(link)).status).toBe(200);
  },
);

test('with DUNGEON_PORT=0, the watch page takes another port if the one beside the playground is taken', async () => {
  const port = await getPort({ port: portNumbers(25_010, 26_000) });
  const neighbour = createServer();
  onTestFinished(() => void neighbour.close());
  await listen(neighbour, '127.0.0.1', port + 1, 'the test');
  const { tab } = await start(scratchFolder(), String(port), { DUNGEON_PORT: '0' });
  await tab.ask({ kind: 'run', name: 'gold guess', values: { x: 1, y: 2, z: 3 } });
  await tab.ask({ kind: 'run', name: 'watch', values: {} });
  const [link] = textOf(tab.newest('message').message).match(/http:[^>]+/);
  expect((await fetch(link)).status).toBe(200);
});
