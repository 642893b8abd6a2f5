// Imports run one way. The linter holds that no files form a circle; this holds the order of the folders.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/folders.ts';

/** Each may import only from itself and from those before it. */
const LAYERS = [
  ...[
    'runtime/',
    'config.ts',
    'language/',
    'pictures/',
    'games/',
    'db/',
    'features/rankings/',
    'features/badges/',
    'referee/',
    'protocol/',
  ],
  ...['discord/rest/', 'discord/messages/', 'discord/outbox/', 'watch/', 'arena/', 'features/', 'commands/'],
  ...[
    'discord/gateway/',
    'discord/boards/',
    'discord/interactions/',
    'health.ts',
    'bot.ts',
    'playground/',
    'cli/',
    'cli.ts',
    'index.ts',
  ],
];
const GAME_LAYERS = ['rules/', 'maps/', 'picture/', 'view/', ''];

const files = readdirSync(join(ROOT, 'src'), { recursive: true })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /\.tsx?$/.test(path));
const textOf = (file) => readFileSync(join(ROOT, 'src', file), 'utf8');

/** Every import, as a path from `src/` or the name of a package. */
const imports = files.flatMap((from) =>
  [...textOf(from).matchAll(/(?:(?:import|export) (type )?[^;'`]*?from |import ?\(?)'([^']+)'/g)].map(
    ([, type, name]) => ({
      from,
      to: name.startsWith('.') ? posix.join(posix.dirname(from), name) : name,
      isTypeOnly: type !== undefined,
    }),
  ),
);
const shown = (wrong) => wrong.map(({ from, to }) => `${from} imports ${to}`);
const layerOf = (layers, path) => layers.findIndex((layer) => path.startsWith(layer));
const gameOf = (path) => /^games\/(?!table\/)([^/]+)\//.exec(path)?.[1];

test('every file has a layer, and imports only from its own or a lower one', () => {
  expect(files.filter((file) => layerOf(LAYERS, file) < 0)).toEqual([]);
  expect(imports).toContainEqual({ from: 'bot.ts', to: 'games/list.ts', isTypeOnly: false });
  expect(shown(imports.filter(({ from, to }) => layerOf(LAYERS, to) > layerOf(LAYERS, from)))).toEqual([]);
});

test('inside a game, rules come before pictures, and pictures before views', () => {
  const depthOf = (path) => layerOf(GAME_LAYERS, path.split('/').slice(2).join('/'));
  const within = imports.filter(({ from, to }) => gameOf(from) && gameOf(from) === gameOf(to));
  expect(within.length).toBeGreaterThan(0);
  expect(shown(within.filter(({ from, to }) => depthOf(to) > depthOf(from)))).toEqual([]);
});

test('rules load no word and no picture, however indirectly', () => {
  const reached = new Set(files.filter((file) => /^games\/(\w+\/rules\/|table\/(?!view))/.test(file)));
  const loads = [];
  for (const file of reached) {
    const own = imports.filter(({ from, isTypeOnly }) => from === file && !isTypeOnly);
    loads.push(...own);
    for (const { to } of own) reached.add(to);
  }
  expect(reached).toContain('games/game.ts');
  expect(shown(loads.filter(({ to }) => /^(language|pictures)\/|\/(words|view)\b|canvas/.test(to)))).toEqual([]);
});

test("a game is known only to its own folder, the lists, its command, the dungeon's protocol and arena, the badges and the night's schedule", () => {
  const mayKnow = (from, game) =>
    gameOf(from) === game ||
    ['games/list.ts', 'games/animations.ts'].includes(from) ||
    new RegExp(`^commands/${game}(\\.ts$|/)`).test(from) ||
    (game === 'dungeon' && /^(protocol|arena)\//.test(from)) ||
    (game === 'gold' && from === 'features/badges/table.ts') ||
    (game === 'night' && from.startsWith('features/night-schedule/'));
  expect(shown(imports.filter(({ from, to }) => gameOf(to) && !mayKnow(from, gameOf(to))))).toEqual([]);
});
