import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMapFile, shippedMaps } from '../../../src/games/dungeon/maps/files.ts';
import { MAX_MAP_BYTES, parseMap } from '../../../src/games/dungeon/maps/parse.ts';
import { flood } from '../../../src/games/dungeon/rules/flood.ts';
import { cellsOf, rowsOf } from '../../../src/games/dungeon/rules/grid.ts';
import { playAreaOf } from '../../../src/games/dungeon/rules/map.ts';
import { phaseOf } from '../../../src/games/dungeon/rules/queries.ts';
import { explainMap, explainWarning } from '../../../src/games/dungeon/view/map-faults.ts';
import { mapTitle } from '../../../src/games/dungeon/view/words.ts';
import { seated } from '../../../src/games/table/seats.ts';
import { english } from '../../../src/language/catalogues.ts';
import { lobby } from './support.ts';

const parse = (text: string | Buffer, name = 'mine.txt') => parseMap(Buffer.from(text), name);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('a shipped map', () => {
  const ways: Record<string, (text: string) => string | Buffer> = {
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'bare CR': (text) => text.replaceAll('\n', '\r'),
    'CRLF converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
    "a terminal's colours": (text) => text.replace(/^.+/gm, '\u001b[1;32m$&\u001b[0m'),
    'a byte-order mark': (text) => `\ufeff${text}`,
    'UTF-16 from Notepad': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
    'no final newline': (text) => text.trimEnd(),
    'blank lines around': (text) => `\n \n${text.replace(/(win \d+\n)/, '$1\n')}\n\n`,
    'trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
    'headers in capitals': (text) => text.replace('name', 'NAME').replace(/^win/m, 'Win'),
    'headers swapped': (text) => text.replace(/^(.*\n)(.*\n)/, '$2$1'),
  };

  test.each(Object.entries(ways))('loads the same when saved with %s', (_, save) => {
    expect(shippedMaps().size).toBeGreaterThanOrEqual(4);
    for (const [key, map] of shippedMaps()) {
      const text = readFileSync(new URL(`../../../maps/${key}.txt`, import.meta.url), 'utf8');
      expect(parse(save(text))).toEqual({ map: { ...map, name: mapTitle(english, map.name) }, warnings: [] });
    }
  });

  test.each([...shippedMaps()])('has no sealed pocket: %s', (_, map) => {
    expect(playAreaOf(map)).toHaveLength(map.tiles.replaceAll('#', '').length);
  });
});

const collection = fileURLToPath(new URL('../../../../shared/dungeon/maps/', import.meta.url));
describe.skipIf(!existsSync(collection))('maps that people wrote (skipped without ../shared)', () => {
  const table = existsSync(collection) ? readFileSync(`${collection}expected.tsv`, 'utf8').trim().split('\n') : [];
  test.each(table.slice(1).map((row) => row.split('\t')))('%s: %s', (file, expected, win, gold, exits, quirks) => {
    const parsed = readMapFile(collection + file);
    if ('refusal' in parsed) {
      expect(expected).toMatch(/^refuse: /);
      expect(explainMap(english, parsed.refusal)).toContain(expected.replace('refuse: ', ''));
      return;
    }
    const { map, warnings } = parsed;
    const found = ['accept', map.win, cellsOf(map, 'G').length, cellsOf(map, 'E').length];
    expect(found.map(String)).toEqual([expected, win, gold, exits]);
    const symbols = /extra-tiles:([^,]+)/.exec(quirks)?.[1].match(/U\+\w+|./g);
    expect(warnings.map((warning) => explainWarning(english, warning))).toEqual(
      symbols ? [`Unknown symbols are read as floor: ${symbols.join(' ')}.`] : [],
    );
  });
});

test('short rows and spaces are wall, and other symbols are floor', () => {
  const parsed = parse('win 1\n ####\n#G 🗡E#\n#..M\n');
  expect('map' in parsed && rowsOf(parsed.map)).toEqual(['######', '#G#.E#', '#...##']);
  expect(parsed.warnings.map((warning) => explainWarning(english, warning))).toEqual([
    'Unknown symbols are read as floor: M U+1F5E1.',
  ]);
});

test("a missing name falls back to the file's, and a name loses its control codes", () => {
  expect(parse('name\nwin 0\n.E', 'C:\\maps\\My cave.txt')).toMatchObject({ map: { name: 'My cave' } });
  expect(parse('name a\u001b[2J\u202eb\nwin 0\n.E')).toMatchObject({ map: { name: 'a [2J b' } });
});

test('a name keeps its accents in UTF-8, and another encoding is refused rather than guessed at', () => {
  const text = 'name Château\nwin 0\n.E';
  expect(parse(text)).toMatchObject({ map: { name: 'Château' } });
  expect(parse(Buffer.from(text, 'latin1'))).toEqual({ refusal: { fault: 'notText' } });
});

test.each([
  ['winMissing', undefined, '#GE#'],
  ['winMissing', undefined, ''],
  ['winEmpty', 2, 'name a\nwin\n#GE#'],
  ['winNotWhole', 3, '\n\nwin -1\n#GE#'],
  ['winNotWhole', 1, 'win 1.5\n#GE#'],
  ['headerRepeated', 2, 'win 1\nwin 2\n#GE#'],
  ['noRows', undefined, 'win 1\n\n'],
  ['noExit', undefined, 'win 1\n#G.#'],
  ['tooLittleGold', 1, 'win 2\n#GE#'],
  ['tooLittleGold', 1, `win ${'9'.repeat(400)}\n#GE#`],
  ['noWinnableRegion', undefined, 'win 2\n#GE#GE#'],
  ['noFloorByExit', undefined, 'win 0\n#E#.#'],
  ['tooWide', 3, `win 0\n.E\n${'.'.repeat(101)}`],
  ['tooTall', 102, `win 0\n${'.E\n'.repeat(101)}`],
  ['tooManyBytes', undefined, 'win 0\n.E'.padEnd(MAX_MAP_BYTES + 1)],
  ['notText', undefined, '\x89PNG\r\n\x1a\n\0\0\0\rIHDR'],
  ['notText', undefined, utf16('win 0\n.E')],
  ['notText', undefined, Buffer.from('fffe00007700000069000000', 'hex')],
])('a bad file is refused as %s, at line %s', (fault, line, text) => {
  const { refusal } = parse(text);
  expect([refusal.fault, refusal.line]).toEqual([fault, line]);
  expect(explainMap(english, refusal)).toMatch(new RegExp(line ? `^Line ${line}: ` : '^(?!Line)'));
});

test('a map right at both limits loads', () => {
  const text = `win 0\n${`${'.'.repeat(99)}E\n`.repeat(100)}`.padEnd(MAX_MAP_BYTES);
  expect(parse(text)).toMatchObject({ map: { width: 100 } });
});

test('any bytes give a refusal or a map on which a raid can be won', () => {
  const row = fc.string({ unit: fc.constantFrom(...'##....GGE ?\r'), maxLength: 8 });
  const nearlyMap = fc
    .tuple(fc.nat(3), fc.array(row, { maxLength: 6 }))
    .map(([win, rows]) => Buffer.from(`win ${win}\n${rows.join('\n')}`));
  let accepted = 0;
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), nearlyMap), (bytes) => {
      const parsed = parseMap(bytes, 'any');
      if ('refusal' in parsed) {
        expect(explainMap(english, parsed.refusal)).toMatch(/^[ -~]+\.$/);
        return;
      }
      accepted++;
      const { raid, act, raider } = lobby({ map: parsed.map, bots: 19 });
      act(1, { do: 'start' });
      const reach = flood(raid, [raider(1).at]).order.map((place) => raid.tiles[place]);
      expect(phaseOf(raid)).toBe('raid');
      expect(reach).toContain('E');
      const richest = Math.max(...seated(raid).map((each) => each.gold));
      expect(richest + reach.filter((tile) => tile === 'G').length).toBeGreaterThanOrEqual(parsed.map.win);
    }),
    { seed: 1, numRuns: 1500 },
  );
  expect(accepted).toBeGreaterThan(100);
});

test('a tab is warned about, and other spaces are wall', () => {
  expect(parse('win 0\n\t..E\n').warnings).toEqual([{ symbols: ['U+0009'], more: 0 }]);
  expect(parse('win 0\n \u00a0..E\n')).toMatchObject({ map: { tiles: '##..E' }, warnings: [] });
});

test('a full lobby invites nobody to join, unless a bot would give up its seat', () => {
  const calloutOn = (row) => lobby({ map: parse(`win 0\n${row}`).map, bots: 2 }).view().callout;
  expect([calloutOn('.E'), calloutOn('.........E')]).toEqual([
    expect.stringMatching(/^\S+ \*\*Person 1\*\* presses \*\*Start/),
    expect.stringContaining('Join'),
  ]);
});
