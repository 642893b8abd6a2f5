import { expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { person } from './support.ts';

const oldRaider = (seat, more = {}) => ({
  ...{ player: person(seat), token: seat - 1, seat, kind: 'person', at: seat, gold: 0, trail: '', isStarter: true },
  ...{ actedAt: 0, restedAt: 0, stay: { near: seat, since: 0, checkAt: 8000 }, ...more },
});
const options = { mode: 'race', size: 'medium', bots: 0, level: 'normal', fog: false };
const drawnMap = (name, more) => ({
  name,
  options: { ...options, map: { name, win: 1, width: 2, tiles: 'GE' }, ...more },
});
const program = oldRaider(2, { player: { id: 'program:1', name: 'Program' }, kind: 'program', owner: person(1) });

function upgraded(more) {
  const old = {
    ...{ options, phase: 'raid', seats: 20, seatsGiven: 5, raiders: [oldRaider(1)], leavers: [], hadProgram: false },
    ...{ name: 'The Sunken Crypt', width: 9, tiles: 'E.......G', fogged: null, gate: 0, target: 1, looseCoins: 1 },
    ...{ beganAt: 0, endsAt: 600_000, log: [], ...more },
  };
  return dungeon.schemas.state.parse(dungeon.upgrades.reduce((saved, upgrade) => upgrade(saved), old));
}

const textOf = (raid) => dungeon.view(raid, { now: 0, paused: false, toUnixMs: (ms) => ms }).text;

test('whoever stepped or bumped took part, whoever was only moved aside did not, and a leaver keeps their loss', () => {
  const raid = upgraded({
    ...{ phase: 'over', ending: 'escaped' },
    raiders: [
      oldRaider(1, { trail: 'WW', gold: 1, restedAt: 900, escapedAt: 900 }),
      oldRaider(2, { restedAt: 333 }),
      oldRaider(3, { trail: 'E' }),
      oldRaider(4, { isStarter: false }),
    ],
    leavers: [4, 5].map((number) => ({ player: person(number), leftAt: 1, isStarter: true })),
  });
  expect(dungeon.outcome(raid).map(({ playerId, ending, ranked }) => [playerId, ending, ranked])).toEqual([
    ['1', 'won', true],
    ['2', 'lost', true],
    ['4', 'quit', true],
    ['5', 'quit', true],
  ]);
});

test.each([
  ['The Sunken Crypt', {}, { mood: 'sunken', place: 'crypt' }],
  ['The Wine Cellar', drawnMap('The Wine Cellar'), { shipped: 'cellar' }],
  ['The Wine Cellar', drawnMap('The Wine Cellar', { isCustomMap: true }), 'The Wine Cellar'],
  ['Nameless dungeon', drawnMap('Nameless dungeon', { isCustomMap: true }), ''],
  ['A fresh medium dungeon', { phase: 'lobby', name: '', tiles: '' }, null],
])('%s reads as before, and only its author’s words stay saved (%#)', (words, old, name) => {
  const raid = upgraded(old);
  expect([raid.name, raid.options.map?.name ?? name]).toEqual([name, name]);
  expect(textOf(raid)).toContain(`**${words}**`);
});

test('bots, programs and erased people lose their saved names, and read as before', () => {
  const gone = { id: 'gone:3', name: 'Someone' };
  const mind = { plan: '', blockedTurns: 0 };
  const bot = oldRaider(1, {
    player: { id: 'cpu:1', name: 'Fox bot' },
    kind: 'bot',
    bot: { level: 'easy', dueAt: 0, mind },
  });
  const raid = upgraded({
    raiders: [bot, { ...program, owner: gone }],
    leavers: [{ player: gone, leftAt: 0, isStarter: true }],
    log: [{ kind: 'left', gold: 0, who: { player: gone, token: 2 } }],
  });
  expect(JSON.stringify(raid)).not.toMatch(/Fox|Program"[,}]|Someone/);
  expect(textOf(raid)).toMatch(/\*\*Someone\*\* left.*\*\*Fox bot\*\*.*\*\*Someone's bot\*\*/s);
});

test('a program whose connection ended with the old release keeps no seat', () => {
  const raiders = [oldRaider(1), program];
  expect(upgraded({ raiders, phase: 'lobby', tiles: '' }).seats).toHaveLength(1);
  const raid = upgraded({ raiders });
  dungeon.tick(raid, { now: 0, random: seededRandom(1), turnTimeoutMs: 0 });
  expect(raid.seats).toHaveLength(1);
});

test.each([{ phase: 'lobby', tiles: '' }, { phase: 'raid' }, { phase: 'over', ending: 'timeUp' }])(
  'a raid from before runs stays classic, and its rematch does not ($phase)',
  (old) => {
    const raid = upgraded(old);
    expect([raid.options.classic, raid.monster]).toEqual([true, null]);
    expect(dungeon.rematch(raid)).toEqual(options);
  },
);
