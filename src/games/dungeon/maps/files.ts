// Map files on disk: the ones that ship in maps/, and anyone's own.
import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type DungeonMap, SHIPPED_KEYS } from '../rules/map.ts';
import { MAX_MAP_BYTES, type ParsedMap, parseMap } from './parse.ts';

const SHIPPED_FOLDER = new URL('../../../../maps/', import.meta.url);

/** Reads at most one byte over the size limit. Throws the system's error if the file cannot be read. */
export function readMapFile(path: string): ParsedMap {
  const bytes = new Uint8Array(MAX_MAP_BYTES + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
    return parseMap(bytes.subarray(0, length), basename(path));
  } finally {
    closeSync(file);
  }
}

function readShipped(key: (typeof SHIPPED_KEYS)[number]): [string, DungeonMap] {
  const parsed = readMapFile(fileURLToPath(new URL(`${key}.txt`, SHIPPED_FOLDER)));
  if ('refusal' in parsed) throw new Error(`maps/${key}.txt cannot be played: ${JSON.stringify(parsed.refusal)}`);
  return [key, { ...parsed.map, name: { shipped: key } }];
}

let shipped: ReadonlyMap<string, DungeonMap> | undefined;

/** By file name without `.txt`, which is how players ask for one. */
export function shippedMaps(): ReadonlyMap<string, DungeonMap> {
  shipped ??= new Map(SHIPPED_KEYS.map(readShipped));
  return shipped;
}
