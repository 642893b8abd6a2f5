// The first release made this database, and the texts beside it are what that release showed for it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../src/games/list.ts';
import { checked, formatOf } from '../../src/games/saved.ts';
import { ROOT } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { addCast, pressOldButton } from './cast.ts';

const FIXTURE = join(ROOT, 'test/fixtures/format-1-varied');
const { at, tables, pages } = JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8'));
const gameOf = (id) => games.find((game) => game.id === id);

async function openOld() {
  const hall = await openHall({ copyOf: `${FIXTURE}.sqlite`, at });
  const cast = addCast(hall);
  const placed = tables.map((table) => ({
    ...table,
    where: hall.discord.addChannel(cast.guild, { id: table.channelId }),
  }));
  return {
    hall,
    ...cast,
    live: placed.filter(({ isLive }) => isLive),
    finished: placed.filter(({ isLive }) => !isLive),
  };
}

test("every state and record is brought to today's form", async () => {
  const { hall } = await openOld();
  for (const { game, format, status, state } of hall.rows('SELECT * FROM sessions')) {
    expect([format, status]).toEqual([formatOf(gameOf(game), 'state'), expect.not.stringMatching('broken')]);
    checked(gameOf(game), 'state', JSON.parse(state));
  }
  const records = hall.rows(`SELECT game, 'facts' part, facts json FROM results
    UNION SELECT board, 'tally', tally FROM standings WHERE board <> 'overall'
    UNION SELECT key, 'career', value FROM players, json_each(careers)`);
  expect(records.length).toBeGreaterThan(10);
  for (const { game, part, json } of records) {
    expect(checked(gameOf(game), part, JSON.parse(json))).toEqual(JSON.parse(json));
  }
});

test('leaderboards and profiles show the same people and figures', async () => {
  const { hall, where, ...cast } = await openOld();
  // Ranks are now shared, and a profile counts unranked games apart and leaves out games never played. Badges
  // are new, and a day's standings do not count its one win.
  const addedUp = (line) => {
    const counts = [...line.matchAll(/(\d+) of (\d+)/g)];
    return [2, 1].map((at) => counts.reduce((sum, count) => sum + Number(count[at]), 0)).join(' ');
  };
  const comparable = (text) =>
    text
      .replace(/^Badges: .*/ms, '')
      .replace(/\*\*1 win\*\*,? /g, '')
      .replace(/#\d+|No games yet\n.*/g, '')
      .replace(/(Ranked|Unranked): .* won(\nUnranked: .* won)?/g, addedUp);
  const figuresOf = (text) => comparable(text).match(/\d+(?:[.,:]\d+)*|Dee|Eli|Fay|Zed/g);
  for (const { user, command, options, text } of pages) {
    const shown = textOf((await hall.run(cast[user], command, options, where)).message);
    expect(figuresOf(shown), shown).toEqual(figuresOf(text));
  }
});

test('its results earn their badges', async () => {
  const { hall, where, dee } = await openOld();
  await hall.pass(2000, 1000);
  const profile = textOf((await hall.run(dee, 'profile', {}, where)).message);
  expect(profile).toMatch(/Badges: [1-9]/);
  expect(hall.bot.hall.store.results.creditedUpTo()).toBeUndefined();
});

test('boards show the same maps, bots, CPUs and erased people', async () => {
  const { hall, dee, live, finished } = await openOld();
  for (const { title, game, where, names } of live) {
    await hall.run(dee, `${game} show`, {}, where);
    const shown = textOf(hall.board(where));
    for (const name of names) expect(shown, title).toContain(name);
  }
  // No command shows a finished game again.
  for (const { title, sessionId, names } of finished) {
    const { game, state, clockMs } = hall.bot.hall.referee.get(sessionId);
    const { text, sections } = game.view(state, { now: clockMs, paused: false, toUnixMs: (ms) => ms });
    for (const name of names) expect(JSON.stringify([text, sections]), title).toContain(name);
  }
});

test('a finished game gives a rematch from its old button', async () => {
  const { hall, dee, finished } = await openOld();
  for (const { title, button, where } of finished) {
    await pressOldButton(hall, dee, button, where);
    expect(labelsOf(hall.board(where)), title).toContain('Start');
    expect(textOf(hall.board(where)), title).toMatch(/CPU 1|\w+ bot\b/);
  }
});

test('each live game plays on from its old button to a result', async () => {
  const { hall, dee, live } = await openOld();
  const rowOf = ({ sessionId }) => hall.rows('SELECT * FROM sessions WHERE id = ?', sessionId)[0];
  await hall.pass(1000);
  for (const table of live) {
    const before = rowOf(table).state;
    await pressOldButton(hall, dee, table.button, table.where);
    expect(rowOf(table).state, table.title).not.toBe(before);
  }
  const unfinished = () => live.filter((table) => rowOf(table).ended_at === null);
  for (let round = 0; round < 400 && unfinished().length > 0; round++) {
    await hall.pass(20_000);
    for (const { game, where } of unfinished()) {
      await hall.run(dee, game === 'chutes' ? 'chutes spin' : 'dungeon pickup', {}, where);
    }
  }
  for (const { title, sessionId } of live) {
    const results = hall.rows('SELECT ending FROM results WHERE session_id = ? AND user_id = ?', sessionId, dee.id);
    expect(results, title).toEqual([{ ending: expect.stringMatching(/won|lost/) }]);
  }
});

test('no saved state holds an English name once it is upgraded', async () => {
  const { hall } = await openOld();
  const mapNames = tables.filter(({ game, title }) => game === 'dungeon' && !title.includes('custom'));
  const phrases = ['CPU 1', ' bot', 'Someone', '"Program', ...mapNames.map(({ names }) => names[0])];
  const holding = (phrase) => hall.rows('SELECT id FROM sessions WHERE instr(state, ?)', phrase).length > 0;
  expect(phrases.filter(holding)).toEqual([]);
});
