// /watch, and what its page is sent.
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { dice } from '../../examples/dice/game.ts';
import { parseConfig } from '../../src/config.ts';
import { forgetPerson } from '../../src/features/privacy/forgetting.ts';
import { DAY_MS } from '../../src/games/calendar.ts';
import { MOST_VIEWERS } from '../../src/watch/server.ts';
import { changeSetting, playToEnd, seatAndStart } from '../games/chutes/in-discord.ts';
import { openRealNight } from '../games/night/real-games.ts';
import { callCrowd } from '../playground/crowd-support.ts';
import { beginDuel, huntInDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { guess, miss, playHunt } from '../support/hunts.ts';
import { isPrivate, textOf } from '../support/messages.ts';
import { openStream, openWatchedHall, recordingAt, statusOf, watchLink } from '../support/watching.ts';

const said = async (hall, user = hall.ann) => textOf((await hall.run(user, 'watch')).message);

async function watchedChutes(options) {
  const hall = await openWatchedHall(options);
  await seatAndStart(hall, [hall.ann, hall.bob]);
  const link = await watchLink(hall);
  return { hall, link, stream: await openStream(link) };
}

test('it is off until the operator sets a port, and listens on loopback', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'chutes spin');
  expect(await said(hall)).toContain('`WATCH_PORT`');
  expect(parseConfig({ WATCH_PORT: '8080' }).watch).toEqual({ port: 8080, host: '127.0.0.1', url: undefined });
});

test.each([
  [{ WATCH_PORT: '80', WATCH_HOST: '0.0.0.0' }, /set WATCH_URL/],
  [{ WATCH_URL: 'example.org' }, /WATCH_URL must be an address/],
  [{ WATCH_URL: 'https://me:secret@example.org' }, /WATCH_URL must be an address with no login/],
])('%j is refused with the cause', (settings, cause) => {
  expect(() => parseConfig(settings)).toThrow(cause);
});

test('a link is private, the same each time, begins with WATCH_URL, and differs for each game', async () => {
  const hall = await openWatchedHall({ env: { WATCH_URL: 'https://example.org/hall/watch/' } });
  expect(await said(hall)).toContain('no game to watch');
  await hall.run(hall.ann, 'chutes spin');
  expect(isPrivate((await hall.run(hall.bob, 'watch')).message)).toBe(true);
  const link = await watchLink(hall);
  expect([link, await watchLink(hall)]).toEqual([
    expect.stringMatching(/^https:\/\/example.org\/hall\/watch\/[0-9a-f]{32}$/),
    link,
  ]);
  await hall.run(hall.ann, 'night start');
  await hall.pass(1000);
  await hall.run(hall.bob, 'gold start');
  expect([await said(hall), await watchLink(hall)]).toEqual([
    expect.stringContaining('Game night'),
    expect.not.stringContaining(link),
  ]);
});

test('it is for the game that was last played, though an older one is still open', async () => {
  const hall = await openWatchedHall();
  await hall.run(hall.bob, 'gold start');
  const bobs = await watchLink(hall);
  await hall.pass(60_000);
  await playHunt(hall, hall.ann);
  expect(await watchLink(hall)).not.toBe(bobs);
  await hall.pass(60_000);
  await guess(hall, hall.bob, miss(JSON.parse(hall.rows('SELECT state FROM sessions')[0].state), 1));
  expect(await watchLink(hall)).toBe(bobs);
});

test('the page works behind a prefix, takes no input, and serves nothing else', async () => {
  const { link } = await watchedChutes();
  const { origin, pathname, port } = new URL(link);
  const page = await fetch(`${origin}/behind/proxy${pathname}`);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  const files = [...(await page.text()).matchAll(/(?:href|src)="(.*?)"/g)].map(([, file]) => new URL(file, page.url));
  expect(await Promise.all(files.map((file) => statusOf(file)))).toEqual([200, 200, 200]);
  expect(await statusOf(link, { method: 'POST', body: 'spin' })).toBe(405);
  for (const path of [
    '/',
    `/${'0'.repeat(32)}/events`,
    `${pathname}/recording`,
    `${pathname}/picture?session=2`,
    '/page/../../cli.js',
  ]) {
    const answer = await new Promise((resolve) => request({ host: '127.0.0.1', port, path }, resolve).end());
    expect(answer.resume().statusCode, path).toBe(404);
  }
});

test("the wire has no hunt's gold before its end, and no private hunt at all", async () => {
  const hall = await openWatchedHall();
  await hall.run(hall.bob, 'gold daily');
  expect(await said(hall, hall.bob)).toContain('no game to watch');
  await guess(hall, hall.ann, [0, 0, 0]);
  const [link, { gold }] = [await watchLink(hall), hall.state('gold')];
  const stream = await openStream(link);
  await guess(hall, hall.ann, [99, 99, 99]);
  await expect.poll(() => stream.sessions[2].snapshot.search.readings.length).toBe(2);
  expect(stream.wire).not.toMatch(new RegExp(gold.join('\\D+')));
  expect([Object.keys(stream.sessions), await statusOf(`${link}/picture?session=1`)]).toEqual([['2'], 404]);
  await hall.run(hall.ann, 'gold quit');
  await expect.poll(() => stream.wire).toContain(gold.join());
});

test("the wire has no racer's room or signal, and no id", async () => {
  const hall = await openWatchedHall();
  const { message } = await hall.run(hall.ann, 'gold race', { difficulty: 'classic' });
  await hall.press(hall.bob, message, 'Join');
  await hall.press(hall.ann, message, 'Start');
  const stream = await openStream(await watchLink(hall));
  const signal = /(\d+\.\d)/.exec(textOf((await guess(hall, hall.ann, [71, 72, 73])).message))[1];
  await guess(hall, hall.ann, hall.state('race').gold);
  await expect.poll(() => stream.sessions[1].snapshot[0][1]).toBe('💰 2');
  const rooms = [[71, 72, 73], hall.state('race').gold, ...hall.state('race').seats[1].offers];
  for (const room of rooms) expect(stream.wire).not.toMatch(new RegExp(room.join('\\D+')));
  for (const secret of [signal, hall.ann.id, hall.guild.id, hall.channel.id]) expect(stream.wire).not.toContain(secret);
});

test('the wire has only the tiles that raiders have seen, and no monster in the fog', async () => {
  const hall = await openWatchedHall();
  const { message } = await hall.run(hall.ann, 'dungeon start', { size: 'large', bots: 0 });
  await hall.press(hall.ann, message, 'Start');
  const stream = await openStream(await watchLink(hall));
  const tilesIn = (snapshot) => Array.from({ length: snapshot.map.height }, (_, row) => snapshot[`r${row}`]).join('');
  for (const arrow of ['⬆️', '➡️', '⬇️']) {
    await hall.press(hall.ann, message, arrow);
    await hall.pass(4000, 2000);
    await expect.poll(() => tilesIn(stream.sessions[1].snapshot)).toBe(hall.state('dungeon').fogged);
  }
  const { fogged, monster, width } = hall.state('dungeon');
  expect(fogged[monster.at]).toBe('X');
  for (const { snapshot = {} } of stream.events.flatMap(({ sessions }) => sessions)) {
    expect(snapshot.monster?.[0] ?? -1).toBe(-1);
    for (const [key, row] of Object.entries(snapshot).filter(([each]) => /^r\d/.test(each))) {
      const hidden = [...row].filter((tile, x) => tile !== 'X' && fogged[key.slice(1) * width + x] === 'X');
      expect(hidden).toEqual([]);
    }
  }
});

test('a recording names nobody, outlasts a restart, and adds up to what was shown live', async () => {
  const { hall, link, stream } = await watchedChutes();
  await hall.press(hall.ann, hall.board(), 'Spin');
  await expect.poll(() => stream.sessions[1].snapshot[0][5]).toBe(1);
  await hall.stop();
  hall.settings.WATCH_PORT = new URL(link).port;
  await hall.start();
  const again = await openStream(link);
  await playToEnd(hall);
  await expect.poll(() => again.sessions[1].card.isOver).toBe(true);
  const { steps } = await recordingAt(link);
  expect(Object.assign({}, ...steps.map(([, , changes]) => changes))).toEqual(again.sessions[1].snapshot);
  expect(steps.length).toBe(1 + hall.state('chutes').seats.reduce((sum, { spins }) => sum + spins, 0));
  expect(JSON.stringify(hall.rows('SELECT * FROM recordings'))).not.toMatch(/Ann|Bob|\d{17}/);
});

test('a move that is rolled back leaves no trace in the recording, and the next is whole', async () => {
  const { hall, stream } = await watchedChutes();
  const { store, referee } = hall.bot.hall;
  const undone = () =>
    store.transaction(() => {
      referee.act({ sessionId: 1, player: hall.ann, action: { do: 'spin' } });
      throw new Error('The disk is full');
    });
  expect(undone).toThrow();
  expect(hall.rows('SELECT * FROM recordings')).toHaveLength(1);
  await hall.press(hall.ann, hall.board(), 'Spin');
  await expect.poll(() => stream.sessions[1].snapshot[0][4]).toBe(hall.state('chutes').seats[0].square);
});

test('someone who deletes their data disappears, and a link and its recording go with their game', async () => {
  const { hall, link, stream } = await watchedChutes();
  await playToEnd(hall);
  await expect.poll(() => stream.sessions[1].card.names).toEqual({ 0: 'Ann', 1: 'Bob' });
  await forgetPerson(hall.bot.hall.store, hall.bot.hall.referee, hall.bob.id);
  await expect.poll(() => stream.sessions[1].card.names).toEqual({ 0: 'Ann', 1: 'Someone' });
  expect((await openStream(link)).wire + JSON.stringify(await recordingAt(link))).not.toContain('Bob');
  await hall.pass(8 * DAY_MS, DAY_MS);
  await hall.pass(3000);
  await expect.poll(() => stream.isClosed).toBe(true);
  expect([await statusOf(link), await statusOf(`${link}/recording`)]).toEqual([404, 404]);
  expect([hall.rows('SELECT * FROM recordings'), hall.rows('SELECT * FROM watch_links')]).toEqual([[], []]);
});

test('a server can switch it off, which ends for good the links that it has given', async () => {
  const { hall, link, stream } = await watchedChutes();
  await changeSetting(hall, 'No watch links');
  await hall.pass(3000);
  await expect.poll(() => stream.isClosed).toBe(true);
  expect([await statusOf(link), await said(hall)]).toEqual([404, expect.stringContaining('off in this server')]);
  await changeSetting(hall, 'Watch links show games and names');
  const newLink = await watchLink(hall);
  expect([await statusOf(link), await statusOf(newLink)]).toEqual([404, 200]);
});

test('links stop when the bot is kicked', async () => {
  const { hall, link, stream } = await watchedChutes();
  hall.discord.removeBot(hall.guild);
  await expect.poll(() => statusOf(link)).toBe(404);
  await hall.pass(3000);
  await expect.poll(() => stream.isClosed).toBe(true);
});

test.each([
  ['was set aside', "status = 'broken'"],
  ['has been taken out of the bot', "game = 'gone'"],
])('the link of a game that %s stops, and its viewers are let go', async (_how, change) => {
  const { hall, link, stream } = await watchedChutes();
  hall.bot.hall.store.db.exec(`UPDATE sessions SET ${change}`);
  await hall.pass(3000);
  await expect.poll(() => stream.isClosed).toBe(true);
  expect(await statusOf(link)).toBe(404);
});

test('a round that cannot be read is left out of what a new viewer of its night is sent', async () => {
  const hall = await openRealNight('chutes', { env: { WATCH_PORT: '0' } });
  await hall.open([hall.ann, hall.bob], 1);
  hall.bot.hall.store.db.exec("UPDATE sessions SET game = 'gone' WHERE id = 2");
  expect(Object.keys((await openStream(await watchLink(hall))).sessions)).toEqual(['1']);
});

test("a finished game's words follow the server's language, though someone is still watching", async () => {
  const hall = await openWatchedHall();
  await playHunt(hall, hall.ann);
  const link = await watchLink(hall);
  expect((await openStream(link)).sessions[1].card.caption).toContain('Congratulations');
  hall.bot.hall.store.servers.setLanguage(hall.guild.id, 'de');
  expect((await openStream(link)).sessions[1].card.caption).toContain('Glückwunsch');
});

test('a server that has only the commands is told that links need the bot', async () => {
  const hall = await openWatchedHall({ guild: { commandsOnly: true } });
  await playHunt(hall, hall.ann);
  expect(await said(hall)).toContain('bot to be in the server');
});

test.each([
  ['has no recording', 'DELETE FROM recordings'],
  ['was recorded in another format', `UPDATE recordings SET changes = replace(changes, '"format":1', '"format":0')`],
])('a game that %s shows its board, and gives no steps to play', async (_how, sql) => {
  const hall = await openWatchedHall();
  await playHunt(hall, hall.ann);
  hall.bot.hall.store.db.exec(sql);
  const link = await watchLink(hall);
  const { card, snapshot } = (await openStream(link)).sessions[1];
  expect([card.caption, card.board.pictureVersion > 0, snapshot]).toEqual([
    expect.stringContaining('Congratulations'),
    true,
    {},
  ]);
  expect((await fetch(`${link}/picture`)).headers.get('content-type')).toBe('image/png');
  expect((await recordingAt(link)).steps).toEqual([]);
});

test('a game that knows nothing of the page is shown as its board', async () => {
  const hall = await openWatchedHall({ games: [dice] });
  await hall.press(hall.ann, (await hall.run(hall.ann, 'help')).message, 'Twenty-One');
  const stream = await openStream(await watchLink(hall));
  await hall.press(hall.bob, hall.board(), 'Join');
  await expect
    .poll(() => stream.sessions[1].card)
    .toMatchObject({ title: '🎲 Twenty-One', board: { text: '**Ann** 0\n**Bob** 0' } });
});

test('a link takes only so many viewers, and one who leaves makes room', async () => {
  const { link, stream } = await watchedChutes();
  await Promise.all(Array.from({ length: MOST_VIEWERS.ofALink - 1 }, () => openStream(link)));
  expect((await openStream(link)).events).toEqual([{ kind: 'full' }]);
  stream.close();
  await expect.poll(async () => (await openStream(link)).events[0].kind).toBe('start');
});

test('a raid of 25 is recorded in under 200 kB', async () => {
  const hall = await openWatchedHall({ standIn: { rateLimits: false } });
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  const { playUntil } = callCrowd(hall, 24, { also: [hall.ann] });
  await hall.run(hall.ann, 'dungeon start', { bots: 0 });
  await playUntil(() => hall.state('dungeon').seats.length === 25, 30);
  await hall.press(hall.ann, hall.board(), 'Start');
  await playUntil(() => hall.state('dungeon').end, 900, 2000);
  const [{ bytes }] = hall.rows("SELECT sum(pgsize) bytes FROM dbstat WHERE name = 'recordings'");
  expect(bytes).toSatisfy((count) => count > 20_000 && count < 200_000);
});

test('/watch gives the game that was played last, not the one begun last or a lobby that closed', async () => {
  const hall = await openWatchedHall();
  await hall.run(hall.ann, 'gold start');
  await seatAndStart(hall, [hall.bob, hall.cat]);
  await playToEnd(hall);
  await hall.pass(1000);
  await guess(hall, hall.ann, hall.state('gold').gold);
  await hall.pass(1000);
  await hall.run(hall.bob, 'chutes start');
  await hall.run(hall.bob, 'chutes leave');
  expect(hall.rows('SELECT 1 FROM sessions WHERE ended_at IS NULL')).toEqual([]);
  expect(await said(hall)).toContain("Pot O' Gold**, recorded");
});

test('a finished gold duel is not called recorded', async () => {
  const hall = await openWatchedHall();
  const board = await beginDuel(hall, hall.ann, hall.bob);
  for (const person of [hall.ann, hall.bob]) await huntInDuel(hall, person, board, 2);
  expect(await said(hall)).toMatch(/\*\*: <http/);
});
