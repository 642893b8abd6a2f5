// Reads a map file as people really save them.
import { decodeText } from '../../../runtime/text-encoding.ts';
import { tidy } from '../../words.ts';
import { COIN, EXIT, FLOOR, WALL } from '../rules/grid.ts';
import { arenaOf, countOf, type DungeonMap, regionsWithExits } from '../rules/map.ts';

export const MAX_MAP_BYTES = 64 * 1024;
export const MAX_MAP_SIDE = 100;
export const MAX_MAP_NAME_LENGTH = 60;
const MAX_SYMBOLS_NAMED = 12;

export type MapFault =
  | 'tooManyBytes'
  | 'notText'
  | 'winMissing'
  | 'winEmpty'
  | 'winNotWhole'
  | 'headerRepeated'
  | 'noRows'
  | 'tooWide'
  | 'tooTall'
  | 'noExit'
  | 'tooLittleGold'
  | 'noWinnableRegion';

export interface MapRefusal {
  fault: MapFault;
  line?: number;
  /** Names the cause and the line. It quotes nothing from the file, so it is safe to show anywhere. */
  message: string;
}

/** Warnings quote only letters, digits and code points, so they too are safe to show anywhere. */
export type ParsedMap = { map: DungeonMap; warnings: string[] } | { refusal: MapRefusal };

interface Line {
  number: number;
  text: string;
}

function refuse(fault: MapFault, cause: string, line?: Line): { refusal: MapRefusal } {
  if (line) return { refusal: { fault, line: line.number, message: `Line ${line.number}: ${cause}.` } };
  return { refusal: { fault, message: `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.` } };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a map saved from a terminal's output carries these.
const COLOUR_CODE = /\u001b\[[\d;]{0,20}m/g;
const HEADER = /^\s*(name|win)(?:\s*[:=]|\s|$)\s*(.*)$/is;

function splitHeader(lines: Line[]): { name?: Line; win?: Line; rows: Line[] } | { refusal: MapRefusal } {
  const headers: { name?: Line; win?: Line } = {};
  const rows: Line[] = [];
  for (const line of lines) {
    const [, word, value = ''] = HEADER.exec(line.text) ?? [];
    if (word) {
      const key = word.toLowerCase() === 'win' ? 'win' : 'name';
      if (headers[key]) return refuse('headerRepeated', `there is a second "${key}" line`, line);
      headers[key] = { number: line.number, text: value };
    } else if (line.text || rows.length > 0) rows.push(line);
  }
  return { ...headers, rows: rows.slice(0, rows.findLastIndex((row) => row.text) + 1) };
}

function showSymbol(symbol: string): string {
  if (/^[A-Za-z0-9]$/.test(symbol)) return symbol;
  return `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

function readTiles(rows: Line[]): { width: number; tiles: string; warnings: string[] } {
  const strangers = new Set<string>();
  const tileOf = (symbol: string): string => {
    if ([WALL, FLOOR, COIN, EXIT].includes(symbol)) return symbol;
    if (/\s/.test(symbol)) return WALL;
    strangers.add(symbol);
    return FLOOR;
  };
  const read = rows.map((row) => [...row.text].map(tileOf).join(''));
  const width = Math.max(...read.map((row) => row.length));
  const named = [...strangers].sort().slice(0, MAX_SYMBOLS_NAMED).map(showSymbol).join(' ');
  const more = strangers.size > MAX_SYMBOLS_NAMED ? ` and ${strangers.size - MAX_SYMBOLS_NAMED} more` : '';
  const warnings = named ? [`Unknown symbols are read as floor: ${named}${more}.`] : [];
  return { width, tiles: read.map((row) => row.padEnd(width, WALL)).join(''), warnings };
}

function whyUnwinnable(map: DungeonMap, winLine: Line): { refusal: MapRefusal } | null {
  if (!map.tiles.includes(EXIT)) return refuse('noExit', 'the map has no exit (E)');
  const gold = map.tiles.split(COIN).length - 1;
  if (gold < map.win) return refuse('tooLittleGold', `the map has less gold than win asks for, only ${gold}`, winLine);
  if (arenaOf(map).length > 0) return null;
  if (map.win === 0) return refuse('noWinnableRegion', 'no exit has any floor beside it to start from');
  const most = regionsWithExits(map).reduce((best, region) => Math.max(best, countOf(map, region, COIN)), 0);
  return refuse(
    'noWinnableRegion',
    `no region holds both an exit and enough gold: win is ${map.win}, and walls leave at most ${most} in reach of an exit`,
  );
}

/** `fileName` names a map that does not name itself. */
export function parseMap(bytes: Uint8Array, fileName: string): ParsedMap {
  if (bytes.length > MAX_MAP_BYTES) return refuse('tooManyBytes', `the file is over ${MAX_MAP_BYTES / 1024} KiB`);
  const text = decodeText(bytes)?.text;
  if (text === undefined) return refuse('notText', 'the file is not plain text: save it as UTF-8');
  // CRLF that was converted twice has two CRs. An unbounded run here would take seconds on a file of nothing else.
  const lines = text.replace(COLOUR_CODE, '').split(/\r{0,2}\n|\r/);
  const parts = splitHeader(lines.map((line, index) => ({ number: index + 1, text: line.trimEnd() })));
  if ('refusal' in parts) return parts;
  const { name, win, rows } = parts;
  if (!win) return refuse('winMissing', 'the win line is missing: add one such as "win 2"');
  if (!win.text) return refuse('winEmpty', 'win has no value', win);
  if (!/^\d+$/.test(win.text)) return refuse('winNotWhole', 'win is not a whole number', win);
  if (rows.length === 0) return refuse('noRows', 'the map has no rows of tiles');
  const wide = rows.find((row) => [...row.text].length > MAX_MAP_SIDE);
  if (wide) return refuse('tooWide', `the row is over ${MAX_MAP_SIDE} tiles wide`, wide);
  const extra = rows[MAX_MAP_SIDE];
  if (extra) return refuse('tooTall', `the map is over ${MAX_MAP_SIDE} rows tall`, extra);

  const { width, tiles, warnings } = readTiles(rows);
  const stem = fileName.replace(/^.*[\\/]/s, '').replace(/\.[^.]*$/, '');
  const title = tidy(name?.text ?? '', MAX_MAP_NAME_LENGTH) || tidy(stem, MAX_MAP_NAME_LENGTH) || 'Nameless dungeon';
  const map = { name: title, win: Number(win.text), width, tiles };
  return whyUnwinnable(map, win) ?? { map, warnings };
}
