// `goldhall dungeon check`: describes a map, or says why it cannot be played.
import { existsSync, statSync } from 'node:fs';
import { readMapFile, shippedMaps } from '../../games/dungeon/maps/files.ts';
import type { ParsedMap } from '../../games/dungeon/maps/parse.ts';
import { stepsFromStarts } from '../../games/dungeon/maps/starts.ts';
import { COIN, cellsOf, EXIT, heightOf } from '../../games/dungeon/rules/grid.ts';
import { countOf, type DungeonMap, playAreaOf, seatsOn } from '../../games/dungeon/rules/map.ts';
import { explainMap, explainWarning } from '../../games/dungeon/view/map-faults.ts';
import { mapTitle } from '../../games/dungeon/view/words.ts';
import { tidy } from '../../games/words.ts';
import { english } from '../../language/catalogues.ts';
import { codeOf, PlainError } from '../../runtime/plain-error.ts';

const MAX_PATH_LENGTH = 300;
const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'this user may not read it',
};

/** Prints any warnings. `hint` is added to the message for a file that cannot be read. */
function loadMap(path: string, hint = ''): DungeonMap {
  const shownPath = tidy(path, MAX_PATH_LENGTH);
  let parsed: ParsedMap;
  try {
    parsed = readMapFile(path);
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    throw new PlainError(`Cannot read ${shownPath}: ${READ_FAILURES[code] ?? code}.${hint}`);
  }
  if ('refusal' in parsed)
    throw new PlainError(`${shownPath} cannot be played. ${explainMap(english, parsed.refusal)}`);
  for (const warning of parsed.warnings) console.error(`Warning: ${explainWarning(english, warning)}`);
  return parsed.map;
}

/** A file comes before a ready-made map of the same name. */
export function findMap(nameOrPath: string): DungeonMap {
  if (existsSync(nameOrPath) && statSync(nameOrPath).isFile()) return loadMap(nameOrPath);
  const shipped = shippedMaps();
  const hint = ` Give a map file, or one of these names: ${[...shipped.keys()].join(', ')}.`;
  return shipped.get(nameOrPath.toLowerCase()) ?? loadMap(nameOrPath, hint);
}

function describeStarts(map: DungeonMap): string {
  const { steps, isSample } = stepsFromStarts(map);
  const [best = 0, median, worst = 0] = [steps[0], steps[Math.floor(steps.length / 2)], steps.at(-1)];
  const spread = best === worst ? 'they are even' : `the worst takes ${Math.round((100 * worst) / best - 100)}% longer`;
  const sample = isSample ? `, of ${steps.length} starts tried` : '';
  return `${best} to ${worst} steps from a win (median ${median}${sample}), so ${spread}`;
}

export function check(nameOrPath: string): void {
  const map = findMap(nameOrPath);
  const playArea = playAreaOf(map);
  const count = (tile: string): string => {
    const all = cellsOf(map, tile).length;
    const sealedOff = all - countOf(map, playArea, tile);
    return sealedOff > 0 ? `${all} (${sealedOff} sealed off)` : `${all}`;
  };
  console.log(`Name: ${mapTitle(english, map.name)}`);
  console.log(`Size: ${map.width} by ${heightOf(map)}`);
  console.log(`Gold: ${count(COIN)}`);
  console.log(`Target: ${map.win}`);
  console.log(`Exits: ${count(EXIT)}`);
  console.log(`Seats: ${seatsOn(map)}`);
  console.log(`Starts: ${describeStarts(map)}`);
}
