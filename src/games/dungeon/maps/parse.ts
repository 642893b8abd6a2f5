// Parses a map file, allowing for any line ending and for stray symbols.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { tidy } from '../../words.ts';
import { COIN, EXIT, FLOOR, WALL } from '../rules/grid.ts';
import { countOf, type DungeonMap, playAreaOf, regionsWithExits } from '../rules/map.ts';

export const MAX_MAP_BYTES = 64 * 1024;
export const MAX_MAP_SIDE = 100;
export const MAX_MAP_NAME_LENGTH = 60;
const MAX_SYMBOLS_NAMED = 12;

/** Why a map cannot be played. It quotes nothing from the file, so it is safe to show anywhere. */
export type MapRefusal =
  | { fault: 'tooManyBytes' | 'notText' | 'winMissing' | 'noRows' | 'noExit' | 'noFloorByExit' }
  | { fault: 'winEmpty' | 'winNotWhole' | 'tooWide' | 'tooTall'; line: number }
  | { fault: 'headerRepeated'; line: number; header: 'name' | 'win' }
  | { fault: 'tooLittleGold'; line: number; gold: number }
  | { fault: 'noWinnableRegion'; win: number; most: number };

/** Symbols that were read as floor. They are quoted only as letters, digits and code points. */
export interface MapWarning {
  symbols: string[];
  more: number;
}

export type ParsedMap = { map: DungeonMap; warnings: MapWarning[] } | { refusal: MapRefusal };

interface Line {
  number: number;
  text: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a map saved from a terminal's output carries these.
const COLOUR_CODE = /\u001b\[[\d;]{0,20}m/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these mark a binary file, as U+FFFD marks undecodable bytes.
const NOT_TEXT = /[\u0000-\u0006\ufffd]/;
const NOT_A_TILE = new RegExp(`[^${WALL}${FLOOR}${COIN}${EXIT}]`, 'gu');
const HEADER = /^\s*(name|win)(?:\s*[:=]|\s|$)\s*(.*)$/is;

function splitHeader(lines: Line[]): { name?: Line; win?: Line; rows: Line[] } | { refusal: MapRefusal } {
  const headers: { name?: Line; win?: Line } = {};
  const rows: Line[] = [];
  for (const line of lines) {
    const [, word, value = ''] = HEADER.exec(line.text) ?? [];
    if (word) {
      const key = word.toLowerCase() === 'win' ? 'win' : 'name';
      if (headers[key]) return { refusal: { fault: 'headerRepeated', line: line.number, header: key } };
      headers[key] = { number: line.number, text: value };
    } else if (line.text || rows.length > 0) rows.push(line);
  }
  return { ...headers, rows: rows.slice(0, rows.findLastIndex((row) => row.text) + 1) };
}

function showSymbol(symbol: string): string {
  if (/^[A-Za-z0-9]$/.test(symbol)) return symbol;
  return `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

function readTiles(rows: Line[]): { width: number; tiles: string; warnings: MapWarning[] } {
  const unknownSymbols = new Set<string>();
  const tileOf = (symbol: string): string => {
    // A tab has no fixed width, so it is warned about like any other stray symbol.
    if (/[^\S\t]/.test(symbol)) return WALL;
    unknownSymbols.add(symbol);
    return FLOOR;
  };
  const read = rows.map((row) => row.text.replace(NOT_A_TILE, tileOf));
  const width = Math.max(...read.map((row) => row.length));
  const symbols = [...unknownSymbols].sort().slice(0, MAX_SYMBOLS_NAMED).map(showSymbol);
  const warnings = symbols.length > 0 ? [{ symbols, more: unknownSymbols.size - symbols.length }] : [];
  return { width, tiles: read.map((row) => row.padEnd(width, WALL)).join(''), warnings };
}

function whyUnwinnable(map: DungeonMap, winLine: Line): { refusal: MapRefusal } | null {
  if (!map.tiles.includes(EXIT)) return { refusal: { fault: 'noExit' } };
  const gold = map.tiles.split(COIN).length - 1;
  if (gold < map.win) return { refusal: { fault: 'tooLittleGold', line: winLine.number, gold } };
  if (playAreaOf(map).length > 0) return null;
  if (map.win === 0) return { refusal: { fault: 'noFloorByExit' } };
  const most = regionsWithExits(map).reduce((best, region) => Math.max(best, countOf(map, region, COIN)), 0);
  return { refusal: { fault: 'noWinnableRegion', win: map.win, most } };
}

/** `fileName` names a map that does not name itself. */
export function parseMap(bytes: Uint8Array, fileName: string): ParsedMap {
  if (bytes.length > MAX_MAP_BYTES) return { refusal: { fault: 'tooManyBytes' } };
  // UTF-8, unless a byte-order mark says UTF-16.
  const text = legacyHookDecode(bytes, 'utf-8');
  if (NOT_TEXT.test(text)) return { refusal: { fault: 'notText' } };
  // CRLF that was converted twice has two CRs. An unbounded run here would take seconds on a file of nothing else.
  const lines = text.replace(COLOUR_CODE, '').split(/\r{0,2}\n|\r/);
  const parts = splitHeader(lines.map((line, index) => ({ number: index + 1, text: line.trimEnd() })));
  if ('refusal' in parts) return parts;
  const { name, win, rows } = parts;
  if (!win) return { refusal: { fault: 'winMissing' } };
  if (!win.text) return { refusal: { fault: 'winEmpty', line: win.number } };
  if (!/^\d+$/.test(win.text)) return { refusal: { fault: 'winNotWhole', line: win.number } };
  if (rows.length === 0) return { refusal: { fault: 'noRows' } };
  const wide = rows.find(({ text }) => text.length > MAX_MAP_SIDE && [...text].length > MAX_MAP_SIDE);
  if (wide) return { refusal: { fault: 'tooWide', line: wide.number } };
  const extra = rows[MAX_MAP_SIDE];
  if (extra) return { refusal: { fault: 'tooTall', line: extra.number } };

  const { width, tiles, warnings } = readTiles(rows);
  const stem = fileName.replace(/^.*[\\/]/s, '').replace(/\.[^.]*$/, '');
  const title = tidy(name?.text ?? '', MAX_MAP_NAME_LENGTH) || tidy(stem, MAX_MAP_NAME_LENGTH);
  const map = { name: title, win: Number(win.text), width, tiles };
  return whyUnwinnable(map, win) ?? { map, warnings };
}
